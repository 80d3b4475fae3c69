"""Learning from some records which words identify someone, and which are facts of the run."""

import re
from collections.abc import Iterable, Iterator

from msgspec import Struct, field, structs

from auditor.model import keys
from auditor.model.fact import Basis, Evidence, Fact, Rival, Value
from auditor.model.run import Run
from auditor.patterns import lazy
from auditor.privacy.clue import Clue, IdentityName, Span
from auditor.privacy.finders import clues_in, labelled, paths, prefixes
from auditor.privacy.placeholders import IdentityKind
from auditor.privacy.vocabulary import (
    COMMON,
    english,
    is_common,
    is_numbered_machine,
    is_public,
    name_words,
    uncommon_words,
    words,
)

_SUBJECTS = (keys.MODEL_NAME, keys.DATASET, keys.SCRIPT, keys.MODULE, keys.SCHEDULER)
_OF_A_SUBJECT = lazy(
    r"(?:^| )(?:models?|arch|architecture|backbone|net|network|encoder|teacher|tokenizer|data"
    r"|datasets?|dataroot|tasks?|env|type|method|algo|algorithm|optimizer|loss|metrics?)"
    r"(?: (?:names?|id|or|paths?|dir|root))*$"
)
_VERSIONED = ("packages.", "env.cuda.", keys.CUDNN, keys.NCCL, keys.DRIVER, keys.ROCM, keys.OS)
_NAME_LENGTHS = range(3, 256)
_FAMILY = lazy(r"(?:config|packages|env\.vars|data\.digests)\.|(?:train|eval|test|system)/|")
_FOUR_PARTS = lazy(r"(?<![\d.])\d++(?:\.\d++){3}")
_OF_SOMEONE = (IdentityKind.USER, IdentityKind.HOST, IdentityKind.OWNER, IdentityKind.FOLDER)
_SHORTEST_STEM = 5


def names_in(text: str) -> list[str]:
    """The users, hosts and accounts that a text certainly names."""
    names = (clue for clue in clues_in(text) if isinstance(clue, IdentityName) and clue.sure)
    return list(dict.fromkeys(name.text for name in names if name.kind is not IdentityKind.COMMIT))


def split_key(text: str) -> tuple[str, str]:
    """A key's family, which must survive masking, and the part that the log chose."""
    rest = _FAMILY.sub("", text, count=1)
    return text.removesuffix(rest), rest


def kind_of(key: str) -> IdentityKind | None:
    """A library's commit is public. That of any other package may be the author's own."""
    if key.startswith("packages."):
        package, _, part = key.removeprefix("packages.").rpartition(".")
        return IdentityKind.COMMIT if part == "commit" and not is_common(package) else None
    return IdentityKind.NAME if key == "config.name" else labelled.kind_of(key)


class Survey(Struct):
    """`stated` holds the names of settings and of what was run, and `jargon` the words of keys."""

    names: dict[str, IdentityName] = field(default_factory=dict)
    spans: dict[str, list[Span]] = field(default_factory=dict)
    stated: set[str] = field(default_factory=set)
    jargon: set[str] = field(default_factory=set)
    versions: set[str] = field(default_factory=set)
    library_commits: set[str] = field(default_factory=set)
    _stated_words: set[str] = field(default_factory=set)
    _subjects: set[str] = field(default_factory=set)
    _keys: set[str] = field(default_factory=set)

    def add(self, run: Run) -> None:
        for key, fact in run.facts.items():
            self._add_fact(key, fact)
        for name in run.series:
            self._add_key(name)
        excerpts = []
        for found in _texts(run):
            self.read(found.text if isinstance(found, Evidence) else split_key(found)[1])
            if isinstance(found, Evidence):
                excerpts.append(found)
        of_curves = [line for curve in run.series.values() for line in curve.evidence]
        subjects = [str(run.value(key)).lower() for key in (keys.MODEL_NAME, keys.DATASET)]
        shared = prefixes.shared_by(excerpts, of_curves)
        self._learn(name for name in shared if name.text.lower() not in subjects)

    def read(self, text: str) -> list[Span]:
        """Learn from a text, and give the stretches of it that identify by their form."""
        if text not in self.spans:
            self.spans[text] = self._learn(clues_in(text))
        return self.spans[text]

    def is_fact(self, word: str) -> bool:
        if word.lower() in self.stated:
            return True
        unknown = uncommon_words(word)
        return bool(unknown) and self._stated_words.issuperset(unknown)

    def is_made_of_facts(self, name: str, kind: IdentityKind | None) -> bool:
        """A script may name its logger and folder after what it runs: `birds-full-mothnet`.

        One such word could be chance, and a lab or a host may well be named after its model.
        """
        if kind not in (IdentityKind.NAME, IdentityKind.FOLDER) or is_numbered_machine(name):
            return False
        rest, found = name.lower(), 0
        for subject in sorted(filter(rest.__contains__, self._subjects), key=len, reverse=True):
            rest, count = re.subn(rf"(?<![^\W_]){re.escape(subject)}(?![^\W_])", "", rest)
            found += bool(count)
        return found > 1 and all(map(is_public, re.findall(r"[^\W_]+", rest)))

    def known(self) -> Iterator[IdentityName]:
        """The names to mask wherever they stand, and their stems: `tarn` of `tarn-gpu07`."""
        names = [name for name in self.names.values() if self._is_telling(name)]
        yield from names
        stems = {
            stem: IdentityName(stem, name.kind, sure=False)
            for name in names
            for stem in words(name.text)
            if name.kind in _OF_SOMEONE and len(words(name.text)) < 4
            if len(stem) >= _SHORTEST_STEM and stem not in self.names
        }
        yield from (stem for stem in stems.values() if self._is_telling(stem))

    def _is_telling(self, name: IdentityName) -> bool:
        folded = name.text.lower()
        if len(folded) not in _NAME_LENGTHS or folded in COMMON:
            return False
        if name.sure:
            return not (name.kind is IdentityKind.COMMIT and folded[:7] in self.library_commits)
        is_ordinary = is_common(folded) and ("/" in folded or len(words(folded)) < 2)
        is_ordinary &= not (name.kind is IdentityKind.HOST and words(folded))
        is_a_fact = self.is_fact(name.text) or self.is_made_of_facts(name.text, name.kind)
        return not (is_ordinary or is_a_fact or folded in english())

    def _learn(self, clues: Iterable[Clue]) -> list[Span]:
        spans = []
        for clue in clues:
            if isinstance(clue, Span):
                spans.append(clue)
                continue
            earlier = self.names.get(clue.text.lower())
            if earlier is None or _certainty(clue) > _certainty(earlier):
                self.names[clue.text.lower()] = clue
        return spans

    def _add_key(self, key: str) -> None:
        if key in self._keys:
            return
        self._keys.add(key)
        rest = split_key(key)[1]
        self.read(rest)
        if key.startswith("data.digests.") or re.search(r"(?:^|\W)/|[\\@]|(?:/.*){3}", rest):
            return  # it holds a path or an address
        self.stated.update(re.split("[./]", rest.lower()), [rest.lower()])
        self.jargon.update(name_words(rest), words(rest))
        if not key.startswith(("config.", "env.")):
            self._stated_words.update(name_words(rest), words(rest))

    def _add_fact(self, key: str, fact: Fact) -> None:
        self._add_key(key)
        statements: list[Fact | Rival] = [fact, *fact.rivals]
        for statement in statements:
            for setting, text in strings(key, statement.value):
                self._add_value(setting, text, statement.basis)

    def _add_value(self, key: str, text: str, basis: Basis) -> None:
        if key == keys.NAMES:
            self._learn([] if is_common(text) else [IdentityName(text, IdentityKind.USER)])
        elif kind := kind_of(key):
            self._learn(labelled.in_value(kind, text))
        elif key.startswith("packages.") and key.endswith(".commit"):
            self.library_commits.add(text[:7])
        if key.startswith(_VERSIONED) or "version" in key.lower():
            self.versions.update(_FOUR_PARTS.findall(text))
        if basis is not Basis.INFERRED and _names_a_subject(key):
            product = (paths.product_in(text) or "").lower()
            self.stated.add(product)
            self._subjects.update([product] if words(product) else [])


def _names_a_subject(key: str) -> bool:
    if key in _SUBJECTS:
        return True
    is_setting = key.startswith("config.") and kind_of(key) in (None, IdentityKind.OWNER)
    return is_setting and _OF_A_SUBJECT.search(" ".join(name_words(key[-120:]))) is not None


def _texts(value: object) -> Iterator[str | Evidence]:
    """Every text and excerpt in any field of a record."""
    if isinstance(value, str | Evidence):
        yield value
        return
    if isinstance(value, Struct):
        value = structs.astuple(value)
    elif isinstance(value, dict):
        value = (*value, *value.values())
    if isinstance(value, list | tuple):
        for item in value:
            yield from _texts(item)


def settings_of(key: str, items: list[Value]) -> Iterator[tuple[str, Value]]:
    """A list's items, each with its setting: the list's own, or the flag that stands before it."""
    setting = key
    for item in items:
        is_flag = isinstance(item, str) and item.startswith("--") and "=" not in item
        yield key if is_flag else setting, item
        setting = f"config.{str(item)[2:]}" if is_flag else key


def strings(key: str, value: Value) -> Iterator[tuple[str, str]]:
    """Every text in a value, with the name of the setting that holds it."""
    if isinstance(value, str):
        yield key, value
    elif isinstance(value, list):
        for setting, item in settings_of(key, value):
            yield from strings(setting, item)
    elif isinstance(value, dict):
        for name, item in value.items():
            yield from strings(f"{key}.{name}", item)


def _certainty(name: IdentityName) -> tuple[bool, bool]:
    return name.sure, name.kind not in (IdentityKind.NAME, IdentityKind.FOLDER)
