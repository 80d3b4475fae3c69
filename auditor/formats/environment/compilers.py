"""Compiler commands under ninja, make, CMake, MSBuild and setup.py."""

import re
from collections.abc import Sequence

from auditor.formats.recogniser import Found, NoMetrics, holds, on_block, on_line
from auditor.logtext.line import Line
from auditor.model import keys
from auditor.model.catalogue import risk_keys
from auditor.patterns import lazy
from auditor.syntax import argv, compiler_flags
from auditor.syntax.extents import Watch

_COMPILER = (
    # `cc` is also a folder or a value, so it counts only where a program stands.
    r"(?:(?:^|[\s/\\\"-])(?P<name>nvcc|c\+\+|g\+\+|gcc|clang(?:\+\+)?|cl)"
    r"|(?:^[\s+$]*+|^\[\d+/\d+\] |&& |bin/|gnu-|cache )cc)(?:-\d+)?(?:\.exe)?\"? +(?=\S)"
    r"(?=(?:.{0,2000}? )??\"?(?:-[cIDOofm]|-gencode|-arch|--use|--gpu-|--generate-|/c|-std))"
)
_WRAPPED_LINES = 40
_RISKY_FLAGS = {
    risk_keys.FAST_MATH_BUILDS: lazy("--?use_fast_math"),
    risk_keys.ROUNDING_BUILDS: lazy(r"--?(?:ftz.(?:true|1)|(?:prec-\w+|fmad).(?:false|0))"),
}


def _wrapped(first: Line) -> Watch:
    """uv and MSBuild wrap a long command into indented lines of much the same length."""
    line = first
    for _ in range(_WRAPPED_LINES):
        if not line.text.endswith("\\") and not (
            line.text[:1].isspace() and 100 < len(line.text) < 260
        ):
            break
        line = yield True
        if re.search(_COMPILER, line.text) or not re.search(r" [-/]\w|\\", line.text):
            return False
    return True


@on_block(
    "nvcc",
    "c++",
    "g++",
    "gcc",
    "clang",
    "cl.exe",
    "cc -",
    ".c -",
    extent=_wrapped,
    when=holds(_COMPILER),
)
def compile_command(lines: Sequence[Line]) -> Found:
    text = " ".join(line.text.strip() for line in lines)
    match = re.search(_COMPILER, text)
    if not match or "Build settings" in text:
        return
    words = argv.split(text[match.end() :])
    flags, first = compiler_flags.flags(words), lines[0]
    if not compiler_flags.compiles(words):
        return
    yield NoMetrics()
    found = {keys.BUILD_EXTENSIONS: re.findall(r"-DTORCH_EXTENSION_NAME=(\w+)", text)}
    if match["name"] == "nvcc":
        binaries, ptx = compiler_flags.targets(flags)
        found |= {keys.NVCC_FLAGS: flags, keys.BUILD_ARCH: binaries, keys.BUILD_PTX: ptx}
    else:
        found[keys.CXX_FLAGS] = flags
    for key, value in found.items():
        if value:
            at = first.text.find(value[0] if key != keys.NVCC_FLAGS else "nvcc")
            yield first.claim(key, value, around=max(0, at))
    # The flags of all commands are merged, so which build had one has to be noted here.
    sources = [re.split(r"[\\/]", word)[-1] for word in words if word.endswith(".cu")]
    built = (found[keys.BUILD_EXTENSIONS] or sources)[:1] if match["name"] == "nvcc" else []
    for key, pattern in _RISKY_FLAGS.items():
        if built and (flag := next(filter(pattern.fullmatch, flags), None)):
            line = next((each for each in lines if flag in each.text), first)
            yield line.claim(key, built, around=max(0, line.text.find(flag)))


@on_line("NVCC flags for: ", pattern=r"Added CUDA NVCC flags for: (\S+)")
def cmake_targets(line: Line, match: re.Match[str]) -> Found:
    if binaries := compiler_flags.targets(compiler_flags.flags(match[1].split(";")))[0]:
        yield line.claim(keys.BUILD_ARCH, binaries)
