"""Labelling a number that stands alone by the line above it, as after `print("Test accuracy:")`."""

from collections.abc import Iterator, Sequence

import numpy as np
from msgspec.structs import replace

from auditor.interpret.columns.lines import Block
from auditor.scan.labels import label
from auditor.scan.position import LINE
from auditor.syntax.slots import DECIMAL


def under_captions(blocks: Sequence[Block]) -> Iterator[Block]:
    """Each block, with the numbers that have a caption labelled by it."""
    captions = [each for each in blocks if not each.line.labels and not each.layout.extras]
    for block in blocks:
        is_alone = block.layout.template.strip(" []%") == DECIMAL
        for caption in captions if is_alone else ():
            line = label(f"{caption.layout.template} {block.layout.template}")
            if line.labels[0].name.is_result:
                below = np.isin(block.positions // LINE - 1, caption.positions // LINE)
                if below.any():
                    yield replace(block, line=line).where(below)
                block = block.where(~below)
        if len(block.positions):
            yield block
