"""The shape cache: from the shapes of a chunk's lines to the numbers of their plans."""

from collections import defaultdict
from functools import cached_property
from itertools import repeat

import numpy as np

from auditor.logtext.shapes import SKELETON
from auditor.model import limits
from auditor.patterns import lazy
from auditor.scan.chunk import Chunk, Indexes, as_strings
from auditor.scan.effort import Effort
from auditor.scan.numbers import Matrix
from auditor.scan.planning.families import Family
from auditor.scan.planning.plans import SKIP, Plan, Planner
from auditor.scan.planning.prose import RunningText, is_prose
from auditor.scan.planning.triggers import may_be_vital

_MOST_BYTES = 24 << 20
_ENTRY_BYTES = 600
_PLAN_BYTES = 1500
_FAMILIES_PER_LENGTH = 16
# After so many sentences, the next are held until all of their chunk's prose is in view.
_PROSE_AT_ONCE = 100
_HELD = -2
# A bar's last cell is drawn in eighths, which need no plans of their own.
_PART_BLOCK, _FULL_BLOCK = lazy(rb"\xe2\x96[\x89-\x8f]"), "█".encode()

# The rows of `traits`.
RECOGNISE, HAS_CUTS, BAR, DONE_AT, DONE_WIDTH, TOTAL_AT, TOTAL_WIDTH, VISITS = range(8)


class ShapeCache:
    """`traits` has a column for each plan, so that whole chunks can be sorted without Python.

    `passed_over` says whether shapes went unplanned, and whether any of them may have been vital.
    """

    def __init__(self, planner: Planner) -> None:
        self._planner = planner
        self._effort, self._vital_effort = Effort(limits.NEW_SHAPES), Effort(limits.NEW_SHAPES)
        self.passed_over: set[bool] = set()
        self._prose_seen, self.skipped_prose = 0, False
        self._bar_labels: dict[str, int] = {}
        self._empty()

    def _empty(self) -> None:
        self.plans = [SKIP]
        self.traits = np.zeros((VISITS + 1, 1024), np.intp)
        self._numbers: dict[bytes, int] = {}
        self._by_skeleton: dict[bytes, Family] = {}
        self._by_length: dict[int, list[Family]] = defaultdict(list)
        self._size = 0

    def look_up(self, chunk: Chunk) -> Indexes:
        """The number of each line's plan."""
        if self._size > _MOST_BYTES:
            self._empty()
        self._effort.earn(len(chunk.content))
        self._vital_effort.earn(len(chunk.content))
        numbers = np.empty(len(chunk), np.intp)
        self._fill(numbers, chunk)
        if len(held := np.flatnonzero(numbers == _HELD)):
            numbers[held] = 0
            self._fill(numbers, chunk, self._shortened(chunk, held))
        return numbers

    def _shortened(self, chunk: Chunk, prose: Indexes) -> Indexes:
        """Cuts these lines to what is read of them, and gives those of which anything is left."""
        shapes = chunk.shapes(prose)
        self._prose_seen += len(set(shapes))
        if self._prose_seen <= limits.PROSE_SHAPES:
            return prose
        lengths = np.array(self._prose.lengths_to_read(shapes, chunk.outer_shapes()))
        self.skipped_prose |= bool((lengths < chunk.lengths[prose]).any())
        chunk.lengths[prose[lengths > 0]] = lengths[lengths > 0]
        return prose.compress(lengths > 0)

    @cached_property
    def _prose(self) -> RunningText:
        return RunningText(self._planner.triggers.in_prose)

    def _fill(self, numbers: Indexes, chunk: Chunk, only: Indexes | None = None) -> None:
        for lines, shapes in chunk.shapes_by_length(only):
            # A line mostly has the shape of the last line of its length.
            is_new = np.ones(len(lines), bool)
            (shapes[1:] != shapes[:-1]).any(axis=1, out=is_new[1:])
            numbers[lines] = self._numbers_of(shapes[is_new], only is None)[is_new.cumsum() - 1]

    def _numbers_of(self, shapes: Matrix, holds_prose: bool) -> Indexes:
        """Families are tried first, since most of their shapes are never seen twice."""
        numbers = np.full(len(shapes), -1)
        families, tried = self._by_length[shapes.shape[1]], 0
        while len(left := (numbers == -1).nonzero()[0]):
            rest = shapes if len(left) == len(shapes) else shapes[left]
            if tried < len(families):
                members = families[tried].members(rest, self._planner.triggers.places)
                numbers[left[members]] = families[tried].number
                tried += 1
                continue
            strings = as_strings(rest).tolist()
            known = np.fromiter(map(self._numbers.get, strings, repeat(-1)), np.intp, len(left))
            for at in (known < 0).nonzero()[0].tolist():
                is_held = holds_prose and self._is_further_prose(strings[at])
                known[at] = _HELD if is_held else self._number(strings[at])
                if tried < len(families):
                    break
            numbers[left] = known
        return numbers

    def _is_further_prose(self, shape: bytes) -> bool:
        if shape in self._numbers or not is_prose(shape):
            return False
        if self._prose_seen >= _PROSE_AT_ONCE:
            return True
        self._prose_seen += 1
        return False

    def plan_of(self, shape: bytes) -> Plan:
        return self.plans[self._number(shape)]

    def _number(self, shape: bytes) -> int:
        if shape not in self._numbers:
            may_matter = self._planner.triggers.may_matter(shape)
            if may_matter and not self._affords(shape):
                return 0
            if (whole := _PART_BLOCK.sub(_FULL_BLOCK, shape)) != shape:
                self._numbers[shape] = self._number(whole)
            else:
                plan = self._planner.plan(shape) if may_matter else SKIP
                self._numbers[shape] = self._enter(shape, plan)
            self._size += 2 * len(shape) + _ENTRY_BYTES
        return self._numbers[shape]

    def _affords(self, shape: bytes) -> bool:
        """Free text gives each line a shape of its own, and must not crowd out the metrics."""
        effort = self._effort
        if effort.is_spent:
            is_vital, effort = may_be_vital(shape), self._vital_effort
            if not is_vital or effort.is_spent:
                self.passed_over.add(is_vital)
                return False
        effort.spend(len(shape))
        return True

    def stops_within_a_number(self, shape: bytes) -> bool:
        """Whether every earlier line that began so went on with as many more digits."""
        rests = (known[len(shape) :] for known in self._numbers if known.startswith(shape))
        more = {len(rest) - len(rest.lstrip(b"0.")) for rest in rests}
        return shape.endswith((b"0", b".")) and len(more) == 1 and 0 not in more

    def _enter(self, shape: bytes, plan: Plan) -> int:
        number, skeleton = 0 if plan is SKIP else self._add(plan), shape.translate(SKELETON)
        family, alike = self._by_skeleton.get(skeleton), self._by_length[len(shape)]
        if not family:
            self._by_skeleton[skeleton] = Family(skeleton, shape, plan, number)
        elif len(alike) < _FAMILIES_PER_LENGTH and family.learn(shape, plan):
            alike.append(family)  # again if it has widened, so that it is tried again at once
        return number

    def _add(self, plan: Plan) -> int:
        number = len(self.plans)
        self.plans.append(plan)
        self._size += _PLAN_BYTES * (1 + len(plan.cuts))
        if number == self.traits.shape[1]:
            self.traits = np.hstack([self.traits, np.zeros_like(self.traits)])
        self.traits[:BAR, number] = plan.recognise, bool(plan.cuts)
        if bar := plan.bare_bar:
            (done, done_end), (total, total_end) = bar.spans[-2:]
            if total_end - total <= 8 and done_end - done <= 8:
                label = bar.layout.template.replace(" ", "")
                kind = self._bar_labels.setdefault(label, len(self._bar_labels) + 1)
                self.traits[BAR:VISITS, number] = (
                    kind,
                    done,
                    done_end - done,
                    total,
                    total_end - total,
                )
        return number
