"""The rules of every game, with no web, database, clock or files.

Only the names in `__all__` are public. The modules inside this package may change.
"""

from scorebook.rules.phrase import Refusal
from scorebook.rules.scoring import Standing, score

__all__ = ["Refusal", "Standing", "score"]
