"""Matches that hold alone, weighed against the rest of their table."""

from collections import Counter, defaultdict
from collections.abc import Mapping

from auditor.lexicon import names
from auditor.study.claims.candidates import Take
from auditor.study.claims.doubts import Doubt
from auditor.study.claims.matching.matches import CellMatch, Convention
from auditor.study.claims.matching.support import Judged, Support
from auditor.study.claims.weights import CHANCE, HABIT, LABEL
from auditor.study.paper.layout import TableNumber


def weighed(support: Support) -> dict[TableNumber, Judged]:
    """Each cell's best match, with a doubt where its neighbours speak against it."""
    judged = dict(support.judged)
    for step in (_held_by_another_cell, _single_runs, _against_the_habit):
        firm = {entry: each for entry, each in judged.items() if not each.doubt}
        for entry, doubt in step(support, firm).items():
            judged[entry] = Judged(firm[entry].match, firm[entry].chance, doubt)
    held = {each.match.candidate: entry for entry, each in judged.items() if not each.doubt}
    for entry, each in judged.items():
        holder = held.get(each.match.candidate)
        if each.doubt is Doubt.BY_CHANCE and holder and _is_a_stranger(support, each.match, holder):
            judged[entry] = Judged(each.match, each.chance, Doubt.FOREIGN)
    return judged


def _is_a_stranger(support: Support, match: CellMatch, holder: TableNumber) -> bool:
    lines = zip(*map(support.labels.lines, (match.entry, holder)), strict=True)
    return any(
        not is_named and own.identity != other.identity
        for (own, other), is_named in zip(lines, support.names[match], strict=True)
    )


def _held_by_another_cell(
    support: Support, firm: Mapping[TableNumber, Judged]
) -> dict[TableNumber, Doubt]:
    """A baseline may happen to equal a value of the authors' runs, which are not its own."""
    takers = defaultdict(list)
    for each in firm.values():
        takers[support.candidates.all[each.match.candidate].runs].append(each)
    doubts = {}
    for same in takers.values():
        ranked = sorted(same, key=lambda each: _rank(support, each))
        first = ranked[0].match
        firsts = {each.match.series: each.match for each in reversed(ranked)}
        for each in ranked[1:]:
            match = each.match
            rival = first if match in support.foreign else firsts[match.series]
            is_a_repetition = (
                firsts[match.series].value == match.value and firsts[match.series] is not match
            )
            is_held = match in support.foreign and first not in support.foreign
            is_held &= not all(support.names[match])
            if (
                is_held
                and not is_a_repetition
                and support.labels.metric_line(match.entry) in support.labels.lines(first.entry)
            ):
                doubts[match.entry] = Doubt.FOREIGN
            lines = zip(*map(support.labels.lines, (match.entry, rival.entry)), strict=True)
            for (own, other), is_named in zip(lines, support.names[match], strict=True):
                is_another = not is_named and own.identity != other.identity
                if is_another and support.chance_along(own, match) > CHANCE["certain"]:
                    doubts[match.entry] = Doubt.FOREIGN
    return doubts


def _rank(support: Support, judged: Judged) -> tuple[float, ...]:
    match = judged.match
    along = max(support.chance_along(line, match) for line in support.labels.lines(match.entry))
    is_own = any(line.is_own for line in support.labels.lines(match.entry))
    return match in support.foreign, -sum(support.names[match]), -is_own, -match.fit, along


def _single_runs(support: Support, firm: Mapping[TableNumber, Judged]) -> dict[TableNumber, Doubt]:
    """One of several repeats supports a cell only if that names it, or all cells take one."""
    candidates = support.candidates
    taken = [candidates.all[each.match.candidate] for each in firm.values()]
    means = sum(len(each.runs) > 1 for each in taken)
    singles = sum(each.take is Take.SINGLE for each in taken)
    doubts = {}
    for (entry, each), candidate in zip(firm.items(), taken, strict=True):
        group = candidates.all[candidate.groups[0]]
        if candidate.take is not Take.SINGLE or candidate.runs == group.runs:
            continue
        is_named = (
            each.match.fit
            > support.searches[entry].fit[candidate.groups[0]] + LABEL["names_one_run"]
        )
        is_named |= support.is_linked(entry, each.match.candidate) and not means
        # The runs of one log are as often its stages as its seeds.
        is_a_stage = len(candidates.files(group)) == 1 and not means
        is_a_habit = is_a_stage or (singles > means and each.chance <= CHANCE["likely"])
        if not is_named and (entry.number.spread or not is_a_habit):
            doubts[entry] = Doubt.ONE_SEED if means or entry.number.spread else Doubt.BY_CHANCE
    return doubts


def _against_the_habit(
    support: Support, firm: Mapping[TableNumber, Judged]
) -> dict[TableNumber, Doubt]:
    """One cell that breaks with the metric and rule of all its neighbours is more likely luck."""
    equal = {entry: _conventions(support, each.match) for entry, each in firm.items()}
    uses = Counter(convention for each in equal.values() for convention in each)
    rules = Counter(rule for each in equal.values() for rule in {rule for _, rule in each})
    phases = Counter(phase for each in equal.values() for phase in _phases(each))
    doubts = {}
    for entry, each in firm.items():
        match = each.match
        luck = match.odds * support.searches[entry].by_candidate[match.candidate]
        if luck <= CHANCE["certain"] or any(uses[convention] > 1 for convention in equal[entry]):
            continue
        line = support.labels.metric_line(entry)
        has_own_rule = all(rules[rule] == 1 for _, rule in equal[entry])
        has_own_rule &= not support.labels.rules(entry)[match.rule]
        has_own_phase = all(phases[phase] == 1 for phase in _phases(equal[entry]))
        has_own_phase &= not names.phase_in(" ".join(line.labels))
        if (
            len(firm) > HABIT["cells"]
            and luck > CHANCE["against_the_habit"]
            and (has_own_rule or has_own_phase)
        ):
            doubts[entry] = Doubt.OTHER_METRIC
        names_a_series = line.metric or line.series[match.series] > 0
        others = support.along[line] if names_a_series else firm
        beside = [equal[other] for other in others if other in firm and other is not entry]
        followers = Counter(convention for own in beside for convention in own)
        own = {support.finder.metrics[at] for at in support.candidates.all[match.candidate].series}
        needed = max(HABIT["cells"], HABIT["share_of_a_line"] * len(beside))
        if any(count >= needed and metric in own for (metric, _), count in followers.items()):
            doubts[entry] = Doubt.OTHER_METRIC
    return doubts


def _phases(conventions: set[Convention]) -> set[str]:
    return {metric.partition("/")[0] for metric, _ in conventions}


def _conventions(support: Support, match: CellMatch) -> set[Convention]:
    equal = support.searches[match.entry].matches
    return {each.convention for each in equal if each.candidate == match.candidate}
