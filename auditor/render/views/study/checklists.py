"""Draft answers to venue checklists. They give evidence and gaps, and never tick a box."""

from collections.abc import Callable, Iterable, Sequence

from msgspec import Struct, field
from msgspec.structs import replace

from auditor.model import keys
from auditor.model.run import Run
from auditor.render.text.wording import count, listing, shorten, spread
from auditor.render.views import rows
from auditor.render.views.rows import Row
from auditor.render.views.study.study_view import StudyView

_VALUES = 6


class Phrase(Struct, frozen=True):
    text: str = ""
    shown_by: frozenset[int] = frozenset()
    varies: bool = False

    def __bool__(self) -> bool:
        return bool(self.shown_by)


class Item(Struct):
    """One topic, and the checklist questions that ask about it."""

    topic: str
    questions: tuple[str, ...]
    runs: Sequence[Run]
    sentences: list[str] = field(default_factory=list)
    evidence: list[Row] = field(default_factory=list)
    unknown: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    command: str = ""

    @property
    def draft(self) -> str:
        return " ".join(self.sentences)

    @property
    def gaps(self) -> str:
        absent = [f"Not found in the logs: {listing(self.unknown)}."] if self.unknown else []
        return " ".join([*absent, *self.remarks])

    def phrase(
        self, pattern: str, fact: str | Callable[[Run], Row], need: str = "", last: str = "or"
    ) -> Phrase:
        """The pattern filled with the values that the runs give. A `need` not met is a gap."""
        found = [rows.row(run, fact) if isinstance(fact, str) else fact(run) for run in self.runs]
        known = [(index, row) for index, row in enumerate(found) if row.known]
        if need and (lacking := len(found) - len(known)):
            self.unknown.append(f"{need} (in {count(lacking, 'run')})" if known else need)
        if not known:
            return Phrase()
        self.evidence.append(known[0][1].of_run(known[0][0]))
        values = sorted({shorten(row.text, 60) for _, row in known}, key=_numbers_in_order)
        text, note = listing(values, last=last), ""
        if len(values) > _VALUES:
            is_range = all(each[:1].isdigit() for each in values) and fact != keys.COMMIT
            text = f"{values[0]} to {values[-1]}" if is_range else listing(values, 2, last)
            note = f" ({len(values):,} values)" * is_range
        shown_by = frozenset(index for index, _ in known)
        return Phrase(pattern.format(text) + note, shown_by, len(values) > 1 and last == "or")

    def say(self, verb: str, phrases: Iterable[Phrase]) -> None:
        """One sentence for what all runs show, and one for each part of them that shows more."""
        by_runs: dict[frozenset[int], list[Phrase]] = {}
        for phrase in sorted(filter(None, phrases), key=lambda phrase: -len(phrase.shown_by)):
            by_runs.setdefault(phrase.shown_by, []).append(phrase)
        for shown_by, same in by_runs.items():
            some = f"In {len(shown_by):,} of the {len(self.runs):,} runs we"
            subject = "We" if len(shown_by) == len(self.runs) else some
            varies = ", depending on the run" * any(phrase.varies for phrase in same)
            self.sentences.append(f"{subject} {verb} {listing(p.text for p in same)}{varies}.")


def _numbers_in_order(text: str) -> tuple[float, str]:
    try:
        return float(text.replace(",", "")), text
    except ValueError:
        return 0, text


def checklist(view: StudyView) -> list[Item]:
    writers = (_launch, _data, _setting, _statistics, _compute, _software, _reproduced)
    return [write(view) for write in writers]


def _launch(view: StudyView) -> Item:
    item = Item("Code and commands", ("NeurIPS 4, 5", "ML checklist: commands"), view.runs)
    script = item.phrase("{}", keys.SCRIPT, "the script")
    commit = item.phrase("commit {}", keys.COMMIT, "the code version")
    if script and script.shown_by == commit.shown_by:
        script, commit = replace(script, text=f"{script.text} at {commit.text}"), Phrase()
    item.say("ran", [script, commit])
    item.phrase("", keys.COMMAND, "the command")
    if any(run.value(keys.DIRTY) for run in view.runs):
        item.remarks.append("The code had uncommitted changes.")
    item.remarks.append("Say where the code and data can be had.")
    return item


def _data(view: StudyView) -> Item:
    item = Item("Data", ("NeurIPS 6", "ACL B6", "ML checklist: datasets"), view.runs)
    name = item.phrase("the {} data", keys.DATASET, "the data's name", "and")
    training = item.phrase("{} training examples", keys.TRAIN_EXAMPLES, "the training set's size")
    held_out = item.phrase(
        "{} evaluation examples", keys.EVAL_EXAMPLES, "the evaluation set's size"
    )
    item.say("used", [name, training, held_out])
    item.remarks.append("Say how the splits were made.")
    return item


def _setting(view: StudyView) -> Item:
    questions = ("NeurIPS 6", "ACL C2", "ML checklist: hyperparameters")
    item = Item("Hyperparameters", questions, view.runs)
    batch = item.phrase("a global batch of {}", keys.GLOBAL_BATCH_SIZE)
    steps = item.phrase("{} planned steps", keys.MAX_STEPS)
    phrases = [
        item.phrase("the {} optimizer", keys.OPTIMIZER, "the optimizer"),
        item.phrase("a learning rate of {}", rows.learning_rate, "the learning rate"),
        batch or item.phrase("a batch of {} per device", keys.BATCH_SIZE, "the batch size"),
        steps or item.phrase("an epoch limit of {}", keys.EPOCHS, "the length of training"),
        item.phrase("{} precision", keys.PRECISION),
    ]
    item.say("trained with", phrases)
    if len(view.study.groups) > 1:
        item.sentences.append(f"The logs cover {len(view.study.groups):,} configurations.")
    item.remarks.append("Say how the values were chosen.")
    return item


def _statistics(view: StudyView) -> Item:
    questions = ("NeurIPS 7", "ACL C3", "ML checklist: run counts, spread")
    item = Item("Runs and spread", questions, view.runs)
    sizes = sorted({result.count for g in view.study.groups for result in g.results.values()})
    kinds = {caveat.kind for caveat in view.study.caveats}
    if not sizes:
        item.remarks.append("No run finished with a result.")
    elif sizes == [1]:
        item.sentences.append("Each result comes from a single run, so it has no error bar.")
    else:
        runs = f"{sizes[0]} to {sizes[-1]}" if sizes[1:] else sizes[0]
        item.sentences.append(
            f"We report the mean and the sample standard deviation, not the standard error, "
            f"over {runs} runs per configuration."
        )
    has_several = len({repr(run.value(keys.SEED)) for run in view.runs} - {"None"}) > 1
    item.say("used", [item.phrase(f"seed{'s' * has_several} {{}}", keys.SEED, "the seed", "and")])
    if sizes and (left_out := len(view.study.left_out)):
        item.sentences.append(f"We left out {count(left_out, 'run')} of {len(view.runs):,}.")
    if sizes and sizes[0] < 3:
        item.remarks.append("Three or more seeds per configuration would show the noise.")
    if "repeated-seed" in kinds:
        item.sentences.append("Runs that share a seed were averaged first.")
    if "one-seed" in kinds:
        item.remarks.append("Some repeats never vary the seed.")
    return item


def _compute(view: StudyView) -> Item:
    item = Item("Compute", ("NeurIPS 8", "ACL C1", "ML checklist: runtime, hardware"), view.runs)
    hardware = item.phrase("{}", rows.hardware, "the hardware")
    item.say("ran on", [hardware])
    if any(run.value(keys.WORLD_SIZE) not in (None, 1) for run in view.runs):
        item.say("spread the training over", [item.phrase("{} processes", keys.WORLD_SIZE)])
    size = item.phrase("{} parameters", keys.PARAMETERS, "the model's size")
    memory = item.phrase("at most {} of memory per device", keys.PEAK_MEMORY, "peak memory")
    item.say("used", [replace(size, text=f"a model of {size.text}"), memory])
    item.phrase("", keys.DURATION, "the running time")
    item.sentences += filter(None, [view.compute.sentence])
    item.remarks.append("Add any runs that are not in this report.")
    return item


def _software(view: StudyView) -> Item:
    item = Item("Software", ("NeurIPS 4", "ACL C4", "ML checklist: dependencies"), view.runs)
    libraries = rows.libraries(view.runs)[:6]
    phrases = [
        item.phrase("Python {}", keys.PYTHON, "the Python version"),
        *(item.phrase(f"{key.partition('.')[2]} {{}}", key) for key in libraries),
        item.phrase("CUDA {}", keys.CUDA_RUNTIME),
        item.phrase("the CUDA {} toolkit", keys.CUDA_TOOLKIT),
    ]
    item.say("used", phrases)
    if not all(rows.framework(run).known for run in view.runs):
        item.unknown.append("the framework's version")
    return item


def _reproduced(view: StudyView) -> Item:
    item = Item("Reproducing the results", ("ACM: Results Reproduced",), view.runs)
    for group in view.study.groups:
        has_ended = any(view.runs[i].value(keys.STATUS) == "completed" for i in group.counted)
        metric = next((name for name in view.metrics if name in group.results), None)
        if has_ended and metric:
            result = group.results[metric]
            pick = f"#{group.id}" if len(view.runs) > 1 else ""
            item.sentences.append(
                f"A rerun{pick and ' of ' + group.id} should end with {shorten(metric, 60)} near "
                f"{spread(result.mean, result.deviation)}. To test one against this report, run:"
            )
            item.command = f"auditor diff REPORT{pick} RERUN.log"
            break
    item.remarks.append("This needs a rerun by someone else, and a tolerance stated beforehand.")
    return item
