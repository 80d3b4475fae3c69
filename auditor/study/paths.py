"""What the paths of runs say: which of their parts count repeats, and which name an experiment."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise, takewhile

from auditor.errors import AuditorError
from auditor.model.fact import Value
from auditor.patterns import lazy

REPEAT, IDENTIFIER = "\x01", "\x02"

_IDENTIFIERS = lazy(
    r"""events\.out\.tfevents[^/]*
    | (?<![\da-z])[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}
    | (?<=run-)\d{8}_\d{6}-[\da-z]{8}
    | (?<!\d)20\d\d([-_.]?)[01]\d\1[0-3]\d
      (?:[-_T /]{1,2}[0-2]\d(?:[-_:.h]?[0-5]\dm?){1,2}(?:[._]\d{3,6})?)?(?!\d)
    | (?:(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)-?\d\d|(?<!\d)[01]\d-?[0-3]\d)
      (?:-20\d\d)?[-_]\d\d[-_:]\d\d[-_:]\d\d
    | (?<![\d.])(?!\d+000(?!\d))\d{6,}(?!\d)
    | (?<![\da-z])(?=[a-f]*\d)(?=\d*[a-f])(?!\d+e\d\d?\b)[\da-f]{7,}(?![\da-z])
    | (?<!\d)\d\d?:\d\d:\d\d(?:\.\d+)?
    | (?<![a-z])(?:version_|slurm[-_]|job[-_]?|pid[-_]?)\d+""",
    re.VERBOSE | re.IGNORECASE,
)
_REPEATS = lazy(
    r"""(?:seeds?|fold)[-_=/ ]?\d+ | (?<![a-z])(?:sd|cv)[-_=]?\d+
    | (?<![a-z])(?:(?:re)?run|trial|rep|repeat|repetition|replicate)[-_= ]?0*\d\d?(?!\.?\d)""",
    re.VERBOSE | re.IGNORECASE,
)
_RERUN = lazy(r"[-_.]re-?run\d*(?![a-z])", re.IGNORECASE)
_REPEAT_FIELD = lazy(
    r"(?:.*_)?(?:seed|k?fold|run|trial|rep|repeat)(?:_?(?:id|idx|index|no|number))?", re.IGNORECASE
)
_MARK = lazy(rf"[-_. ]?(?:(?<![^\W_])s)?[{REPEAT}{IDENTIFIER}]")
_NUMBER = lazy(r"(\d+(?:\.\d+)?)")
_COMPRESSED = lazy(r"\.(?:gz|bz2|xz|zst)$")
_WORD = lazy(r"(?:[^\W_]|(?<=\d)\.(?=\d)|(?<=\de)-(?=\d)|\+)+")
# Numbers that are hardly ever anything but a seed.
_USUAL_SEEDS = {"42", "1234", "1337", "3407", "12345"}


def counts_repeats(field: str) -> bool:
    return bool(_REPEAT_FIELD.fullmatch(field.rpartition(".")[2]))


def file_of(path: str) -> str:
    """Without the `#2` that picks one of a file's runs."""
    return re.sub(r"#\d+$", "", path)


@lru_cache(8192)
def scrubbed(text: str) -> str:
    """With a mark in place of each seed, fold, time and id."""
    return _REPEATS.sub(REPEAT, _IDENTIFIERS.sub(IDENTIFIER, _RERUN.sub("", text)))


def without_seed(text: str, seed: Value) -> str:
    """A setting such as `bert_s7` only follows the run's seed."""
    if isinstance(seed, int) and f"s{seed}" in text:
        text = re.sub(rf"(?<![^\W_])s{seed}(?!\d)", REPEAT, text)
    return scrubbed(text)


def words_in(text: str) -> list[str]:
    return _WORD.findall(text)


def without_suffix(path: str) -> str:
    return re.sub(r"\.[A-Za-z]\w{0,5}$", "", _COMPRESSED.sub("", file_of(path)))


def telling_words(namings: Sequence[str]) -> list[str]:
    """For each naming, its words that not all have, each from the first part that has it."""
    bare = (re.sub(rf"(?<![^\W_])s(?={REPEAT})", "", without_suffix(name)) for name in namings)
    split = [[words_in(part) for part in name.split("/")] for name in bare]
    # A folder that holds every run says nothing, though some of its files may bear its name.
    above = takewhile(lambda level: level.count(level[0]) == len(level), zip(*split, strict=False))
    depth = len(list(above))
    split = [parts[depth:] for parts in split]
    held = [{word for part in parts for word in part} for parts in split]
    shared = set.intersection(*held) if held else set()
    found = []
    for parts in split:
        kept: list[str] = []
        for part in parts:
            # A bare number keeps the word before it, as in VGG_16.
            counted = {
                word for word, after in pairwise(part) if after.isdigit() and after not in shared
            }
            own = [
                word for word in part if word not in shared or (word in counted and word.isalpha())
            ]
            said = {word.lower() for word in kept}
            if said <= {word.lower() for word in own}:
                kept = own
            elif not said >= {word.lower() for word in own}:
                kept += [word for word in own if word.isdigit() or word.lower() not in said]
        found.append(" ".join(kept))
    return found


def short_names(namings: Sequence[str]) -> list[str]:
    """Each naming as a name to show, with only as many folders as tell it from the others."""
    split = {
        name: [part for each in without_suffix(name).split("/") if (part := _unmarked(each))]
        for name in namings
    }
    distinct = {tuple(parts) for parts in split.values()}
    depths = range(1, max(map(len, distinct)) + 2)
    depth = next(n for n in depths if len({parts[-n:] for parts in distinct}) == len(distinct))
    return ["/".join(split[name][-depth:]) for name in namings]


def _unmarked(part: str) -> str:
    return _MARK.sub("", part).strip("-_. ")


def namings(paths: Sequence[str], seeds: Sequence[Value], designs: Sequence[object]) -> list[str]:
    """Each path, less what only tells repeats apart. Equal `designs` have equal settings.

    Paths that differ in their numbers alone are a family, and each of its numbers is a field.
    """
    parts = [_NUMBER.split(scrubbed(_COMPRESSED.sub("", file_of(path)))) for path in paths]
    families = defaultdict(list)
    for index, split in enumerate(parts):
        families[tuple(split[::2])].append(index)
    for words, members in families.items():
        varying = [
            at for at in range(1, 2 * len(words) - 1, 2) if len({parts[i][at] for i in members}) > 1
        ]
        seeded = [index for index in members if seeds[index] is not None]
        found = [
            at for at in varying if seeded and all(_is_seed(parts[i][at], seeds[i]) for i in seeded)
        ]
        if varying and not found and REPEAT not in "".join(words):
            found = [
                at
                for at in varying
                if not seeded and _look_like_seeds({parts[i][at] for i in members})
            ][-1:]
            if not found:
                _mark_counts(parts, members, varying[-1], seeds, designs)
        for index in members:
            for at in found:
                parts[index][at] = REPEAT
    return ["".join(split) for split in parts]


def _is_seed(number: str, seed: Value) -> bool:
    return number.isdigit() and str(int(number)) == str(seed)


def _look_like_seeds(numbers: set[str]) -> bool:
    """A usual seed among whole numbers that are no sweep in even strides."""
    if not (_USUAL_SEEDS & numbers and all(map(str.isdigit, numbers))):
        return False
    strides = {high - low for low, high in pairwise(sorted(map(int, numbers)))}
    return len(numbers) < 4 or len(strides) > 1 or strides == {1}


def _mark_counts(
    parts: list[list[str]],
    members: Sequence[int],
    at: int,
    seeds: Sequence[Value],
    designs: Sequence[object],
) -> None:
    """A last number that goes 1, 2, 3 counts repeats, if the logs show that no setting follows."""
    alike = defaultdict(list)
    for index in members:
        if designs[index] and parts[index][at].isdigit():
            alike[designs[index], *parts[index][:at], *parts[index][at + 1 :]].append(index)
    for same in alike.values():
        numbers = sorted({int(parts[index][at]) for index in same})
        before = parts[same[0]][at - 1]
        shown = [repr(seeds[index]) for index in same if seeds[index] is not None]
        if shown:
            is_a_count = len(set(shown)) == len(same) > 1 and not re.search(r"(?i)\bv$|_v$", before)
        else:
            is_a_count = len(numbers) > 2 and numbers[0] <= 1 and not before[-1:].isalpha()
        if is_a_count and numbers[-1] - numbers[0] == len(numbers) - 1:
            for index in same:
                parts[index][at] = REPEAT


@dataclass(frozen=True)
class Pattern:
    """A `--path`, such as `runs/{method}/seed{seed}.log`. It is matched at the end of a path."""

    text: str
    regex: re.Pattern[str]

    @classmethod
    def of(cls, text: str) -> "Pattern":
        pieces, seen = [], set()
        for piece in re.split(r"(\{[^{}]*\}|\*\*/|\*+)", text.removeprefix("./")):
            name = piece[1:-1]
            if piece.startswith("*"):
                pieces.append("(?:.*/)?" if piece == "**/" else "[^/]*")
            elif not re.search("[{}]", piece):
                pieces.append(re.escape(piece))
            elif not (name.isidentifier() and piece == f"{{{name}}}"):
                raise AuditorError(f"--path {text}: a field is one word in braces, like {{method}}")
            else:
                pieces.append(f"(?P={name})" if name in seen else f"(?P<{name}>[^/]+?)")
                seen.add(name)
        return cls(text, re.compile(f"(?:^|/){''.join(pieces)}/?$"))

    def fields(self, paths: Sequence[str]) -> list[dict[str, str] | None]:
        """None for a path that does not fit. At least one must."""
        found = [self.regex.search(file_of(path)) for path in paths]
        if not any(found):
            raise AuditorError(
                f"--path {self.text} fits none of the runs; their paths are like {suggested(paths)}"
            )
        return [each and each.groupdict() for each in found]


def suggested(paths: Sequence[str]) -> str:
    """A `--path` with a field for each part of the paths that varies."""
    files = list(dict.fromkeys(map(file_of, paths)))
    split = [re.split(r"(/)", path) for path in files]
    depth = min(map(len, split))
    pieces, count = [], 0
    for level in zip(*(parts[-depth:] for parts in split), strict=True):
        finer = [re.split(r"([_,=]|(?<!\de)-|\.(?=[A-Za-z]\w*$))", part) for part in level]
        is_regular = len({(len(words), *words[1::2]) for words in finer}) == 1
        for values in zip(*finer, strict=True) if is_regular else [level]:
            if len(set(values)) == 1:
                pieces.append(values[0].replace("{", "*").replace("}", "*"))
            elif len({scrubbed(value) for value in values}) == 1 or _follows_a_repeat_word(pieces):
                pieces.append("*")
            else:
                count += 1
                ending = re.search(r"\.[A-Za-z]\w*$", values[0])
                shared = ending[0] if ending and all(v.endswith(ending[0]) for v in values) else ""
                pieces.append(f"{{part{count}}}{shared}")
    return "".join(pieces)


def _follows_a_repeat_word(pieces: Sequence[str]) -> bool:
    return len(pieces) > 1 and pieces[-1] != "/" and counts_repeats(pieces[-2])
