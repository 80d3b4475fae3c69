"""Versions that a script or library announces, such as `PyTorch version: 2.3.0`."""

import re
from collections.abc import Iterator

from auditor.formats.recogniser import on_line
from auditor.formats.stated import states
from auditor.lexicon.words import terms_in
from auditor.logtext.line import Line
from auditor.model import keys
from auditor.model.claim import Claim
from auditor.model.fact import Basis
from auditor.patterns import lazy
from auditor.syntax import code, versions
from auditor.syntax.versions import VERSION

_NAMES = "|".join(
    ["python", *(re.sub(r"\d", r"\\d", name.replace("-", "[-_ ]")) for name in versions.SPELLINGS)]
)
_BANNER = lazy(
    rf"(?i)(?<![\w/\\.-])(?P<name>{_NAMES}|tf(?=[ _.]+version))"
    r"(?:`?[ _.]+(?:version|info|ver)_*)?(?: ?\(gpu\??\))?"
    r"(?P<sign>[\"']?(?: {0,30}[:=]| \.{3,}+| is| -)? *+|-)(?:version=|[`'\"]|(?P=name) ){0,2}"
    rf"v?(?!\d\.\d{{3}})(?P<version>{VERSION}|\d{{6}}\b)(?![\w/-]|\.\w)"
)
# Advice names versions that are not the installed one.
_ADVICE = lazy(
    r"(?i)requir|deprecat|(?<!CUDA )is available|upgrad|recommend|at least"
    r"|or (?:later|higher|above|newer)|[<>]=? ?\d"
    r"|\b(?:from|since|until|before|after|starting|will|should|must|please|only|than|use|added)\b"
    r"|support|compiled w|built (?:with|for|against)|used to build|install|download|collecting"
    r"|warning|expected|release|removed|compatib|trained|created|saved"
)
_NO_LIBRARY = lazy(
    r"(?i)cu(?:da|dnn)|nccl|nv|rocm|hip|driver|gcc|g\+\+|clang|cmake|libc|linux|kernel|os|bios|java"
    r"|api|schema|protocol|format|config|app|code|script|server|runtime|toolkit|compiler|system"
)


def _announces(line: Line) -> bool:
    match = _BANNER.search(line.text)
    return bool(match) and not (_ADVICE.search(line.text) or code.is_source(line.text))


@on_line(
    "python",
    "tf version",
    "tf.__version__",
    *sorted({name.split("-")[0] for name in versions.SPELLINGS}),
    pattern=_BANNER.pattern,
    when=_announces,
)
def banner(line: Line, _: re.Match[str]) -> Iterator[Claim]:
    for match in _BANNER.finditer(line.text):
        if match["name"].lower() != "python":
            # A saved config tells which version wrote it, which is usually the installed one.
            weight = -1 if '"' in match["sign"] else 0
            yield from versions.package(
                match["name"], match["version"], line.cite(match.start()), weight=weight
            )
        elif match["version"][:2] in ("2.", "3."):
            yield line.claim(keys.PYTHON, match["version"].partition("+")[0], around=match.start())


@on_line(
    "version",
    pattern=r"^\W*(?P<name>[A-Za-z][\w-]{1,30}+) [Vv]ersion:? +v?(?P<version>\d+\.\d+\.\d[\w.+]*)$",
)
def banner_of_any_library(line: Line, match: re.Match[str]) -> Iterator[Claim]:
    """A line that is no more than `Loom version: 1.2.0`, unless it is of a model or of a tool."""
    name = match["name"]
    if not (_BANNER.search(line.text) or terms_in(name) or _NO_LIBRARY.match(name)):
        yield from versions.package(name, match["version"], line.cite(), Basis.INFERRED)


@on_line(
    "version",
    pattern=rf"(?:untested (\w+) version \(|A (NumPy) version .*detected version )({VERSION})",
)
def version_in_a_warning(line: Line, match: re.Match[str]) -> Iterator[Claim]:
    yield from versions.package(match[1] or match[2], match[3], line.cite(match.start()))


_INSTALLED = (
    rf"(?i)(?:\((?:found|you have|installed|current\w*):?|you have|but (?:found|got))"
    rf" (?:version )?({VERSION})|version ({VERSION}) is (?:currently )?installed"
)
_WANTED = r"(?<![\w/\\.-])([A-Za-z][\w-]*+)\W++(?:versions?\W++)?\d+\.\d"


@on_line("found 0", "have 0", "have version", "got 0", "installed", pattern=_INSTALLED)
def version_beside_advice(line: Line, match: re.Match[str]) -> Iterator[Claim]:
    """The installed version is that of the package whose wanted version the line named before."""
    named = re.findall(_WANTED, line.text[max(0, match.start() - 300) : match.start()])
    if named and versions.index_name(named[-1]) in versions.WELL_KNOWN:
        version = match[1] or match[2]
        yield from versions.package(named[-1], version, line.cite(match.start()), Basis.INFERRED)


states(
    "sys.version",
    "Using CPython",
    "(python 0.",
    pattern=r"(?:^\W*sys\.version ?[:=] ?|^Using CPython |^pip \S+ from .* \(python )"
    r"([23]\.[\d.]*\d)",
    keys=(keys.PYTHON,),
)


@on_line("version_info(", pattern=r"sys\.version_info\(major=(\d), minor=(\d+), micro=(\d+)")
def python_in_parts(line: Line, match: re.Match[str]) -> Iterator[Claim]:
    yield line.claim(keys.PYTHON, ".".join(match.groups()), around=match.start())


states(
    "platform",
    "OS:",
    "System:",
    pattern=(
        r"^\W*(?:OS|Platform|(?:Operating )?[Ss]ystem): +((?:Linux|Ubuntu|Windows|macOS|Darwin"
        r"|Debian|CentOS|Red Hat|Rocky|Microsoft).{0,80})"
    ),
    keys=(keys.OS,),
)
states("sys.platform", pattern=r"^\s*sys\.platform:? +(\w+)", keys=(keys.OS,), weight=-1)


_OTHER_SOFTWARE = (
    r"cuda|cudnn|nccl|nvcc|driver|kernel|gcc|git|python|os|model|data|dataset|config|code|app|api"
    r"|cmake|clang|libc|current|latest|new|the"
)


@on_line(
    " version",
    pattern=rf"^(?!(?:{_OTHER_SOFTWARE}) )([a-z][\w-]{{1,30}}) version: (\d+\.\d+\.\d+\S*)$",
)
@on_line(" - 0.", pattern=rf"^ +(?!{_OTHER_SOFTWARE})([a-z]\w{{1,30}}) - (\d+\.\d+\.\d+)$")
@on_line("(you have 0", pattern=rf"new version of (\w+) is available: \S+ \(you have ({VERSION})\)")
@on_line("you are currently using is", pattern=rf"of (\w+) you are currently using is ({VERSION})")
@on_line("load_entry_point(", pattern=rf"load_entry_point\('([\w-]+)==({VERSION})'")
@on_line("Your installed ", pattern=rf"Your installed (torch)==({VERSION})")
@on_line("CUDA builds for release", pattern=rf"(PyTorch) CUDA builds for release ({VERSION})")
def other_package(line: Line, match: re.Match[str]) -> Iterator[Claim]:
    yield from versions.package(match[1], match[2], line.cite(match.start()))
