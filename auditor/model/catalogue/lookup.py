"""Every key by its name, in the order in which reports list them."""

from functools import lru_cache

from auditor.model import keys
from auditor.model.catalogue import capture_keys, risk_keys
from auditor.model.catalogue.key import Key

CATALOGUE = {
    str(key): key
    for module in (keys, capture_keys, risk_keys)
    for key in vars(module).values()
    if isinstance(key, Key)
}


@lru_cache(4096)
def describe(name: str) -> Key | None:
    """The catalogue's entry for a key, or for its family."""
    while name not in CATALOGUE:
        parent, dot, _ = name.removesuffix(".*").rpartition(".")
        if not dot:
            return None
        name = f"{parent}.*"
    return CATALOGUE[name]
