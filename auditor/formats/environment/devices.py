"""The device that ran the work."""

import re
from collections.abc import Iterator

from auditor.formats.recogniser import on_line
from auditor.formats.stated import states
from auditor.logtext.line import Line
from auditor.model import keys
from auditor.model.claim import Claim
from auditor.model.fact import Basis
from auditor.model.reference.gpus import capability_of
from auditor.patterns import lazy
from auditor.syntax import code

_CONSUMER = (
    r"(?:GeForce |Quadro )?(?:RTX|GTX) ?(?:PRO )?(?:A?\d{3,4}[MDE]?|TITAN(?: X| Z| Black)?)"
    r"(?: (?:Ti|SUPER|D|SFF|Ada Generation|Laptop GPU|Blackwell(?:(?: [\w-]+){1,2} Edition)?"
    r"|with Max-Q Design|\d\d?GB))*"
)
_DATA_CENTRE = (
    r"(?:G?[ABHKLMPTV]|PG)\d{1,4}[SGmcD]?(?:[- ](?:SXM\d?|PCI[eE]|NVL|HBM\de?|\d+GB?|DGXS|\d+[QC]"
    r"|Laptop GPU|[LF][SH]H?L?|MIG \dg\.\d+gb)|-(?:\d{3}|\de)\b)*"
)
_NAME = (
    rf"(?<![\w/-])((?:NVIDIA )?(?:{_CONSUMER}|TITAN (?:RTX|Xp|X(?: \(Pascal\))?|V)"
    r"|Quadro [A-Z]+\d+|GeForce \w+)"
    rf"|(?:NVIDIA (?:Tesla )?|Tesla |GRID |(?=[AHV]\d{{3}}-(?:SXM|PCIE)\d?-\d+GB"
    rf"|[AH]\d{{3}} \d\dGB (?:HBM|PCIe))"
    rf"|(?:(?<=^GPU: )|(?<=^GPU \d: ))(?=\w+(?: \(|$))){_DATA_CENTRE}"
    r"|(?:AMD )?(?:Instinct MI\d+\w*|Radeon(?: [A-Z]\w+)* W?\d+\w*(?: XTX?| GRE)?)"
    r"|Apple M\d(?: Pro| Max| Ultra)?)(?![\w/])"
)
_NOT_THIS_DEVICE = lazy(
    r"(?i)\b(?:fall ?back|such as|e\.g|requires?|recommend|tested|or newer|like)\b"
)
_CUT_SHORT = lazy(r"[\w -]{0,12}\.\.(?:\.| *\|)")
_SMI_ROW = (
    r"^\s*(\d{1,2}) +(\S.*?) +O(?:n|ff) +\|\s+[0-9A-Fa-fx]{4,8}:|^\s*(\d{1,2}) +(\S.*?) +(?:WDDM"
    r"|TCC) +\|"
)


@on_line(
    "nvidia ",
    "tesla ",
    "rtx",
    "gtx",
    "geforce",
    "titan ",
    "quadro",
    "-sxm",
    "-pcie",
    "0GB ",
    "grid ",
    "instinct ",
    "radeon ",
    "apple m0",
    "GPU: ",
    "GPU 0: ",
    pattern=_NAME,
)
def device_name(line: Line, match: re.Match[str]) -> Iterator[Claim]:
    if not (
        _NOT_THIS_DEVICE.search(line.text)
        or code.is_source(line.text)
        or _CUT_SHORT.match(line.text, match.end())
    ):
        # nvidia-smi lists the machine's devices, of which the run may have used another.
        weight = -1 if re.match(_SMI_ROW, line.text) else 0
        # No driver reports a bare `RTX 3070`, but people write it.
        weight -= 2 * match[1].startswith(("RTX", "GTX"))
        yield line.claim(keys.GPU_NAME, match[1], around=match.start(), weight=weight)


_JETSON = r"(?:Orin|Xavier|Thor)"


@on_line(
    " Orin",
    "(Orin",
    "'Orin",
    '"Orin',
    "Xavier",
    " Thor",
    "(Thor",
    "Tegra X",
    pattern=rf"\b(NVIDIA (?:(?:Jetson )?(?:AGX )?{_JETSON}(?: NX| Nano)?|Tegra X\d))\b"
    # Their drivers give the bare word, and Xavier is also a way to draw first weights.
    rf"|(?:(?i:(?:gpu|cuda|device)(?:[ _]?(?:name|:?\d+))?)(?:: \"?| \(|(?<=\d) )"
    r"|Properties\(name='"
    rf"|name: (?=\w+,? (?:pci|major|compute))|\b(?=\w+ \(nvgpu\)))({_JETSON})\b",
)
def jetson_name(line: Line, match: re.Match[str]) -> Iterator[Claim]:
    if not (_NOT_THIS_DEVICE.search(line.text) or code.is_source(line.text)):
        yield line.claim(keys.GPU_NAME, match[1] or match[2], around=match.start())


@on_line(" On ", " Off ", " WDDM ", " TCC ", pattern=_SMI_ROW)
def nvidia_smi_row(line: Line, match: re.Match[str]) -> Iterator[Claim]:
    yield line.claim(keys.GPU_COUNT, int(match[1] or match[3]) + 1, Basis.INFERRED)
    name = match[2] or match[4]
    # What is left of `RTX 2080` may be `RTX 208`, whose last digit is always 0.
    whole = re.sub(r"[^ -]*$", "", re.sub(r"(?<=TX \d{3})\.\.\.$", "0 ", name))
    if not name.endswith("..."):
        yield line.claim(keys.GPU_NAME, name.removesuffix(" (nvgpu)"), weight=-1)
    elif capability := capability_of(whole):
        yield line.claim(keys.GPU_CAPABILITY, capability, Basis.INFERRED)


@on_line(
    "GPU 0",
    pattern=r"^\s*GPU (\d+(?:,\d+)*):? +(?:NVIDIA|Tesla|GeForce|AMD|A100|Quadro|Orin|Xavier)",
)
def listed_devices(line: Line, match: re.Match[str]) -> Iterator[Claim]:
    yield line.claim(keys.GPU_COUNT, int(match[1].rpartition(",")[2]) + 1)


@on_line("major: 0", pattern=r"major: (\d+) minor: (\d)")
@on_line("CUDA Capability: 00,", pattern=r"CUDA Capability: (\d)(\d),")
@on_line(
    "capability",
    pattern=r"(?i)^\W*(?:(?:gpu|cuda|compute|device)[ _])?capability['\"]? ?[:=]"
    r" ['\"]?(?:\(|sm_)(\d\d?)(?:, )?(\d)\b",
)
def capability_in_parts(line: Line, match: re.Match[str]) -> Iterator[Claim]:
    yield line.claim(keys.GPU_CAPABILITY, f"{match[1]}.{match[2]}")


states(
    "capabilit",
    "(arch=",
    pattern=(
        r"(?:(?<!minimum )(?<!with )(?i:compute ?capability)(?:(?: among GPUs)? detected)?:"
        r"|capabilities =|which is of (?:cuda|compute) capability(?: \(CC\))?"
        r"|\(arch=) *(\d\d?\.\d)\b"
    ),
    keys=(keys.GPU_CAPABILITY,),
)
states(
    "device",
    pattern=(
        r"(?i)(?:^\W*|, |using |on )device ?[:=]? +(?:device\(type=')?(cuda|cpu|mps|tpu)(?:[:,')]"
        r"|\.?$| )"
    ),
    keys=(keys.ACCELERATOR,),
    basis=Basis.CONFIGURED,
)
states(
    "device Place(gpu",
    "device CUDAPlace(",
    pattern=r"device (?:Place\(gpu|CUDAPlace\()",
    implies={keys.ACCELERATOR: "cuda"},
)
states(
    "device Place(cpu",
    "device CPUPlace",
    pattern=r"device (?:Place\(cpu|CPUPlace)",
    implies={keys.ACCELERATOR: "cpu"},
)
states(
    "TpuDevice",
    "libtpu",
    "PJRT_DEVICE",
    "TPU available: True",
    pattern=(
        r"TpuDevice\(|PJRT_DEVICE=TPU|libtpu\.so and TPU device found"
        r"|TPU available: True, using: [^0]"
    ),
    implies={keys.ACCELERATOR: "tpu"},
)
