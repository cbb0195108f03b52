"""From a file's bytes to checked games.

`find_games` runs the first three stages, and `reader` the rest.

    cells           read_text, read_workbook and bounded_xml fill a `table`, within `limits`
    columns         find_header and column_roles fill a `header`, by headings and player_or_not
    rows            rows and split_games make each `unchecked_game`, by vocabulary and summary
    players         seat_players, with which_game and who_played
    scores          read_scores, score_game and check_scores

`options` are what the person importing says, and `notices` what they are told. `questions` has
those that change no reading, and `skipped` lists the rows and columns that no game gets.
"""
