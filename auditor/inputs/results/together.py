"""What a file's results add to the other files of their run."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import PurePosixPath

from msgspec.structs import replace

from auditor.inputs.parts import DataPart, LogPart
from auditor.model.claim import Claim, Curve, Mark

# Names the mark of a file that holds results and no training.
ONLY_RESULTS = "results"


def reconciled(parts: Sequence[LogPart | DataPart]) -> tuple[LogPart | DataPart, ...]:
    """A value that is repeated is kept once, and two that share a name take their files' names."""
    curves = [
        each
        for part in parts
        if isinstance(part, DataPart) and not part.runs
        for each in part.found
        if isinstance(each, Curve)
    ]
    histories = {c.name: c for c in curves if not c.summary and c.axis != "index"}
    stated: defaultdict[str, dict[str, Curve]] = defaultdict(dict)
    for curve in curves:
        if curve.summary:
            stated[curve.name].setdefault(repr(curve.values[-1]), curve)
    # A script may save its best results so far, so beside a training they prove no ending.
    has_training = any(isinstance(part, LogPart) for part in parts) or any(
        len(curve.values) > 1 for curve in curves
    )

    def kept(part: DataPart) -> Iterator[Claim | Mark | Curve]:
        if part.runs:  # its last run is no part of the training beside it
            yield from () if has_training else part.found
            return
        for each in part.found:
            if isinstance(each, Mark) and each.name == ONLY_RESULTS and has_training:
                continue
            if not isinstance(each, Curve):
                yield each
            elif not each.summary:
                if each.axis != "index" or each.name not in histories:
                    yield each
            elif (rivals := stated[each.name])[repr(each.values[-1])] is each:
                history = histories.get(each.name)
                if len(rivals) > 1:
                    file = PurePosixPath(part.source.path).with_suffix("")
                    yield replace(each, name=f"{file}/{each.name}")
                elif not history or history.values[-1] != each.values[-1]:
                    yield each

    return tuple(
        replace(part, found=tuple(kept(part))) if isinstance(part, DataPart) else part
        for part in parts
    )
