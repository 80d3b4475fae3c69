"""A compiler's words as flags and GPU targets."""

import re
from collections.abc import Sequence

from auditor.patterns import lazy

_TAKES_A_PATH = lazy(
    r"-[IoL]|-isystem|-include|-M[FT]|-ccbin|--(?:dependency-output|keep-dir|output-file"
    r"|compiler-bindir|options-file|include-path)"
)
_TAKES_A_VALUE = lazy(
    r"-X\w+|-[txDU]|-(?:gencode|arch|code|cudart|maxrregcount|std|rdc|ftz|fmad|prec-\w+|Ofc)"
    r"|--(?:threads|machine|maxrregcount|\w+-options|generate-code|gpu-\w+|ftz|fmad|prec-\w+|std"
    r"|default-stream|diag-suppress|(?:un)?define-macro|optimize|Ofast-compile)"
)
_NOT_A_FLAG = lazy(r"(?:-[IL]|/I|[-/]F[odp]|-ccbin=|-isystem|--sysroot|-B|-Wl,-r).*|-c|/c")
_ARCH, _CODE, _GENCODE = "-arch|--gpu-architecture", "-code|--gpu-code", "-gencode|--generate-code"
_TARGET = r"(?:sm|compute)_\d+[af]?"
_SOURCE = lazy(r".*\.(?:cu|c|cc|cpp|cxx)")


def compiles(words: Sequence[str]) -> bool:
    return any(_SOURCE.fullmatch(word) or word in ("-c", "--compile") for word in words)


def flags(words: Sequence[str]) -> list[str]:
    """In order, without file names and include paths."""
    found: list[str] = []
    remaining = iter(words)
    for word in remaining:
        if word in ("&&", ";", "|"):
            break
        if _TAKES_A_PATH.fullmatch(word):
            next(remaining, None)
        elif _TAKES_A_VALUE.fullmatch(word):
            found.append(f"{word} {next(remaining, '')}".strip())
        elif re.fullmatch(r"-\S.*|/[A-Za-z][\w:+=-]*", word) and not _NOT_A_FLAG.fullmatch(word):
            found.append(word)
    return found


def targets(nvcc_flags: Sequence[str]) -> tuple[list[str], list[str]]:
    """The binary and the PTX targets: those of the last `-arch`, and of every `-gencode`."""
    arch = "".join(_values(nvcc_flags, _ARCH)[-1:])
    codes = ",".join(_values(nvcc_flags, _CODE))
    found = _embedded(arch, codes) if codes else _implied_by(arch)
    for value in _values(nvcc_flags, _GENCODE):
        if virtual := re.search(r"arch=(\w+)", value):
            found |= _embedded(virtual[1], value.replace(virtual[0], "", 1))
    binaries = {target for target in found if target.startswith("sm_")}
    return sorted(binaries), sorted(found - binaries)


def has_unnamed_targets(nvcc_flags: Sequence[str]) -> bool:
    """What `native`, `all` and `lto_90` come to depends on the machine, toolkit or linker."""
    archs, others = _values(nvcc_flags, _ARCH), _values(nvcc_flags, f"{_CODE}|{_GENCODE}")
    return any(not re.fullmatch(_TARGET, arch) for arch in archs) or "lto_" in "".join(others)


def _values(nvcc_flags: Sequence[str], names: str) -> list[str]:
    matches = (re.fullmatch(rf"(?:{names})[= ](.+)", flag) for flag in nvcc_flags)
    return [match[1] for match in matches if match]


def _implied_by(arch: str) -> set[str]:
    """Alone, an architecture brings its own PTX and, for `sm_90a` or `sm_100f`, portable PTX."""
    if not re.fullmatch(_TARGET, arch):
        return set()
    virtual = arch.replace("sm_", "compute_")
    return {arch, virtual, virtual.rstrip("af")}


def _embedded(arch: str, codes: str) -> set[str]:
    """A binary that is compiled from a family's PTX, such as `compute_100f`, is the family's."""
    return {
        f"{code}f" if arch.endswith("f") and re.fullmatch(r"sm_\d+", code) else code
        for code in re.findall(_TARGET, codes)
    }
