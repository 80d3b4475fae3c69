"""What settings say only when they are read together."""

from collections.abc import Iterator

from auditor.extract.derive.inputs import inferred, settings
from auditor.model import keys
from auditor.model.catalogue import risk_keys
from auditor.model.claim import Claim
from auditor.model.run import Run
from auditor.patterns import lazy

_DETERMINISM = r"full_determinism|(use_)?deterministic(_algorithms|_mode|_training)?"
_EVALUATION = lazy(r"(?<![a-z])(?:validation|valid|val|eval|test|dev)(?![a-z])")
_DATA = lazy(r"data|file|split|path|dir|manifest|subset|annotation|csv|json")
_TRAINING_DATA = lazy(
    r"(?<![a-z])train(?:ing)?(?![a-z])[^/]{0,100}$|\.(?:jsonl?|[ct]sv|txt)\W{0,2}$"
)
_HOLD_OUT = r"val(id|idation)?_(split|size|ratio|fraction|set_size)|test_(size|ratio)"


def derive(run: Run) -> Iterator[Claim]:
    yield from _determinism(run)
    yield from _data_seed(run)
    yield from _shared_data(run)


def _determinism(run: Run) -> Iterator[Claim]:
    """cuDNN's own switch covers convolutions alone, so it does not count."""
    switches = {
        key: value
        for key, value in settings(run, _DETERMINISM).items()
        if isinstance(value, bool) and "cudnn" not in key.lower()
    }
    if switches:
        on = [key for key, value in switches.items() if value]
        yield inferred(run, risk_keys.DETERMINISTIC, bool(on), *(on or switches))


def _data_seed(run: Run) -> Iterator[Claim]:
    for key, seed in settings(run, "data_seed").items():
        if isinstance(seed, int) and seed != run.value(keys.SEED):
            yield inferred(run, risk_keys.OWN_DATA_SEED, seed, key)
            return


def _shared_data(run: Run) -> Iterator[Claim]:
    """Twin settings with one value. A shared root folder or data set name proves nothing."""
    if any(isinstance(size, int | float) and size for size in settings(run, _HOLD_OUT).values()):
        return
    given = {key.lower(): key for key in settings(run, ".*")}
    shared: dict[str, str] = {}
    for lowered, key in given.items():
        twin = given.get(_EVALUATION.sub("train", lowered), key)
        value = run.value(key)
        same = twin != key and value == run.value(twin) and _DATA.search(lowered)
        if same and _TRAINING_DATA.search(str(value).lower()):
            shared[key] = twin
    if shared:
        names = [key.removeprefix(keys.SETTINGS.member("")) for key in shared]
        yield inferred(run, risk_keys.SHARED_DATA, names, *shared, *shared.values())
