"""MMCV, MMEngine and Detectron2. The generic readers take their tables and configs."""

import re

from auditor.formats.recogniser import Found, NoMetrics, Quoted, on_line
from auditor.formats.stated import marks, states
from auditor.logtext.line import Line
from auditor.model import keys
from auditor.model.claim import Event
from auditor.model.fact import Basis
from auditor.syntax.values.literals import json_at

states(
    "workflow: ",
    pattern=r"workflow: .*, max: (?:(\d+) epochs|(\d+) iters)",
    keys=(keys.EPOCHS, keys.MAX_STEPS),
)
states("GPU number: ", pattern=r"^\s*GPU number: (\d+)", keys=(keys.WORLD_SIZE,))
states(
    "gpu_ids = range(",
    pattern=r"^gpu_ids = range\(0, (\d+)\)",
    keys=(keys.WORLD_SIZE,),
    basis=Basis.INFERRED,
)
states(
    "Fp16OptimizerHook",
    pattern=r"Fp\d\dOptimizerHook",
    implies={keys.PRECISION: "fp16"},
    basis=Basis.INFERRED,
)
states(
    "LR is set based on",
    pattern=r"and the current batch size is (\d{1,9})\.",
    keys=(keys.GLOBAL_BATCH_SIZE,),
)
marks(Event.FAILED, "Exception during training:", relayed=True)
marks(Event.LAUNCHED, "Rank of current process: ")
marks(Event.LAUNCHED, "sys.platform", pattern=r"^\s*sys\.platform\b")
marks(
    Event.RESUMED, "Starting training from iteration", pattern=r"from iteration (?P<step>[1-9]\d*)"
)
states(
    "CUDA compiler",
    pattern=r"CUDA [Cc]ompiler:? +(?:CUDA )?(\d\d?\.\d)$",
    keys=(keys.CUDA_TOOLKIT,),
    basis=Basis.INFERRED,
    weight=-1,
)


@on_line('{"env_info": ', pattern=r'^\{"env_info": .*\}$')
def json_heading(line: Line, _: re.Match[str]) -> Found:
    """The first line of a `.log.json` holds the environment and the config as text."""
    yield NoMetrics()
    for text in re.findall(
        r'"(?:env_info|config)": ("(?:[^"\\]|\\["\\/bfnrt]|\\u[0-9a-f]{4})*+")', line.text
    ):
        yield Quoted(json_at(text))
