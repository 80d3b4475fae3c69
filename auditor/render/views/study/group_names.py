"""Naming groups by what sets them apart: their settings, or the words of their paths."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from pathlib import PurePath

from auditor.model import keys
from auditor.model.fact import Basis, Value
from auditor.model.run import Run
from auditor.render.text.wording import literal, shorten
from auditor.study.groups import fewest_that_tell_apart
from auditor.study.paths import without_suffix
from auditor.study.summary import Study

_SPELT_OUT = 3
_LONG = 36


def group_names(runs: Sequence[Run], study: Study) -> dict[str, str]:
    """By a few settings, else by the words of the paths, else by model and data if that is shorter.

    The last two add any setting that is still needed.
    """
    if len(study.groups) == 1:
        return {study.groups[0].id: "all runs"}
    columns = _columns(runs, study)
    spellings = _spellings(runs, list(columns))
    leads = [runs[group.runs[0]] for group in study.groups]

    def spelt(position: int, chosen: Iterable[str]) -> list[str]:
        stated = ((key, columns[key][position]) for key in chosen)
        return [f"{spellings[key]}={_brief(text)}" for key, text in stated if text]

    def completed(stems: Sequence[str]) -> list[str]:
        needed = _still_needed(stems, columns)
        names = [" ".join([stem, *spelt(at, needed[stem])]) for at, stem in enumerate(stems)]
        # The runs of one log go by their numbers, if their settings would make long names.
        numbered = _numbered(stems, leads)
        uses = Counter(numbered)
        wordy = {stem for stem, name in zip(stems, names, strict=True) if len(name) > _LONG}
        for at, stem in enumerate(stems):
            if stem and stem in wordy and uses[numbered[at]] == 1:
                names[at] = numbered[at]
        return _numbered([name.strip() for name in names], leads)

    departures = _departures(columns, [len(group.runs) for group in study.groups])
    names = [" ".join(spelt(at, chosen)) or "base" for at, chosen in enumerate(departures)]
    have_own_words = len({group.naming for group in study.groups} - {""}) == len(names)
    is_long = max(map(len, departures)) > _SPELT_OUT or (have_own_words and _width(names) > _LONG)
    if len(set(names)) < len(names) or is_long:
        names = completed([group.naming for group in study.groups])
        subjects = [_subject(run, study.varying) for run in leads]
        if _width(names) > _LONG and all(subjects):
            others = completed(subjects)
            names = min(names, others, key=_width) if len(set(others)) == len(others) else names
    uses = Counter(names)
    return {
        group.id: name if name and uses[name] == 1 else run.name
        for group, name, run in zip(study.groups, names, leads, strict=True)
    }


def _width(names: Sequence[str]) -> int:
    return max(map(len, names))


def _subject(run: Run, varying: Sequence[str]) -> str:
    """The model and the data, of those that vary, without their folders."""
    values = (run.value(key) for key in (keys.MODEL_NAME, keys.DATASET) if key in varying)
    return " ".join(without_suffix(PurePath(str(value)).name) for value in values if value)


def _still_needed(stems: Sequence[str], columns: dict[str, list[str]]) -> dict[str, list[str]]:
    """For each stem, the settings that tell its groups apart. All stems draw on the same few."""
    briefest_first = sorted(columns, key=lambda key: _width(columns[key]))
    chosen = fewest_that_tell_apart(
        {k: [*map(repr, zip(stems, columns[k], strict=True))] for k in briefest_first}
    )
    values = defaultdict(set)
    for key in chosen:
        for stem, text in zip(stems, columns[key], strict=True):
            values[stem, key].add(text)
    ordered = [key for key in columns if key in chosen]
    return {stem: [key for key in ordered if len(values[stem, key]) > 1] for stem in stems}


def _numbered(names: Sequence[str], leads: Sequence[Run]) -> list[str]:
    """A name that several groups have takes the number of the run within its log."""
    uses = Counter(names)
    return [
        f"{name} #{number}" if name and uses[name] > 1 and (number := run.value(keys.RUN)) else name
        for name, run in zip(names, leads, strict=True)
    ]


def _brief(text: str) -> str:
    """Long paths differ at their ends."""
    return "…" + text[-31:] if "/" in text and len(text) > 32 else shorten(text, 32)


def _departures(columns: dict[str, list[str]], sizes: list[int]) -> list[list[str]]:
    """In a grid a name gives every axis; in a wider sweep, only what departs from the norm."""
    norms = {key: _norm(column, sizes) for key, column in columns.items()}
    return [
        [key for key, column in columns.items() if len(columns) <= 2 or column[at] != norms[key]]
        for at in range(len(sizes))
    ]


def _columns(runs: Sequence[Run], study: Study) -> dict[str, list[str]]:
    """Each group's value by setting, less the settings that only follow another."""
    columns = {}
    splits: set[tuple[int, ...]] = set()
    inferred = {key: _is_inferred(runs, key) for key in study.varying}
    for key in sorted(study.varying, key=inferred.__getitem__):
        column = [
            next((_text(runs[i].value(key)) for i in group.runs if key in runs[i].facts), "")
            for group in study.groups
        ]
        order = {text: rank for rank, text in enumerate(dict.fromkeys(column))}
        split = tuple(order[text] for text in column)
        tells_nothing_new = inferred[key] and len(set(zip(*splits, split, strict=True))) == len(
            set(zip(*splits, strict=True))
        )
        if split not in splits and not tells_nothing_new:
            splits.add(split)
            columns[key] = column
    return columns


def _text(value: Value) -> str:
    return literal(value).removesuffix(".0") if isinstance(value, float) else literal(value)


def _is_inferred(runs: Sequence[Run], key: str) -> bool:
    """Whether the fact is worked out, as a global batch is, and not a setting of its own."""
    fact = next((run.facts[key] for run in runs if key in run.facts), None)
    is_own = key.startswith("config.") or (fact is not None and bool(fact.settings))
    return fact is None or fact.basis is Basis.INFERRED or not is_own


def _norm(column: list[str], sizes: list[int]) -> str | None:
    """The value of most groups, or failing that of most runs."""
    groups, runs = Counter(column), Counter[str]()
    for text, size in zip(column, sizes, strict=True):
        runs[text] += size
    ranked = sorted(((groups[text], runs[text], text) for text in groups), reverse=True)
    return None if ranked[1:] and ranked[0][:2] == ranked[1][:2] else ranked[0][2]


def _spellings(runs: Sequence[Run], chosen: list[str]) -> dict[str, str]:
    full = {}
    for key in chosen:
        settings = next((run.facts[key].settings for run in runs if key in run.facts), ())
        full[key] = (settings[0] if settings else key).removeprefix("config.")
    short = {key: name.rpartition(".")[2] for key, name in full.items()}
    uses = Counter(short.values())
    return {k: name if uses[name] == 1 and name != "name" else full[k] for k, name in short.items()}
