"""Running a training several times, to learn whether it is reproducible and, if not, why."""

import os
import shlex
import tempfile
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from msgspec import structs

from auditor.api.support.repeat_judge import LogJudge
from auditor.capture.probe.inquiry.orders import Orders
from auditor.capture.repeat.bench import Bench
from auditor.capture.repeat.experiment import FEWEST_FOR_NOISE, Experiment
from auditor.capture.repeat.runner import Limits, Runner
from auditor.compare.diagnosis.fingerprints import with_fewer_fingerprints
from auditor.errors import AuditorError
from auditor.model import codec
from auditor.model.conclusions.repeat import RepeatOutcome, RepeatVerdict
from auditor.model.run import FORMAT, Run
from auditor.policy.loader import DEFAULT, load_policy
from auditor.policy.policy import Policy
from auditor.privacy.secrets import redact
from auditor.render.ci import repeat_sarif
from auditor.render.document import Document, Presentation
from auditor.render.terminal import repeat_text

MOST_RUNS = 12
_UNREAD = Run(FORMAT, "", (), {}, {})


@dataclass(frozen=True)
class RepeatReport:
    """`records` are those of the runs that had nothing pinned or varied.

    `by_number` has those of the other runs too, for the page.
    """

    outcome: RepeatOutcome
    records: Sequence[Run]
    presentation: Presentation = field(default_factory=Presentation)
    by_number: Mapping[int, Run] = field(default_factory=dict)

    @property
    def baselines(self) -> Sequence[Run]:
        """The run that all agree on, or else the repeats with their noise, if there are enough."""
        if self.outcome.verdict is RepeatVerdict.NONDETERMINISTIC:
            return self.records if len(self.records) >= FEWEST_FOR_NOISE else ()
        return self.records[:1] if self.outcome.verdict is not RepeatVerdict.INCONCLUSIVE else ()

    def render(self, kind: str, width: int = 100) -> Document:
        """`kind` is text, json, markdown, sarif, html or baseline.

        A baseline is the JSON and a run record in one object, with further records in `repeats`.
        """
        if kind == "baseline" and self.baselines:
            first, *more = (
                with_fewer_fingerprints(run, Orders().samples) for run in self.baselines
            )
            outcome = codec.to_builtins(self.outcome)
            return Document(codec.encode({**outcome, **codec.to_builtins(first), "repeats": more}))
        if kind in ("json", "baseline"):
            return Document(codec.encode(self.outcome))
        if kind == "text":
            return Document(repeat_text.text(self.outcome, width).encode())
        if kind == "sarif":
            return Document(repeat_sarif.as_sarif(self.outcome).encode())
        from auditor.api.support.log_lines import LogLines
        from auditor.render.documents import repeat as documents

        if kind == "html":
            runs = [self.by_number.get(each.number, _UNREAD) for each in self.outcome.runs]
            lines = LogLines(runs, [each.log for each in self.outcome.runs])
            return documents.page(self.outcome, runs, self.presentation, lines)
        if kind == "markdown":
            return Document(documents.markdown(self.outcome, self.presentation).encode())
        raise AuditorError(f"a repeat has no format called {kind!r}")


def repeat(
    command: Sequence[str],
    *,
    logs: str | Path | None = None,
    steps: int | None = None,
    max_runs: int = MOST_RUNS,
    timeout: float | None = None,
    policy: Policy | None = None,
    measure_noise: bool = False,
    on_progress: Callable[[str], None] | None = None,
) -> RepeatReport:
    """Run a command until it is known whether its runs agree and, if not, why.

    `logs` is the folder for each run's log, by default a new temporary one. `steps` ends each run
    after so many updates, and `timeout` the whole after so many seconds. With `measure_noise`, a
    nondeterministic training is run often enough for a baseline. Ctrl-C gives what is known.
    """
    if os.name != "posix":
        raise AuditorError("`auditor repeat` needs Linux or macOS")
    if not command or not command[0]:
        raise AuditorError("no command is given, as in: auditor repeat -- python train.py")
    if max_runs < 2:
        raise AuditorError("it takes at least 2 runs to compare any")
    judge = LogJudge(policy or load_policy(DEFAULT))
    folder = _log_folder(Path(logs) if logs else None)
    tell = on_progress or (lambda _: None)
    tell(f"This usually takes 3 to 8 runs; the limit is {max_runs}. Their logs are in {folder}")
    with tempfile.TemporaryDirectory(prefix="auditor-") as scratch:
        runner = Runner(command, folder, Path(scratch), Limits(max_runs, timeout, steps), tell)
        experiment = Experiment(Bench(runner, judge))
        outcome = experiment.run(redact(shlex.join(command)), measure_noise)
    if len(experiment.plain) > 1:
        outcome = structs.replace(outcome, compared=judge.compared(experiment.plain[0]))
    records = [judge.record(trial) for trial in experiment.plain]
    return RepeatReport(outcome, records, by_number=judge.records())


def _log_folder(logs: Path | None) -> Path:
    """Not in the working folder unless that is asked for, since the training may list it."""
    if logs is None:
        return Path(tempfile.mkdtemp(prefix="auditor-repeat-"))
    if logs.exists() and (not logs.is_dir() or any(logs.glob("run-*.log"))):
        raise AuditorError(f"{logs} is a file, or holds earlier logs; name a new folder")
    try:
        logs.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise AuditorError(f"cannot make {logs}: {error.strerror}") from error
    return logs
