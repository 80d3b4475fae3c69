"""Replacing identity in records, and in anything made from them, with stable placeholders."""

import dataclasses
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum
from typing import Any, TypeVar

from msgspec import Struct, structs

from auditor.model import keys
from auditor.model.catalogue.lookup import CATALOGUE
from auditor.model.fact import Fact, Value
from auditor.model.run import Run
from auditor.patterns import lazy
from auditor.privacy.clue import IdentityName, Span
from auditor.privacy.finders import labelled
from auditor.privacy.names import NameFinder
from auditor.privacy.placeholders import PLACEHOLDER, IdentityKind, placeholder
from auditor.privacy.survey import Survey, kind_of, settings_of, split_key
from auditor.privacy.unfamiliar import without_unfamiliar, words_in
from auditor.privacy.unusual import unusual_words
from auditor.privacy.vocabulary import english, is_common

T = TypeVar("T")

_HEX = lazy(r"(?<![\da-f])[\da-f]{7,64}+")
_FIXED_FIELDS = {"sha256", "axis", "rule", "better"}


class Masker:
    """Learns names from `runs`, then masks them everywhere. `hide` and `show` adjust that.

    With `keep_identity`, only the words in `hide` are masked.
    """

    def __init__(
        self,
        runs: Iterable[Run],
        hide: Iterable[str] = (),
        show: Iterable[str] = (),
        keep_identity: bool = False,
    ) -> None:
        self.masked: dict[str, str] = {}
        self._automatic = not keep_identity
        shown = [word.strip().lower() for word in show]
        self._shown = {part for word in shown for part in (word, *word.split("/"))}
        self._shown_folders = [word for word in shown if "/" in word]
        self._survey = Survey()
        for run in runs if self._automatic else ():
            self._survey.add(run)
        self._of_records = list(self._survey.spans)
        hidden = [IdentityName(word.strip(), IdentityKind.WORD) for word in hide if word.strip()]
        learnt = [name for name in self._survey.known() if not self._is_shown(name.text)]
        self._idle = keep_identity and not hidden
        self._names = NameFinder([*hidden, *learnt])
        self._sure = NameFinder(name for name in (*hidden, *learnt) if _is_checkable(name))
        self._commits = {name.text[:7] for name in learnt if name.kind is IdentityKind.COMMIT}
        self._placeholders: dict[tuple[IdentityKind, str], str] = {}
        self._counts: Counter[IdentityKind] = Counter()
        self._done: dict[str, str] = {}
        self._facts: dict[tuple[str, int], tuple[Fact, Fact]] = {}
        # A record from an anonymous report already uses some numbers.
        self._taken = {found for text in self._survey.spans for found in PLACEHOLDER.findall(text)}

    def mask(self, value: T) -> T:
        """A copy of a text, record, audit or any nesting of them, free of identity."""
        return value if self._idle else self._walk(value)

    def mask_lines(self, lines: Sequence[str]) -> list[str]:
        """Lines of the logs, for a report whose records have been masked.

        They lose all that the records lost, all that they give away themselves, and every
        unfamiliar word that the records do not show. The records stay as they are.
        """
        if not self._automatic:
            return self.mask(list(lines))
        shown = {word for text in self._masked_records() for word in words_in(text)}
        shown.update(word for each in self._shown for word in words_in(each))
        masked = [self._text(line) for line in lines]
        learnt = [name for name in self._survey.known() if not self._is_shown(name.text)]
        lost = [IdentityName(text, kind, sure=False) for kind, text in self._placeholders]
        # Masking a word that the records show would only tell what its placeholder stands for.
        hidden = (name for name in (*learnt, *lost) if not is_common(name.text) or name.sure)
        names = NameFinder(name for name in hidden if name.sure or {*words_in(name.text)} - shown)
        return [without_unfamiliar(self._without_names(line, names), shown) for line in masked]

    def leftovers(self, text: str) -> set[str]:
        """The names, of those that certainly identify, which stand in a text."""
        return {name.text for _, _, name in self._sure.find(PLACEHOLDER.sub(" ", text))}

    def unusual(self) -> tuple[str, ...]:
        """The words of the masked records that may yet identify someone, the likeliest first."""
        suspects = {
            text
            for text, name in self._survey.names.items()
            if not self._is_allowed(text, name.kind)
        }
        found = unusual_words(self._masked_records(), self._survey.jargon, suspects)
        return tuple(word for word in found if not self._is_shown(word))

    def _masked_records(self) -> Iterator[str]:
        return (self._done[text] for text in self._of_records if text in self._done)

    def _walk(self, value: Any) -> Any:
        if isinstance(value, str):
            return value if isinstance(value, Enum) else self._text(value)
        if isinstance(value, tuple) and hasattr(value, "_fields"):
            return type(value)(*map(self._walk, value))
        if isinstance(value, list | tuple):
            return type(value)(map(self._walk, value))
        if isinstance(value, dict):
            return {
                self._walk(key): self._fact(key, item)
                if isinstance(item, Fact)
                else self._walk(item)
                for key, item in value.items()
                if key != keys.NAMES
            }
        if isinstance(value, Struct):
            return structs.replace(value, **self._fields(value, value.__struct_fields__))
        if dataclasses.is_dataclass(value) and not isinstance(value, type):
            names = [field.name for field in dataclasses.fields(value) if field.init]
            return dataclasses.replace(value, **self._fields(value, names))
        return value

    def _fields(self, value: object, names: Iterable[str]) -> dict[str, Any]:
        return {
            name: self._walk(getattr(value, name)) for name in names if name not in _FIXED_FIELDS
        }

    def _fact(self, key: str, fact: Fact) -> Fact:
        """Very many runs share their facts, and so do the copies. Holding one keeps its id."""
        if (key, id(fact)) not in self._facts:
            self._facts[key, id(fact)] = fact, self._masked_fact(key, fact)
        return self._facts[key, id(fact)][1]

    def _masked_fact(self, key: str, fact: Fact) -> Fact:
        rivals = tuple(
            structs.replace(
                rival, value=self._value(key, rival.value), evidence=self._walk(rival.evidence)
            )
            for rival in fact.rivals
        )
        value = self._value(key, fact.value)
        return Fact(value, fact.basis, self._walk(fact.evidence), rivals, self._walk(fact.settings))

    def _value(self, key: str, value: Value) -> Value:
        if isinstance(value, list):
            return [self._value(setting, item) for setting, item in settings_of(key, value)]
        if isinstance(value, dict):
            return {self._text(name): self._value(f"{key}.{name}", v) for name, v in value.items()}
        if not isinstance(value, str) or key == keys.STATUS:
            return value
        if self._automatic and (kind := kind_of(key)):
            spans = [clue for clue in labelled.in_value(kind, value) if isinstance(clue, Span)]
            if spans:
                return self._replace(value, [*self._survey.read(value), *spans])
        return self._text(value)

    def _text(self, text: str) -> str:
        if text in CATALOGUE:
            return text
        if text not in self._done:
            family, rest = split_key(text)
            spans = self._survey.read(rest) if self._automatic else []
            self._done[text] = family + self._replace(rest, spans)
        return self._done[text]

    def _replace(self, text: str, spans: list[Span]) -> str:
        """Replace the spans, then names in what is left. The first and longest span wins."""
        pieces, position = [], 0
        private = [s for s in spans if not (s.word and self._is_allowed(s.word, s.kind))]
        ordered = sorted([*private, *self._commits_in(text)], key=lambda s: (s.start, -s.end))
        for start, end, kind, _ in ordered:
            if end <= position:
                continue
            start = max(start, position)
            found = text[start:end]
            is_version = kind is IdentityKind.IP and found in self._survey.versions
            pieces.append(self._without_names(text[position:start]))
            if (
                kind is None
                or is_version
                or self._is_shown(found)
                or self._is_in_shown_folder(text, start)
            ):
                pieces.append(self._without_names(found))
            else:
                pieces.append(self._placeholder(kind, found))
            position = end
        return "".join([*pieces, self._without_names(text[position:])])

    def _commits_in(self, text: str) -> Iterator[Span]:
        for match in _HEX.finditer(text) if self._commits else ():
            if match[0][:7] in self._commits:
                yield Span(*match.span(), IdentityKind.COMMIT)

    def _without_names(self, text: str, names: NameFinder | None = None) -> str:
        pieces, position = [], 0
        blanked = PLACEHOLDER.sub(lambda match: " " * len(match[0]), text)
        for start, end, name in (names or self._names).find(blanked):
            pieces += [text[position:start], self._placeholder(name.kind, name.text)]
            position = end
        return "".join([*pieces, text[position:]])

    def _is_in_shown_folder(self, text: str, start: int) -> bool:
        for folder in self._shown_folders:
            at = text.lower().rfind(folder, 0, start + len(folder))
            if at >= 0 and not re.search(r"[\s,:;'\"]", text[at + len(folder) : start]):
                return True
        return False

    def _is_allowed(self, word: str, kind: IdentityKind | None) -> bool:
        is_a_fact = self._survey.is_fact(word) or self._survey.is_made_of_facts(word, kind)
        return is_a_fact or self._is_shown(word)

    def _is_shown(self, text: str) -> bool:
        return text.lower() in self._shown

    def _placeholder(self, kind: IdentityKind, original: str) -> str:
        identity = kind, original[:7] if kind is IdentityKind.COMMIT else original
        while identity not in self._placeholders:
            self._counts[kind] += 1
            if (candidate := placeholder(kind, self._counts[kind])) not in self._taken:
                self._placeholders[identity] = candidate
                self.masked[candidate] = original
        return self._placeholders[identity]


def _is_checkable(name: IdentityName) -> bool:
    """A host called `g12` is masked, but cannot be told from a report's own label G12.

    Nor can a logger's name that is plain English be told from a report's own wording.
    """
    if name.kind is IdentityKind.NAME and name.text.lower() in english():
        return False
    return name.sure and sum(map(str.isalpha, name.text)) > 2
