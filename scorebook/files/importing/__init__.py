"""From a file's bytes to checked games. `find_games` runs steps 1 to 5, and `reader` the rest.

Each step has a module named for it. The others serve them:

    step 1          read_text, read_workbook and bounded_xml fill a `table`, within `limits`
    steps 2 and 3   headings and player_or_not fill a `header`
    steps 4 and 5   vocabulary, summary and left_out turn its rows into `written` games
    step 6          which_game and who_played
    any step        `options` are what the person importing says, and `notices` what they are
                    told; `doubts` has the warnings and questions that change no reading
"""
