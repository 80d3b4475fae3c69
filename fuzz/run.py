"""Damage samples at random, and report what makes the product raise, warn or stall.

    python -m fuzz.run TARGET CPU_SECONDS [FOLDER...]

The samples are the project's own, and the files in the folders. Each new kind of fault is printed,
and its input is saved in build/fuzz.
"""

import re
import signal
import sys
import tempfile
import time
import traceback
import warnings
from pathlib import Path
from random import Random

from auditor.errors import AuditorError
from fuzz.targets import TARGETS, Sample, Target

ROOT = Path(__file__).parents[1]
FAULTS = ROOT / "build" / "fuzz"
SAMPLE_BYTES, STALL_SECONDS = 400_000, 5


class Stalled(BaseException):
    """Not an `Exception`, which a reader would turn into a diagnostic."""


def stall(*_: object) -> None:
    raise Stalled


def samples_for(target: Target, folders: list[Path]) -> list[Sample]:
    paths = (path for folder in folders for path in sorted(folder.rglob("*")) if path.is_file())
    return [
        Sample(path.name, path.read_bytes()[:SAMPLE_BYTES])
        for path in paths
        if re.search(target.names, path.as_posix())
    ]


def raised_by(target: Target, sample: Sample) -> BaseException | None:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, sample.name)
        path.write_bytes(sample.content)
        signal.setitimer(signal.ITIMER_PROF, STALL_SECONDS)
        try:
            target.use(path)
        except (Exception, Stalled) as error:
            return error
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)
    return None


def kind_of(fault: BaseException) -> str:
    frames = traceback.extract_tb(fault.__traceback__)
    last = [f for f in frames if f.filename.startswith(str(ROOT)) and f.name != "stall"][-1]
    return f"{type(fault).__name__}-{Path(last.filename).stem}-{last.name.strip('<>')}"


def main(name: str, seconds: str, *folders: str) -> int:
    target, rng = TARGETS[name], Random()
    samples = samples_for(target, [ROOT / "golden", ROOT / "policies", *map(Path, folders)])
    warnings.simplefilter("error")
    signal.signal(signal.SIGPROF, stall)
    kinds, tried, refused = set(), 0, 0
    while time.process_time() < float(seconds):
        sample, tried = target.make(samples, rng), tried + 1
        if isinstance(fault := raised_by(target, sample), AuditorError):
            refused += 1
        elif fault and (kind := kind_of(fault)) not in kinds:
            kinds.add(kind)
            (FAULTS / kind).mkdir(parents=True, exist_ok=True)
            (FAULTS / kind / sample.name).write_bytes(sample.content)
            print(FAULTS / kind / sample.name, file=sys.stderr)
            traceback.print_exception(fault, limit=-3)
    print(f"{name}: {tried} inputs, {refused} refused, {len(kinds)} kinds of fault")
    print(f"{time.process_time():.0f} s of CPU")
    return int(bool(kinds))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
