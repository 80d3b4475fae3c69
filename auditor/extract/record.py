"""From a run's parts to its record."""

import importlib
import pkgutil
from collections.abc import Iterable, Sequence
from dataclasses import replace

from msgspec.structs import replace as replaced

from auditor.errors import AuditorError
from auditor.extract import derive, progress
from auditor.extract.curves.stored import stored_series
from auditor.extract.curves.thinning import thinned
from auditor.extract.facts import facts_of, number
from auditor.extract.logs import Log, Progress, read_log
from auditor.extract.outcome import claims as outcome_claims
from auditor.extract.resolve import resolve
from auditor.extract.secrets import as_if_scanned, scrubbed, without_secrets
from auditor.extract.training import Training
from auditor.inputs.citations import cite_stored_lines
from auditor.inputs.parts import DataPart, LogPart, RunInput
from auditor.model import keys
from auditor.model.claim import Claim, Curve, Mark
from auditor.model.fact import Basis
from auditor.model.reading import Reading
from auditor.model.run import FORMAT, Diagnostic, Run
from auditor.model.series import TRAIN_LOSS, Series
from auditor.privacy.secrets import redact


def extract(
    run: RunInput,
    reading: Reading,
    attempt: int | None = None,
    thin: bool = True,
    on_progress: Progress | None = None,
) -> Run:
    record = _finished(_as_stated(run, reading, attempt, thin, on_progress), thin)
    return cite_stored_lines(record, run.parts)


def _as_stated(
    run: RunInput, reading: Reading, attempt: int | None, thin: bool, on_progress: Progress | None
) -> Run:
    logs = {
        index: _read(part, index, reading, attempt, on_progress)
        for index, part in enumerate(run.parts)
        if isinstance(part, LogPart)
    }
    stored = [each for part in run.parts if isinstance(part, DataPart) for each in part.found]
    found = [
        *(claim for log in logs.values() for claim in log.claims),
        *(as_if_scanned(each) for each in stored if isinstance(each, Claim)),
        *(Claim(key, value, Basis.DECLARED, ()) for key, value in reading.declared.items()),
    ]
    claims = list(without_secrets(found))
    training = Training(list(logs.values()), claims)
    series = _merged(
        training.series(thin), stored_series(c for c in stored if isinstance(c, Curve))
    )
    claims += training.claims
    facts = facts_of(claims)
    if keys.LAST_STEP not in facts and (loss := series.get(TRAIN_LOSS)):
        facts = resolve(progress.by_tracker(loss, number(facts, keys.MAX_STEPS))) | facts
    marks = [*training.standing_marks(), *(each for each in stored if isinstance(each, Mark))]
    if facts or series or marks:
        ends = [log.last.cite()[0] for log in logs.values() if log.last]
        last = next(iter([*ends, *(each.evidence[-1] for each in series.values())]), None)
        facts |= resolve(outcome_claims(marks, facts, training.final_test(), last))
    return Run(
        FORMAT,
        redact(run.name),
        tuple(
            logs[at].source if isinstance(part, LogPart) else part.source
            for at, part in enumerate(run.parts)
        ),
        scrubbed(facts, found),
        series,
        (*run.diagnostics, *(note for log in logs.values() for note in log.diagnostics)),
    )


def _read(
    part: LogPart, index: int, reading: Reading, attempt: int | None, on_progress: Progress | None
) -> Log:
    log = read_log(part, index, reading.templates, on_progress=on_progress)
    starts = [each.start for each in log.attempts if not each.continues]
    if attempt is None or attempt == len(starts) or (index and len(starts) == 1):
        return log
    if not 1 <= attempt <= len(starts):
        raise AuditorError(
            f"{part.path} holds {len(starts)} attempt(s), so there is no attempt {attempt}"
        )
    if part.size is None:
        raise AuditorError("picking an attempt reads the log twice, so save it to a file first")
    earlier = read_log(part, index, reading.templates, stop=starts[attempt])
    counts = [claim for claim in log.claims if claim.key in (keys.ATTEMPTS, keys.ATTEMPT)]
    counts = [
        replace(claim, value=attempt) if claim.key == keys.ATTEMPT else claim for claim in counts
    ]
    return replace(
        earlier, claims=[*(replace(claim, weight=1) for claim in counts), *earlier.claims]
    )


def _merged(printed: Iterable[tuple[str, Series]], stored: dict[str, Series]) -> dict[str, Series]:
    """A tracker's curve is more exact than the console's, unless it is a mere summary."""
    series: dict[str, Series] = {}
    for name, each in printed:
        if name not in series or each.points > series[name].points:
            series[name] = each
    series |= {name: each for name, each in stored.items() if each.points > 1 or name not in series}
    return dict(sorted(series.items()))


def _finished(run: Run, thin: bool) -> Run:
    modules = pkgutil.walk_packages(derive.__path__, f"{derive.__name__}.")
    # What follows from the core facts is derived first, since the risks build on it.
    for found in sorted(modules, key=lambda module: (module.name.count("."), module.name)):
        if derivation := getattr(importlib.import_module(found.name), "derive", None):
            run = replaced(run, facts=resolve(derivation(run)) | run.facts)
    notes: Sequence[Diagnostic] = run.diagnostics
    if not run.facts and not run.series:
        notes = (*notes, Diagnostic("Nothing was found: no setting, metric, version or ending."))
    if (count := run.value(keys.ATTEMPTS)) and run.value(keys.ATTEMPT) == count:
        notes = (
            *notes,
            Diagnostic(
                f"The input holds {count} attempts. This is the last; --attempt picks another."
            ),
        )
    series = {name: thinned(each) if thin else each for name, each in run.series.items()}
    return replaced(
        run, facts=dict(sorted(run.facts.items())), series=series, diagnostics=tuple(notes)
    )
