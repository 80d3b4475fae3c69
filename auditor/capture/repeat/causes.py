"""Each cause in words: what it is, and how to remove it."""

import linecache
import os

from auditor.capture.probe.inquiry.orders import ONE_THREAD
from auditor.capture.repeat.suspects import Suspect
from auditor.model.conclusions.repeat import Cause, CauseKind
from auditor.model.limits import EXCERPT_CHARACTERS
from auditor.privacy.secrets import redact

_GENERATORS = {
    CauseKind.UNSEEDED_PYTHON: ("Python", "random.seed(0)", "random.Random(0)"),
    CauseKind.UNSEEDED_NUMPY: ("NumPy", "numpy.random.seed(0)", "numpy.random.default_rng(0)"),
    CauseKind.UNSEEDED_TORCH: ("PyTorch", "torch.manual_seed(0)", "torch.manual_seed(0)"),
}
_CHOOSE_A_SEED = "Take the seed from a setting with a fixed default, and print it."
_ALSO_ON_A_GPU = (
    "On a GPU, also leave `torch.backends.cudnn.benchmark` off, and set "
    "`CUBLAS_WORKSPACE_CONFIG=:4096:8`."
)
_OTHERS = {
    CauseKind.HASH_ORDER: (
        "order of a set, or hash of a string",
        "Use `sorted(...)` on each set whose order is used, and `zlib.crc32` in place of `hash`. "
        "Setting `PYTHONHASHSEED=0` before Python starts also makes repeats agree.",
    ),
    CauseKind.FILE_ORDER: (
        "unsorted folder listing",
        "Wrap the listing in `sorted(...)`. Another disk lists the same files in another order.",
    ),
    CauseKind.KERNEL: (
        "nondeterministic PyTorch kernel",
        f"Call `torch.use_deterministic_algorithms(True)`, without `warn_only`. {_ALSO_ON_A_GPU}",
    ),
    CauseKind.THREADS: (
        "work that ends in no fixed order",
        "Collect the results in the order of submission, as `map` does, and give each task a "
        "generator of its own.",
    ),
    CauseKind.UNEXPLAINED: (
        "cause that no pin reaches",
        "Look at what comes just before the first difference: a compiled library's own generator, "
        "a seed that the job script picks, a network service, or processes that race. If it must "
        "stay, `-o baseline.json` stores the repeats, and the gate allows for their noise.",
    ),
}


def cause_of(suspect: Suspect, confirmed: bool, proof: str) -> Cause:
    summary, fix = _of_a_refusal(suspect, confirmed) if suspect.operation else _wording(suspect)
    path, _, line = (suspect.where or ":0").rpartition(":")
    path = os.path.abspath(path)
    linecache.checkcache(path)
    code = redact(linecache.getline(path, int(line)).strip())
    return Cause(
        kind=suspect.kind,
        where=suspect.where,
        confirmed=confirmed,
        fix=fix,
        summary=summary,
        proof=proof,
        code=code[:EXCERPT_CHARACTERS] or None,
        also=tuple(line for line in suspect.lines if line != suspect.where),
    )


def name_of(suspect: Suspect) -> str:
    """What a run pins or varies, without saying that it is at fault."""
    at = f" at {suspect.where}" if suspect.where else ""
    if suspect.kind is CauseKind.HASH_ORDER:
        return "the hash seed"
    if suspect.kind is CauseKind.FILE_ORDER:
        return f"the order of the listing{at}"
    if suspect.kind is CauseKind.LEFTOVER_STATE:
        return "the files that earlier runs left"
    if suspect.kind is CauseKind.KERNEL:
        return "the kernels that can be pinned" if suspect.operation else "the choice of kernels"
    return f"the {_wording(suspect)[0].replace('unseeded ', '')}{at}"


def _of_a_refusal(suspect: Suspect, is_harmless: bool) -> tuple[str, str]:
    if is_harmless:
        return (
            _OTHERS[CauseKind.KERNEL][0],
            "Call `torch.use_deterministic_algorithms(True, warn_only=True)`. Without `warn_only`, "
            f"it refuses `{suspect.operation}`, which did no harm here. {_ALSO_ON_A_GPU}",
        )
    return (
        f"operation without a deterministic kernel, {suspect.operation}",
        "No switch makes it repeat: replace it, or run it on the CPU, and repeat again. If it must "
        "stay, `-o baseline.json` stores the repeats, and the gate allows for their noise.",
    )


def _wording(suspect: Suspect) -> tuple[str, str]:
    seen = suspect.seen
    if seen and seen.origin:
        return f"seed taken from the {seen.origin}", _CHOOSE_A_SEED
    if seen and suspect.kind in _GENERATORS:
        library, seeding, making = _GENERATORS[suspect.kind]
        fix = f"Call `{seeding}` before this line runs, in the process that runs it."
        if seen.new:
            fix = (
                f"Give it a seed, as in `{making}`: a global seed does not reach it. In a worker, "
                "derive that from the worker's seed or the item's index."
            )
        if suspect.pooled:
            fix = (
                "Give each task a seed of its own, as `random_state=0` does: a pool's workers draw."
            )
        return f"unseeded {library} generator", fix
    if seen and suspect.kind is CauseKind.LEFTOVER_STATE:
        return (
            f"read of {seen.file}, which an earlier run left",
            "Give each run a new folder, or resume and reuse files only when that is asked for.",
        )
    if suspect.kind is CauseKind.CLOCK:
        return "decision by the clock", "Count steps, and not seconds, to decide what the run does."
    if suspect.key == ONE_THREAD:
        return (
            "number of threads",
            "Fix it with `OMP_NUM_THREADS=1`, or with `torch.set_num_threads(1)`. Sums round "
            "differently when they are split in another way.",
        )
    return _OTHERS[suspect.kind]
