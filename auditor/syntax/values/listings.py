"""Settings printed one to a line: YAML, YACS, Rich trees, config files, leaders and bullets.

A YAML parser is no help, because these are only YAML in looks and are often cut or interleaved.
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from msgspec import Struct

from auditor.lexicon.setting_names import is_sure
from auditor.logtext.line import Line
from auditor.model import limits
from auditor.model.fact import Value
from auditor.patterns import lazy
from auditor.syntax.extents import Watch
from auditor.syntax.values import literals, pairs
from auditor.syntax.values.literals import NamedValue

_BULLET = (
    r"[*|]|-{1,3}|[-=#]{0,4}>{1,3}|\[[*+]\]|\d\d?\.|\(\d{1,3}\):(?= \w+ = )|[^\w\x00-\x7f│]{1,4}+"
)
_LEAD = (
    rf"(?P<lead>[ \t│├└─┣┗━┃]{{0,200}}+(?:(?:{_BULLET}) {{1,3}}(?=\S)|--|\[[A-Za-z]{{2,12}}\] "
    r"|Overriding: |wandb: \t)?)"
)
_TYPE = r"int|float|str|bool|list|dict|tuple|NoneType"
_NAME = (
    r"(?:[\"'`]|\*\*|\[(?=[a-z_]+\]:))?"
    r"(?P<name>[^\W\d][\w./-]{0,100}?(?=\.{4}|[^\w./-])"
    r"(?: (?!\.\.|--|\((?:int|float|str|bool))[\w/()-][\w./()-]{0,30}+){0,4}?)"
    rf"(?:[\"'`\]]|\*\*| \((?:{_TYPE})\)| / [a-z]{{0,9}}[^\x00-\x7f][^\s:=]{{0,40}}+)?"
)
_SIGN = (
    r"(?:[ \t]{0,80}+(?::(?=[\s\[]|$)|(?<= ):|:(?=[-\w.]+(?:$| +\())|：|[-=]{1,3}>|=(?!=)|[|│] )"
    r"| - (?=[\d.e-]+$)| ?\.{2,}+ |\.{4,}+| -{3,}+ |(?: {2,}+|\t)(?=[\d.e-]+$))"
    rf"(?: *(?:{_TYPE}) +[=|│] )?"
)
_ENTRY = lazy(rf"{_LEAD}{_NAME}{_SIGN}\s*+(?P<value>.*)")
# Without a sign, only names as code spells them count, as in `batch_size 8` and `--epochs 5`.
_UNSIGNED = lazy(
    r"(?P<lead> {0,8})(?P<flag>--)?"
    r"(?:(?:args|opt|cfg|config)\.)?(?P<name>[a-z][A-Za-z\d_-]{1,60}+|[A-Z][A-Z\d_]{3,60}+|Epochs|Seed)"
    r"(?P<gap>\t\s*+| ++)"
    r"(?P<value>(?!\d+\.\d+\.\d|object$|\w+t64$)[^\s:=]++|\[.*\])$"
)
# Between such lines any name will do, but no heading or message such as `model loaded`.
_SPACED = lazy(
    r"(?P<lead>)(?!(?:epoch|step|iter|(?:load|start|us|build|creat|train|sav|read)ing) )"
    r"(?P<name>[a-z]\w{0,60}+) (?P<value>[^\s:=]++(?<!ed)(?<!ing)(?<!\.)|[(\[{].*[)\]}])$"
)
_MOST_SPACED = 8
_TUPLE = lazy(r"(?P<lead> {0,8})\[?\('(?P<name>[a-z]\w{0,60}+)', (?P<value>[^()]*)\)[,\]]?$")
_BRACKETED = lazy(r"(?P<lead>)\[(?P<name>[A-Za-z]\w{0,60}+): (?P<value>[^\[\]]++|\[[^:]*\])\]$")
_ITEM = lazy(r"(?P<lead>[ \t│]{0,200}+)- +(?P<value>.*)")
_BRANCH = lazy(r"(?P<lead>[ │]{0,200}+[├└]── )(?P<value>.*)")
_NO_VALUE = lazy(r"\[(?:NO|YES|OKAY|FAIL)\]|installed \.\.")
LONE_LOSS = lazy(r"(?i:(?:\w+[ _/])?loss) ?[:=] *\d+\.\d+$")
_ANOTHER_KIND = lazy(rf"(?:Namespace|Arguments)\(|^{LONE_LOSS.pattern}")
_A_PAIR = lazy(r"[^\W\d]\d{0,9}+ ?[:：=]")
_ENDS_A_PHRASE = lazy(r"(?<=[a-z]{3} )[a-z]+: ")
_FILLER = lazy(r"[\s│\])]*+,?$|\s*#")
_PROSE = lazy(
    r"(?i)(?:[a-z]*(?:warning|error|exception)|usage|hint|fatal|srun|https?"
    r"|(?:loading|saving|using|creating|running|downloading|found|please|if|for|the|see) .*"
    r"|else|try|finally|except.*|(?:def|class|with|while|elif|return) .*)$"
)
# These open a message, but as a switch or a section they are settings.
_LEVELS = ("note", "info", "debug", "wandb")
_A_SWITCH = ("true", "false", "none", "null", "0", "1")


class _Parent(Struct):
    indent: int
    name: str
    at: int
    items: list[Value]
    filled: bool = False
    branch: bool = False


@lru_cache(4096)
def entry_of(text: str) -> re.Match[str] | None:
    match = _ENTRY.match(text) or _TUPLE.match(text) or _BRACKETED.match(text) or _unsigned(text)
    if not match or _PROSE.match(match["name"]):
        return None
    name, value = match["name"], match["value"].partition(" # ")[0]
    is_a_section = not value and (match["lead"] or name.isupper())
    if name.lower() in _LEVELS and not (is_a_section or value.lower() in _A_SWITCH):
        return None
    # In `Created model with depth=4`, only the last word is a name.
    in_a_sentence = " " in name and re.match(r"=\S", text[match.end("name") :])
    prose = len(value.split()) > 9 and value[0] not in "[({'\"" and "(" not in value[:30]
    return None if prose or in_a_sentence or _NO_VALUE.match(value) else match


def _unsigned(text: str) -> re.Match[str] | None:
    match = _UNSIGNED.match(text)
    if not match or match["flag"]:
        return match
    name, gap = match["name"], match["gap"]
    is_plain = (
        gap not in (" ", "  ") or "_" in name or (is_sure(name) and match["value"][0].isdigit())
    )
    return match if is_plain and "-" not in name else None


def opens(text: str) -> bool:
    return bool(_BRANCH.match(text) or entry_of(text))


def extent(first: Line) -> Watch:
    """Entries, list items, closing brackets, and the rest of a value that is still open."""
    depth = max(0, literals.unclosed(first.text)) if not first.text.endswith(":[") else 0
    patience = _MOST_SPACED if _unsigned(first.text) else 0
    unsure = 0
    while True:
        line = yield True
        text = line.text
        inside = depth > 0 and (text[:1].isspace() or text[:1] in "'\")]}")
        if not inside and (line.is_metrics or _ANOTHER_KIND.search(text)):
            return False
        if inside or opens(text) or _ITEM.match(text):
            unsure = 0
        elif not _FILLER.match(text):
            unsure += 1
            if unsure > patience or not _SPACED.match(text):
                return False
        if not text.endswith(":["):
            depth = max(0, (depth if inside else 0) + literals.unclosed(text))


def read(lines: Sequence[Line]) -> Iterator[NamedValue]:
    """Entries whose `at` is an offset in the joined lines."""
    text = "\n".join(line.text for line in lines)
    parents: list[_Parent] = []
    at = done = 0
    last = next((line.number for line in reversed(lines) if entry_of(line.text)), 0)
    for line in lines:
        start, at = at, at + len(line.text) + 1
        if start < done or _FILLER.match(line.text):
            continue
        entry = entry_of(line.text) or (_SPACED.match(line.text) if line.number < last else None)
        item = None if entry else _ITEM.match(line.text)
        match = entry or item or _BRANCH.match(line.text)
        if not match:
            continue
        # A YAML list may stand level with its parent, so its dash counts as indentation.
        indent = len(match["lead"].expandtabs(4)) + bool(item)
        while parents and parents[-1].indent >= indent:
            yield from _close(parents)
        if not entry and (item or parents):
            if parents:
                parents[-1].items.append(literals.typed(match["value"].removeprefix("- ")))
            continue
        name, value = (match["name"], match["value"]) if entry else (match["value"], "")
        if parents:
            parents[-1].filled = True
        if value in ("", "[") and (value == "" or line.text.endswith(":[")):
            if len(parents) < limits.NESTING:
                parents.append(_Parent(indent, name.strip(), start, [], branch=not entry))
            continue
        path = (*(parent.name for parent in parents), name)
        group = literals.parse(text, start + match.start("value"))
        if group and text[group.end : group.end + 1] in ("", "\n", ","):
            done = group.end
            if group.named:
                yield from literals.entries(group, text, path)
            else:
                yield NamedValue(path, literals.typed(text[group.start : group.end]), start)
        else:
            yield from _along_the_line(match, path, start)
    while parents:
        yield from _close(parents)


def _along_the_line(
    match: re.Match[str], path: tuple[str, ...], start: int
) -> Iterator[NamedValue]:
    value = re.sub(
        r"\s#.*|,$|(?<! ) ++[│║]$| \(default\)$|^\.{4,} *|(?<=\d) \([\d.e+-]+\)$"
        r"|(?<!\s)\s++\[default: .*",
        "",
        match["value"],
    )
    opening = match.string[match.end("lead")]
    if opening in "'\"" and match.string[match.end("name")] != opening:
        value = value.removesuffix(opening)  # the whole pair is quoted
    is_a_list = (
        re.search(r"[ \t，]", value)
        and value[0] not in "'\""
        and _A_PAIR.search(re.sub(r"(?<=\d) \([^()]*\)$", "", value))
    )
    several = pairs.read(match.string) if is_a_list else ()
    # In `Distributed mode: world_size: 4`, the words only introduce the pair.
    introduced = " " in match["name"] and [pair.at for pair in several] == [match.start("value")]
    if len(several) < 2 and not (introduced and several[0].path[-1].islower()):
        yield NamedValue(path, literals.typed(value), start + match.start("name"))
        return
    for pair in several:
        whole = pair.at < match.end("name")
        if not whole and _ENDS_A_PHRASE.match(match.string, pair.at):
            continue  # only the last word of a longer name
        yield NamedValue(path if whole else (*path[:-1], *pair.path), pair.value, start + pair.at)


def _close(parents: list[_Parent]) -> Iterator[NamedValue]:
    parent = parents.pop()
    if parent.items and not parent.filled:
        path = (*(above.name for above in parents), parent.name)
        alone = parent.branch and len(parent.items) == 1
        yield NamedValue(path, parent.items[0] if alone else parent.items, parent.at)
