"""Keys and ids, in letters that are hard to mishear or mistype (Crockford's base 32)."""

import hashlib
import re

ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz"
KEY_LENGTH = 16  # That makes 80 bits.

_LOOKALIKES = str.maketrans("oil", "011", "- ")


def read_key(text: str) -> str | None:
    """The key that someone typed, allowing for case, dashes and letters that look alike."""
    key = "".join(str(int(char)) if char.isdecimal() else char for char in text[:100])
    key = key.lower().translate(_LOOKALIKES)
    return key if re.fullmatch(f"[{ALPHABET}]{{{KEY_LENGTH}}}", key) else None


def show_key(key: str) -> str:
    return "-".join(re.findall("....", key)).upper()


def game_uid(source: str) -> str:
    """An id made by hashing `source`. It starts with a letter, so spreadsheets keep it as text."""
    digest = hashlib.sha256(source.encode(errors="replace")).digest()
    return "g" + "".join(ALPHABET[byte % 32] for byte in digest[:13])


def is_game_uid(text: str) -> bool:
    return bool(re.fullmatch(f"g[{ALPHABET}]{{13}}", text))
