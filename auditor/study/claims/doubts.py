"""Why runs that fit a cell may still not settle it, and what would."""

from enum import Enum

_BY_RULE = "--metric and --select would settle it."
_BY_FIELDS = "--path with --rows and --columns would settle it."


class Doubt(Enum):
    FOREIGN = "These runs belong to another cell, or to none."
    BY_CHANCE = "The value fits, but that could be chance. {settle}"
    SEVERAL = f"Other runs fit as well as these. {_BY_FIELDS}"
    OTHER_METRIC = "Its labels or neighbours point to another metric or rule. {settle}"
    ONE_SEED = (
        "It is the value of one run, where a mean is expected. Give that run alone to settle it."
    )
    TOO_FAR = (
        "These runs lie too far off to be clearly its own. --metric and --select would settle it."
    )
    UNFINISHED = "These runs belong to it, but did not finish. Their whole logs would settle it."
    FEWER_RUNS = "It seems to be a mean of more runs than these. The others would settle it."
    UNKNOWN_RULE = f"So many cells beside it miss that they may follow another rule. {_BY_RULE}"
    COARSE = "The logs print too few digits to tell."
    UNSURE = f"These runs have its labels, but may be another experiment. {_BY_FIELDS}"
