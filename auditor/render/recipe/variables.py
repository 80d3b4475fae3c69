"""Which of a run's environment variables a launch script sets."""

from collections.abc import Iterator

from auditor.capture.probe.allowed import OMITTED
from auditor.model import keys
from auditor.model.catalogue import capture_keys
from auditor.model.run import Run
from auditor.patterns import lazy

_NAME = lazy(r"[A-Za-z_][A-Za-z0-9_]*")
_OF_A_LIBRARY = lazy(
    r"(?:CUDA|CUDNN|CUBLAS|NCCL|NVTE|NVIDIA_TF32|OMP|MKL|OPENBLAS|ONEDNN|DNNL|ATEN|TF|XLA|JAX|FLAGS"
    r"|FLASH_ATTENTION|TOKENIZERS|ACCELERATE|PYTORCH|TORCH[A-Z]*)_\w+|PYTHONHASHSEED|\w*SEED"
)
# The launcher or the image sets these, or they say whose job it was.
_GIVEN = lazy(
    r"(?:SLURM|PBS|MASTER|TORCHELASTIC|WANDB|CMAKE|OMPI|PMIX?)_\w+|(?:\w+_)?(?:RANK|WORLD_SIZE)"
    r"|\w+_(?:VERSION|BUILD_\w+)|FLAGS_selected_gpus"
)
# These describe one machine, or would let a log steer the shell and the loader.
_LOCAL = lazy(
    r"\w*(?:PATH|HOME|_DIR|_ROOT|_CACHE|_VISIBLE_DEVICES|_IFNAME|_HCA|_PLUGIN|_PROXY|_proxy)"
    r"|(?:LD|DYLD|BASH|GIT|PIP)_\w+|BASHOPTS|SHELLOPTS|ENV|IFS|PS\d|E?UID|PPID|PROMPT_COMMAND"
    r"|PYTHON(?:STARTUP|INSPECT|WARNINGS|BREAKPOINT)|S?RANDOM|OPTIND|HISTCMD|SECONDS|LINENO"
)


def variables(run: Run) -> Iterator[tuple[str, str, bool]]:
    """Each variable that matters, with its value and whether it carries over to any machine."""
    is_dump = run.value(keys.VARIABLES_LISTED) and not run.value(capture_keys.CAPTURED)
    prefix = keys.VARIABLES.member("")
    for key, fact in run.facts.items():
        name = key.removeprefix(prefix)
        if name == key or not _NAME.fullmatch(name) or _GIVEN.fullmatch(name):
            continue
        if not is_dump or _OF_A_LIBRARY.fullmatch(name):
            value = OMITTED if fact.value is None else str(fact.value)
            yield name, value, is_portable(name, value)


def is_portable(name: str, value: str) -> bool:
    if name == "PYTHONPATH":  # folders of the project, as in `PYTHONPATH=src`
        return not any(part.startswith(("/", "~", "<")) for part in value.split(":"))
    return not _LOCAL.fullmatch(name) and not value.startswith("/")
