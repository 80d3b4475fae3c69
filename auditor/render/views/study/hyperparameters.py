"""Which settings get a column in a grid of groups, and which a list of their values."""

from collections.abc import Sequence

from auditor.render.views.study.variants import Variant

Setting = Sequence[Variant]

# All in characters. A longer value would wrap in its cell, and make its whole row tall.
_CELL_ON_SCREEN, _CELL_ON_PAPER = 28, 18
_PAPER = 112
_CITATION = 7
_GRID_ROWS = 1.4  # that are as easy to read as one row of a list


def layout(
    settings: Sequence[Setting], names: Sequence[str], is_screen: bool
) -> tuple[list[list[Setting]], list[Setting]]:
    """The columns of each grid, and the settings that are left. `names` are those of the groups."""
    longest = _CELL_ON_SCREEN if is_screen else _CELL_ON_PAPER
    brief = [each for each in settings if each[1:] and _width(each) <= longest]
    grids = [brief] if is_screen else _across_paper(brief, _PAPER - min(40, max(map(len, names))))
    # Where each group departs in only a setting or two, a list is shorter than several grids.
    if not brief or (grids[1:] and len(grids) * len(names) > _GRID_ROWS * sum(map(len, brief))):
        return [], list(settings)
    return grids, [each for each in settings if each not in brief]


def _width(setting: Setting) -> int:
    return max(len(variant.row.text) for variant in setting)


def _across_paper(settings: Sequence[Setting], room: int) -> list[list[Setting]]:
    grids: list[list[Setting]] = []
    left = 0
    for setting in settings:
        width = max(_width(setting) + _CITATION, len(setting[0].row.label)) + 2
        if width > left:
            grids.append([])
            left = room
        grids[-1].append(setting)
        left -= width
    return grids
