"""What is in format_2/."""

import json
from pathlib import Path

FORMAT_2 = Path(__file__).parent / "format_2"
DUMP = FORMAT_2 / "books.sql"
EXPORTS = FORMAT_2 / "exports"
PHONE = json.loads((FORMAT_2 / "phone.json").read_text("utf-8"))

BOOK = "/b/1g4hhsvxrav7b482"  # "Sunday table"
WATCH = "/w/0x05782mx1f9x5p7"  # allowed to read the standings and money

PAID = f"{BOOK}/g/g6z37xcypbqy7g"  # Ravi paid, and then a bonus moved Kabir past Meena
PEOPLE = f"{BOOK}/g/gzjfk6wfmf85bk"  # सीता joins, Ravi sits out, Gopal stands in, Kabir leaves
UNPAID = f"{BOOK}/g/g4rq7dxq1cf6xv"  # a blind call; ended early, and nobody pays
IMPORTED = f"{BOOK}/g/gwe3vktjqetfwt"  # its import also made Tara
DISPUTED = f"{BOOK}/g/gh3x00sc3bz9nz"  # Meena's call is 2 in the book, and 7 on the phone
PLAYING = f"{BOOK}/g/gyzzzhrxbp37vv"  # the phone corrected it, played on and ended it
AGAIN = f"{BOOK}/g/grbajwee6y04ey"  # Play again after PLAYING, which only the phone has

TOTALS = {
    PAID: {"Asha": "3.0", "Ravi": "−5.0", "Meena": "2.2", "Kabir": "2.5"},
    PEOPLE: {"Asha": "22", "Ravi": "27", "Meena": "42", "सीता": "37", "Kabir": "45"},
    UNPAID: {"Asha": "10.1", "Ravi": "−5.0", "Meena": "1.0", "Kabir": "2.0"},
    IMPORTED: {"Asha": "2", "Ravi": "25", "Meena": "16", "Tara": "9"},
    PLAYING: {"Asha": "3.0", "Ravi": "−5.0", "Meena": "2.2", "Kabir": "2.0"},
}
# The stakes of PAID, Ravi's payment of 30, and 12.50 that Asha owes Kabir for tea.
BALANCES = {"Asha": "+17.50", "Meena": "−20", "Kabir": "+2.50"}

# PLAYING once the phone's changes have arrived.
TOTALS_AFTER_TAPS = {"Asha": "5.0", "Ravi": "8.2", "Meena": "−1.9", "Kabir": "3.5"}
