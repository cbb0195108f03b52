"""What is in format_2/club/."""

from tests.releases.pinned_2 import FORMAT_2

DUMP = FORMAT_2 / "club" / "books.sql"
HISTORY = FORMAT_2 / "club" / "history.csv"

BOOK = "/b/fdfwe3cm950r39jb"  # "Club"
WATCH = "/w/6hb20y0wq4y6yafv"  # it may not read the money
STORAGE_NAME = "4e85f29ba4"  # what its phones keep their games under

# The book before its keys were replaced, when watchers could read the money.
EARLIER = FORMAT_2 / "club" / "earlier.sql"
OLD_BOOK = "/b/d5tt6srsycpkx8n9"
OLD_WATCH = "/w/97ea0fr23haznbwy"
# The browser that replaced the keys.
COOKIE = (
    "scorebook-99fb55",
    ".eJwNycEOwiAMANB_6XmHCWFQfsWYZS3tQTJYADON8d_d9b0vcG-6jpqlQAS_qQ9OxTi7hJswJsceSXVWpYCXGUUyCSagW"
    "nOHeAdNeorlHd3cLD7puuTGWHrrHz7yOxSExwTrIW3fipQBcbSX_P5KWiec.azYoeQ.2Cpt9F3fwb79CRRU-6IDtbkKrlE",
)

STAKED = f"{BOOK}/g/g535ej48y2rjav"  # Kabir was renamed Kabir Rai afterwards
RUMMY = f"{BOOK}/g/g96edvr5yvkfbj"  # points, titled Rummy; "Ahsa" in it was merged into Asha
DAMAGED = f"{BOOK}/g/grgwggm0sq74et"  # its third change cannot be read, and it is marked
POSTDATED = f"{BOOK}/g/g69f0k1rwpyvpv"  # dated 2059-05-05

# The stakes of STAKED, DAMAGED and POSTDATED, and Ravi's payment of 30. Meena's was taken back.
BALANCES = {"Asha": "+150", "Meena": "−30", "Ravi": "−60", "Kabir Rai": "−60"}

# A book with games that cannot exist, which /sync took.
ODD_BOOK = "/b/ebpvw6czkwc5y5th"
SOUND = f"{ODD_BOOK}/g/gtfzvz1yx6kerz"
SPADES_OF_TWO = f"{ODD_BOOK}/g/g2222222222222"
NO_PLAYERS = f"{ODD_BOOK}/g/g0000000000000"
STRAY_ANSWER = f"{ODD_BOOK}/g/g3333333333333"
