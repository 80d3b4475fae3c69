"""What libraries say when they go on with less than was asked for."""

import re
from collections.abc import Iterator

from auditor.formats.notices.hub import is_a_head
from auditor.formats.recogniser import holds, on_line
from auditor.logtext.line import Line
from auditor.model import keys
from auditor.model.catalogue import risk_keys
from auditor.model.claim import Claim
from auditor.patterns import lazy
from auditor.syntax import code

_LAYER = lazy(r"(?<![\w./-])([A-Za-z_]\w*(?:\.\w+){0,20})\.(?:weight|bias|w_0|b_0)\b")
_MOST_LAYERS = 8
_TO_THE_CPU = (
    r"(?i)\b(?:fall(?:ing|s)?[ -]?back|fell back|defaulting|reverting|switching) (?:to|on) "
    r"(?:using |the )?['\"]?cpu"
    r"|\b(?:cuda|gpu)s?\b[^.]{0,40}\b(?:not available|unavailable|not found|not detected)\b"
    r".{0,40}\b(?:us(?:e|ing)|running on|training on) (?:the )?cpu"
    r"|\bno (?:cuda|gpu)\b[^.]{0,40}\b(?:available|found|detected)\b.{0,40}\bcpu"
    r"|Skipping registering GPU devices|GPU available but not used"
    r"|Device is changed from GPU to CPU"
)
# One operator or optimizer on the CPU leaves the rest on the GPU.
_OF_A_PART = lazy(r"(?i)\boperat(?:or|ion)|\bops?\b|aten::|\bkernel|\bif\b|\bwill\b|\botherwise")


@on_line(
    "size mismatch",
    "shape mismatch",
    "Skip loading",
    "Skipping load",
    "skipped load",
    "incompatible shape",
    "missing keys",
    "missing_keys",
    "not loaded",
    "not matched",
    "| MISMATCH",
    when=holds(_LAYER.pattern),
    pattern=r"(?i)mismatch|skip|incompatible shape|missing[ _]keys|not (?:loaded|matched)",
)
def skipped_weights(line: Line, match: re.Match[str]) -> Iterator[Claim]:
    text = re.split(r"(?i)unexpected[ _]keys", line.text[:5000])[0]
    layers = sorted(set(_LAYER.findall(text)))
    for key, is_head in ((risk_keys.NEW_HEAD, True), (risk_keys.SKIPPED_WEIGHTS, False)):
        if found := [layer for layer in layers if is_a_head(layer) == is_head]:
            yield line.claim(key, found[:_MOST_LAYERS], around=match.start())


@on_line(
    "to cpu",
    "on cpu",
    "the cpu",
    "using cpu",
    "use cpu",
    "'cpu'",
    "Skipping registering GPU",
    "GPU available but not used",
    pattern=_TO_THE_CPU,
    when=lambda line: not (_OF_A_PART.search(line.text) or code.is_source(line.text)),
    by_shape=True,
)
def cpu_fallback(line: Line, match: re.Match[str]) -> Iterator[Claim]:
    yield line.claim(risk_keys.CPU_FALLBACK, True, around=match.start())
    # TensorFlow says that it skips the GPUs even where it is only imported beside PyTorch.
    if "registering" not in match[0]:
        yield line.claim(keys.ACCELERATOR, "cpu", around=match.start())


@on_line(
    "converge",
    pattern=r"(?i)ConvergenceWarning: "
    r"|\b(?:fail(?:ed|s)? to|did not|didn't|has not|hasn't|could not) converge",
    when=lambda line: not code.is_source(line.text),
    by_shape=True,
)
def not_converged(line: Line, match: re.Match[str]) -> Iterator[Claim]:
    yield line.claim(risk_keys.NOT_CONVERGED, True, around=match.start())


@on_line(
    "early",
    "stopping",
    "patience",
    "to stop",
    "早停",
    pattern=r"(?i)(?<!--)early[ _-]?stop(?:p?ing|ped)?\b"
    r"(?!['\"]?\s*[:=]\s*(?:\d|false|true|none|null))"
    r"|stop(?:ping|ped)[ _](?:training )?early|早停|Signaling Trainer to stop"
    r"|(?:not improve|no improvement).{0,80}\bstop(?:ping|ped)\b"
    r"|patience (?:\w+ )?(?:reached|exceeded|exhausted)|out of patience",
    when=lambda line: (
        not re.search(r"(?i)counter|\bwill\b|abled\b|[=:] ?(?:false|none)", line.text)
    ),
)
def stopping_rule(line: Line, match: re.Match[str]) -> Iterator[Claim]:
    yield line.claim(risk_keys.STOPPING_RULE, True, around=match.start())
