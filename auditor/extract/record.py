"""From the parts of an input to the record of each run that it holds."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from auditor import __version__, discovery
from auditor.errors import AuditorError
from auditor.extract import derive, runs, scanned
from auditor.extract.logs import narrowed
from auditor.extract.resolve import resolve
from auditor.extract.runs import Stretch
from auditor.extract.scanned import Progress, Scanned
from auditor.extract.secrets import as_if_scanned, scrubbed, without_secrets
from auditor.extract.training import Training
from auditor.inputs.citations import cite_stored_lines
from auditor.inputs.parts import DataPart, LogPart, RunInput
from auditor.inputs.results.runs import runs_in
from auditor.interpret.series import results, stored
from auditor.interpret.series.measure import Measure
from auditor.interpret.series.thinning import thinned
from auditor.interpret.settings.core import decisions_on
from auditor.interpret.timeline import progress
from auditor.model import keys
from auditor.model.claim import Claim, Curve, Mark
from auditor.model.decision import Decision
from auditor.model.fact import Basis, number
from auditor.model.reading import Reading
from auditor.model.run import FORMAT, Diagnostic, Run
from auditor.model.series import TRAIN_LOSS
from auditor.privacy.secrets import redact

LAST = -1


class Explained(NamedTuple):
    """A record, and the decisions behind it by key or series."""

    run: Run
    decisions: dict[str, list[Decision]]


class _Selection(NamedTuple):
    """One run: the input's parts, and by their index the stretch of each log that is its."""

    parts: RunInput
    stretches: dict[int, Stretch]


@np.errstate(all="ignore")  # as in `scanned.read`
def extract(
    run: RunInput,
    reading: Reading,
    attempt: int | None = None,
    thin: bool = True,
    on_progress: Progress | None = None,
    pick: int | None = LAST,
) -> list[Explained]:
    """`pick` counts the runs from 1. None gives them all."""
    logs = {
        index: scanned.read(part, index, reading.templates, on_progress)
        for index, part in enumerate(run.parts)
        if isinstance(part, LogPart)
    }
    found = [_attempt(run, logs, attempt)] if attempt else _runs(run, logs)
    count = len(found)
    if pick not in (None, LAST) and not 1 <= (pick or 0) <= count:
        raise AuditorError(f"{run.name} holds {count} run(s), so there is no run {pick}")
    records = []
    for place in range(1, count + 1) if pick is None else [count if pick == LAST else pick]:
        record, decisions = _as_stated(
            found[place - 1], logs, reading, thin, attempt, (place, count)
        )
        if pick is not None or place == count:
            logs.clear()  # their tables are most of the memory, and the derivations need room
        if count > 1:
            note = f"The input holds {count} runs. This is the last; {record.name}#N picks another."
            notes = (*record.diagnostics, *[Diagnostic(note)] * (pick == LAST))
            record = replace(record, name=f"{record.name}#{place}", diagnostics=notes)
        records.append(Explained(cite_stored_lines(_finished(record, thin), run.parts), decisions))
    return records


def _runs(run: RunInput, logs: dict[int, Scanned]) -> list[_Selection]:
    """Where several files hold results, nothing says which of their runs belong together."""
    measuring = [at for at, log in logs.items() if any(table.has_results for table in log.tables)]
    last = {
        at: Stretch(chains[-1], len(chains))
        for at, log in logs.items()
        if (chains := runs.chains(log))
    }
    if len(measuring) == 1 and not any(isinstance(each, Curve) for each in _stored(run)):
        (lead,) = measuring
        run = RunInput(run.name, run.parts, (*run.diagnostics, *runs.left_out(logs[lead])))
        return [_Selection(run, last | {lead: each}) for each in runs.stretches(logs[lead])]
    return [_Selection(each, last) for each in runs_in(run)]


def _attempt(run: RunInput, logs: dict[int, Scanned], attempt: int) -> _Selection:
    stretches = {}
    for at, log in logs.items():
        chains = runs.chains(log)
        is_an_aside = at and len(chains) == 1
        if not is_an_aside and not 1 <= attempt <= len(chains):
            raise AuditorError(
                f"{log.source.path} holds {len(chains)} attempt(s), "
                f"so there is no attempt {attempt}"
            )
        stretches[at] = Stretch(chains[0 if is_an_aside else attempt - 1], len(chains))
    return _Selection(run, stretches)


def _stored(run: RunInput) -> list[Claim | Mark | Curve]:
    return [each for part in run.parts if isinstance(part, DataPart) for each in part.found]


def _as_stated(
    selection: _Selection,
    scans: dict[int, Scanned],
    reading: Reading,
    thin: bool,
    attempt: int | None,
    among: tuple[int, int],
) -> Explained:
    run, tracked = selection.parts, _stored(selection.parts)
    logs = [narrowed(scans[at], each.chain) for at, each in selection.stretches.items()]
    found = [
        *(claim for log in logs for claim in log.claims),
        *(
            c
            for at, each in selection.stretches.items()
            for c in runs.claims(scans[at], each, attempt)
        ),
        *(as_if_scanned(each) for each in tracked if isinstance(each, Claim)),
        *(Claim(key, value, Basis.DECLARED, ()) for key, value in reading.declared.items()),
    ]
    training = Training(logs, list(without_secrets(found)))
    curves = [each for each in tracked if isinstance(each, Curve)]
    measures, ranked, headline = results.rank(
        _merged(training.measures(thin), stored.measures(curves)),
        [*training.announcements(), *stored.announcements(curves)],
        training.restored_epoch(),
    )
    series = {key: measures[key].series for key in sorted(measures)}
    if keys.LAST_STEP not in training.facts and (loss := series.get(TRAIN_LOSS)):
        planned = number(training.facts, keys.MAX_STEPS)
        training.facts = resolve(progress.by_tracker(loss, planned)) | training.facts
    for log in logs:
        training.facts |= resolve(progress.by_checkpoint(log.timeline, training.facts))
    last = next((each.evidence[-1] for each in series.values()), None)
    facts = training.facts_with_ending((each for each in tracked if isinstance(each, Mark)), last)
    if among[1] > 1 and (ending := facts.get(keys.STATUS)):
        counts = zip((keys.RUN, keys.RUNS), among, strict=True)
        facts |= resolve(
            Claim(key, value, Basis.INFERRED, ending.evidence) for key, value in counts
        )
    decisions = {key: each for log in logs for key, each in log.decisions.items()}
    decisions |= {key: each.decisions for key, each in measures.items()}
    decisions |= {key: each + decisions.get(key, []) for key, each in decisions_on(facts).items()}
    decisions |= {"results": [headline], keys.STATUS: training.signs.decisions}
    for at, each in selection.stretches.items():
        decisions |= runs.decisions(scans[at], each)
    sources = [
        scans[at].source if isinstance(p, LogPart) else p.source for at, p in enumerate(run.parts)
    ]
    notes = (*run.diagnostics, *(note for log in scans.values() for note in log.diagnostics))
    facts = scrubbed(facts, found)
    record = Run(
        FORMAT, redact(run.name), tuple(sources), facts, series, notes, ranked, __version__
    )
    return Explained(record, decisions)


def _merged(printed: Iterable[Measure], tracked: Iterable[Measure]) -> dict[str, Measure]:
    """A tracker's curve is more exact than the console's, unless it is a single value."""
    found: dict[str, Measure] = {}
    for each in printed:
        if each.key not in found or each.series.points > found[each.key].series.points:
            found[each.key] = each
    return found | {
        each.key: each for each in tracked if each.series.points > 1 or each.key not in found
    }


@cache
def _derivations() -> list[Callable[[Run], Iterable[Claim]]]:
    """What follows from the core facts is derived first, since the risks build on it."""
    modules = discovery.modules_in(derive.__name__)
    return [module.derive for module in modules if hasattr(module, "derive")]


def _finished(run: Run, thin: bool) -> Run:
    for derivation in _derivations():
        run = replace(run, facts=resolve(derivation(run)) | run.facts)
    notes: Sequence[Diagnostic] = run.diagnostics
    if not run.facts and not run.series:
        notes = (*notes, Diagnostic("Nothing was found: no setting, metric, version or ending."))
    if (count := run.value(keys.ATTEMPTS)) and run.value(keys.ATTEMPT) == count:
        message = f"The input holds {count} attempts. This is the last; --attempt picks another."
        notes = (*notes, Diagnostic(message))
    series = {name: thinned(each) if thin else each for name, each in run.series.items()}
    return replace(
        run, facts=dict(sorted(run.facts.items())), series=series, diagnostics=tuple(notes)
    )
