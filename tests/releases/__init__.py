"""What a release promised, as tests that every later version must pass.

The files of a released format are never edited or made again. A new stored format adds a folder.
Every name, key and secret in them is made up.

Release 0.1.0 (commit 366e93d) wrote format_1/, driven through its pages and commands with only
its random keys and tokens fixed.

    books.sql    a dump of `scorebook backup`: two books, whose games are listed in pinned.py
    exports/     what their download addresses gave
    undo.json    the game screen after each Undo, from the end of one game back to its start
    phones.json  from Chromium: two phones' localStorage, and the first one's cookie and the
                 requests that it made once it was back online
    early.sql    a smaller book in the same format from before the release; early.csv is its export

Release 0.2.0 (commit e1ac884) wrote format_2/, driven through its pages in Chromium.

    books.sql    a dump of `scorebook backup`: one book, whose games are listed in pinned_2.py
    exports/     what its download addresses gave, and the phone's file of unsent games
    phone.json   that phone's cookies and localStorage, after it had played on with no server
    club/        through its pages and /sync: books.sql has two books, listed in pinned_club.py;
                 earlier.sql is the first of them after one game; history.csv is that book's
                 export before a game in it was damaged

These tests look for names and figures rather than wording.
tests/browser/test_release.py has those that need Chromium.
"""

import pytest

# So that a failure in these helpers shows the cells that differ.
pytest.register_assert_rewrite("tests.releases.pinned", "tests.releases.reader")
