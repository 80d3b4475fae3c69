"""Which of an attempt's claims stand: not passing values, nor other scripts' arguments."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from auditor.interpret.scoring import Question
from auditor.interpret.timeline.segments import Timeline
from auditor.lexicon.setting_names import is_sure
from auditor.lexicon.words import terms_in
from auditor.model import keys
from auditor.model.claim import Claim, Event
from auditor.model.decision import Decision
from auditor.model.fact import Basis
from auditor.scan.position import END
from auditor.syntax.values.config import LOOSE, MOST_VALUES

Placed = Sequence[tuple[int, Claim]]

_SETTING = Question("setting")


def standing(
    placed: Placed, timeline: Timeline, decisions: dict[str, list[Decision]]
) -> Iterator[Claim]:
    """Loose pairs, arguments and names of many values are in doubt. Their decisions are added."""
    commands = _JobCommands(timeline)
    firm = {c.key for at, c in placed if c.weight != LOOSE and not commands.is_foreign(at, c)}
    values = defaultdict(set)
    for _, claim in placed:
        values[claim.key].add(repr(claim.value) if claim.weight == LOOSE else None)
    restless = _restless(placed)
    banners = (at for at, mark in timeline.marks if mark.name == "training banner")
    set_up = min(timeline.begins, timeline.crash, *banners)
    for at, claim in placed:
        is_loose = claim.weight == LOOSE
        keeps_changing = claim.basis is Basis.CONFIGURED and claim.key in restless
        if is_loose or keeps_changing or claim.basis is Basis.REQUESTED:
            # Buffered output trails a crash, so a sure name counts until the training begins.
            latest = timeline.begins if is_sure(claim.key.rpartition(".")[2]) else set_up
            decision = _SETTING.ask(
                claim.evidence[0].text,
                stands_in_a_dump=not is_loose,
                stands_alone=is_loose,
                a_dump_says_otherwise=is_loose and claim.key in firm,
                changes=is_loose and len(values[claim.key] - {None}) > 1,
                keeps_changing=keeps_changing,
                comes_after_the_set_up=is_loose and at > latest,
                is_of_another_command=commands.is_foreign(at, claim),
            )
            decisions.setdefault(claim.key, []).append(decision)
            if not decision.answer:
                continue
        if claim.key == keys.DURATION and at < timeline.trained_to and not claim.weight:
            continue
        # `--batch-size` and the dump's `batch_size` are one setting.
        spelt = claim.key.replace("-", "_")
        is_flag = claim.key.startswith("config.") and spelt != claim.key and spelt in firm
        yield replace(claim, key=spelt) if is_flag else claim


def _restless(placed: Placed) -> set[str]:
    """A sure name stays a setting, since each rank or trial may have its own seed or rate."""
    values = defaultdict(set)
    for _, claim in placed:
        if claim.basis is Basis.CONFIGURED and claim.key.startswith("config."):
            values[claim.key].add(repr(claim.value))
    many = (key for key, own in values.items() if len(own) > MOST_VALUES)
    return {key for key in many if not is_sure(key.rpartition(".")[2])}


class _JobCommands:
    """A job may prepare data before it trains, evaluate after, and advise what to run next."""

    def __init__(self, timeline: Timeline) -> None:
        launches = ((at, m) for at, m in timeline.marks if m.event is Event.LAUNCHED)
        self._commands = [(at, mark) for at, mark in launches if mark.name.startswith("command ")]
        self._places, self._begins = [at for at, _ in self._commands], timeline.begins
        scripts = [mark.name for at, mark in self._commands if at < timeline.begins]
        if timeline.begins == END:
            scripts = [
                name for name in scripts if terms_in(name) & {"training", "entry point"}
            ] or scripts
        self._trains = scripts[-1] if scripts else None

    def is_foreign(self, at: int, claim: Claim) -> bool:
        index = bisect_right(self._places, at) - 1
        if claim.basis is not Basis.REQUESTED or index < 0:
            return False
        place, command = self._commands[index]
        is_outer = command.name.endswith(".sh") and claim.key.startswith("config.")
        is_other = self._trains is not None and command.name != self._trains and not is_outer
        return is_other or (command.tentative and place > self._begins)
