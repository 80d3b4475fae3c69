"""What the first page says of a run's launch and environment: what is known, then what is not."""

from collections.abc import Sequence

from msgspec.structs import replace

from auditor.model import keys
from auditor.model.run import Run
from auditor.patterns import lazy
from auditor.render.text.wording import listing
from auditor.render.views import overview, rows
from auditor.render.views.rows import Row

_LAUNCH = (
    keys.SCRIPT,
    keys.MODULE,
    keys.COMMIT,
    keys.MODEL_NAME,
    keys.DATASET,
    keys.SEED,
    keys.OPTIMIZER,
    keys.LEARNING_RATE,
    keys.BATCH_SIZE,
    keys.GLOBAL_BATCH_SIZE,
    keys.EPOCHS,
    keys.PRECISION,
    keys.WORLD_SIZE,
)
_CUDA = (keys.CUDA_RUNTIME, keys.CUDA_TOOLKIT, keys.CUDA_DRIVER_API, keys.CUDA_UNQUALIFIED)
_STACK = (*_CUDA, keys.ROCM, keys.DRIVER, keys.CUDNN, keys.BUILD_ARCH, keys.BUILD_PTX)
# The flags that change what a kernel computes, or whether it loads.
_NOTABLE_FLAG = lazy(
    r"--?(?:use_fast_math|ftz|fmad|prec-|Ofast|maxrregcount|ffast-math|ffp-|march=|G$|O\d$)"
    r"|-D_GLIBCXX_USE_CXX11_ABI|--?std[= ]"
)
_COMMIT_CHARACTERS = 12


def launch(run: Run) -> list[Row]:
    found = [
        rows.learning_rate(run) if key == keys.LEARNING_RATE else rows.row(run, key)
        for key in _LAUNCH
    ]
    return [
        replace(row, text=row.text[:_COMMIT_CHARACTERS]) if row.key == keys.COMMIT else row
        for row in found
        if row.known
    ]


def environment(run: Run) -> list[Row]:
    hardware = [rows.row(run, keys.GPU_NAME), rows.row(run, keys.GPU_COUNT), _architecture(run)]
    if not any(row.known for row in hardware):
        hardware = [rows.hardware(run)]
    flags = [_notable(run, key) for key in (keys.NVCC_FLAGS, keys.CXX_FLAGS)]
    found = [
        rows.row(run, keys.PYTHON),
        rows.framework(run),
        *hardware,
        *(rows.row(run, key) for key in _STACK),
        *(flags[:1] if flags[0].known else flags[1:]),
    ]
    return [row for row in found if row.known]


def shared_environment(runs: Sequence[Run]) -> list[Row]:
    """What every run shows alike, cited in the first."""
    found = environment(runs[0])
    return [row for row in found if all(r.value(row.key) == runs[0].value(row.key) for r in runs)]


def unknown(run: Run) -> str:
    """One line, led by what a rerun would need."""
    needed = overview.missing(run)
    on_cuda = run.value(keys.ACCELERATOR) == "cuda" or keys.NVCC_FLAGS in run.facts
    others = {
        "CUDA version": not on_cuda or any(run.value(key) for key in _CUDA),
        "optimizer": run.value(keys.OPTIMIZER),
        "learning rate": rows.learning_rate(run).known,
        "batch size": run.value(keys.BATCH_SIZE) or run.value(keys.GLOBAL_BATCH_SIZE),
    }
    trains = any(name.startswith("train/") for name in run.series)
    more = [name for name, shown in others.items() if not shown and (trains or "CUDA" in name)]
    return listing([*needed, *more])


def _architecture(run: Run) -> Row:
    family, capability = (rows.row(run, k) for k in (keys.GPU_ARCHITECTURE, keys.GPU_CAPABILITY))
    if not (family.known and capability.known):
        return family if family.known else capability
    return replace(capability, label=family.label, text=f"{family.text} ({capability.text})")


def _notable(run: Run, key: str) -> Row:
    row, given = rows.row(run, key), run.value(key)
    flags = [f for f in given if _NOTABLE_FLAG.match(str(f))] if isinstance(given, list) else []
    if not flags:
        return replace(row, basis="unknown")
    sought = replace(row.sought, value=flags)
    return replace(row, label=f"Notable {row.label}", text=" ".join(flags), sought=sought)
