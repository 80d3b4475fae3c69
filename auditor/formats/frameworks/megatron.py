"""Megatron-LM and its forks."""

from collections.abc import Sequence

from auditor.formats.recogniser import Found, Restated, holds, on_block
from auditor.formats.stated import marks, states
from auditor.logtext.line import Line
from auditor.model import keys
from auditor.model.claim import Event
from auditor.model.fact import Basis
from auditor.syntax import extents

states("using world size:", pattern=r"data-parallel.size: (\d+)", keys=(keys.DATA_PARALLEL,))
states(
    "number of micro",
    pattern=r"setting number of micro-?batches to constant (\d+)",
    keys=(keys.ACCUMULATION,),
)
states(
    "setting training iterations",
    pattern=r"setting training iterations to (\d+)",
    keys=(keys.MAX_STEPS,),
)
marks(Event.LAUNCHED, "using world size:")
marks(
    Event.RESUMED,
    "successfully loaded checkpoint",
    pattern=r"loaded checkpoint from .* at iteration (?P<step>0*[^0\D]\d*)",
)
marks(
    Event.INTERRUPTED,
    "exiting program after",
    pattern=r"\[exiting program after (?:receiving SIGTERM|[\d.]+ minutes)",
)
states(
    "for parameters ...",
    pattern=r"using torch\.float32 for parameters",
    implies={keys.PRECISION: "fp32"},
    basis=Basis.INFERRED,
)

_INDEX = r"^(?: > | {4})total number of (?:samples|epochs): "


@on_block("total number of ", extent=extents.while_matching(_INDEX), when=holds(_INDEX))
def data_index(_: Sequence[Line]) -> Found:
    """These epochs are those of one of the blended data sets, and no plan."""
    yield Restated()
