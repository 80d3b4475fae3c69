"""What the Hugging Face Trainer saves in its output folder, bar the pickled arguments."""

import re
from collections.abc import Sequence
from pathlib import Path

from auditor.inputs import bounds
from auditor.inputs.documents import line_of
from auditor.inputs.reader import Found, Point, on_file
from auditor.inputs.results.contents import is_number
from auditor.inputs.tracker_file import StoredFile
from auditor.model import keys

_STATE = {"max_steps": keys.MAX_STEPS, "num_train_epochs": keys.EPOCHS}
_SETTINGS = ("train_batch_size", "logging_steps", "eval_steps", "save_steps", "trial_params")


def _latest(paths: Sequence[Path]) -> dict[Path, Path]:
    """Each checkpoint holds a shorter copy of the state, so only the furthest is read."""
    furthest: dict[Path, tuple[float, Path]] = {}
    for path in paths:
        checkpoint = re.fullmatch(r"checkpoint-(\d+)", path.parent.name)
        home = path.parent.parent if checkpoint else path.parent
        reached = (float(checkpoint[1] if checkpoint else "inf"), path)
        furthest[home] = max(reached, furthest.get(home, reached))
    return {path: home for home, (_, path) in furthest.items()}


@on_file(
    r"trainer_state\.json", named=r"[^/]*trainer_state[^/]*\.json", tracker="Trainer", homes=_latest
)
def state(file: StoredFile) -> Found:
    fields = file.mapping(bounds.DOCUMENT_BYTES)
    yield from file.facts(fields, _STATE)
    yield from file.settings({n: v for n, v in fields.items() if n in _SETTINGS and v is not None})
    if not isinstance(history := fields.get("log_history"), list):
        raise ValueError("it has no list called log_history")
    for row in history:
        if not isinstance(row, dict):
            raise ValueError("an item of log_history is no object")
        for name, value in row.items():
            if is_number(value) and is_number(row.get("step")):
                yield Point(name, row["step"], value, line_of(name))
