"""A digest that a script prints of what it wrote, or of the data that it read."""

import re
from collections.abc import Iterator

from auditor.formats.recogniser import on_line
from auditor.logtext.line import Line
from auditor.model.catalogue import capture_keys
from auditor.model.claim import Claim
from auditor.patterns import lazy

_KIND = r"sha-?\d{1,3}(?:sum)?|md\d(?:sum)?|checksum|digest|hash|crc\d\d|fingerprint"
_PRINTED = lazy(
    rf"(?i)(?<![a-z])(?:{_KIND})(?![a-z]).{{0,120}}?(?<![\w/.-])([\da-f]{{8,128}})(?![\w/-]|\.\w)"
)
_FILE = lazy(
    r"[\w.-]*\w\.(?:pth?|ckpt|bin|safetensors|pkl|joblib|np[yz]|h\d|onnx|keras|csv|jsonl?|parquet|txt)\b"
)
_WRITTEN = lazy(
    r"(?i)(?<![a-z])(?:checkpoint|ckpt|weights?|model|param(?:eter)?s?|state[ _]dict|predictions?"
    r"|logits|embeddings|outputs?|artifact|saved?|wrote|written)(?![a-z])"
)
_DATA = lazy(r"(?i)(?<![a-z])(?:data(?:set)?|corpus|split)(?![a-z])")
_OF_SOMETHING_ELSE = lazy(
    r"(?i)commit|\bgit\b|revision|config|download|load(?:ed|ing)|resum|pretrained|cache|wheel|image"
    r"|expected|executable|https?:|^auditor/"
)
_AS_A_CHECKSUM_TOOL_DOES = r"^([\da-f]{32,128}) [ *](\S+)$"


def _is_of_a_run(line: Line) -> bool:
    return not _OF_SOMETHING_ELSE.search(line.text)


@on_line(
    *("sha0", "sha-0", "md0", "checksum", "digest", "hash", "crc00", "fingerprint"),
    pattern=_PRINTED.pattern,
    when=_is_of_a_run,
)
def labelled(line: Line, match: re.Match[str]) -> Iterator[Claim]:
    around = line.text[: match.start(1)] + line.text[match.end(1) :]
    file, written, data = (each.search(around) for each in (_FILE, _WRITTEN, _DATA))
    if data and not written:
        key = capture_keys.DATA_DIGESTS.member(file[0] if file else data[0].lower())
    elif file or written:
        nouns = [each.lower() for each in _WRITTEN.findall(around)]
        early = re.findall(r"(?i)\binit(?:ial)?\b", around)[:1]
        key = capture_keys.ARTIFACTS.member(file[0] if file else " ".join([*early, *nouns]))
    else:
        return
    yield line.claim(key, match[1].lower(), around=match.start(1))


@on_line(
    ".pt",
    ".ckpt",
    ".bin",
    ".safetensors",
    ".pkl",
    ".joblib",
    ".np",
    ".onnx",
    pattern=_AS_A_CHECKSUM_TOOL_DOES,
)
def listed(line: Line, match: re.Match[str]) -> Iterator[Claim]:
    yield line.claim(capture_keys.ARTIFACTS.member(match[2].rpartition("/")[2]), match[1])
