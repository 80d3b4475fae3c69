"""Environment variables: dumps, exports and launchers' echoes."""

import re
from collections.abc import Iterator, Sequence

from auditor.formats.recogniser import Found, NoMetrics, holds, on_block, on_line
from auditor.logtext.line import Line
from auditor.model import keys
from auditor.model.claim import Claim
from auditor.model.fact import Basis
from auditor.patterns import lazy
from auditor.syntax.extents import Watch
from auditor.syntax.values import config, literals
from auditor.syntax.values.literals import NamedValue, typed

_FAMILIES = (
    *("CUDA_", "CUDNN_", "CUBLAS_", "NCCL_", "NVTE_", "OMP_", "MKL_", "TORCH_", "PYTORCH_", "TF_"),
    *("XLA_", "JAX_", "HF_", "SLURM_", "CMAKE_", "HIP_", "ROCR_", "TOKENIZERS_", "PYTHONHASHSEED"),
    *("WORLD_SIZE", "MASTER_", "WANDB_", "TRANSFORMERS_", "PYTHONPATH", "LD_LIBRARY_PATH"),
)
_KNOWN = rf"(?:{'|'.join(_FAMILIES)})[A-Z0-9_]*+"
_ASSIGNED = lazy(r"(?:declare -x )?([A-Za-z_]\w*+)=(.*)")
_ECHOED = rf"^\W*(?:(?:WARNING: )?Setting |\d+ |\+ )?({_KNOWN})(?: ?= ?|: +| to (?=\S+$))(\S.*)$"
_SHELL_NOISE = lazy(r"_|BASH_|LS_COLORS|LESS|SSH_|XDG_|DBUS_|OLDPWD|SHLVL|TERM|PS\d|LMOD|LC_|[a-z]")
_EXPORT = r"(?:^|[;+] )export ([A-Z_][A-Z0-9_]*+)=('[^']*'|\"[^\"]*\"|[^;\s]*)"
_FEWEST_IN_A_DUMP = 12
_STRAYS = 8


def _variable(line: Line, name: str, value: str, around: int = 0, weight: int = 0) -> Claim:
    return line.claim(keys.VARIABLES.member(name), value.strip("'\""), around=around, weight=weight)


def _variables(_: Line) -> Watch:
    """Assignments, with the indented rest of a value such as a shell function's, until metrics."""
    belongs, strays = True, 0
    while strays <= _STRAYS:
        line = yield belongs
        if line.is_metrics and not re.match(r"(?:declare -x )?[A-Z_][A-Z0-9_]++=", line.text):
            break
        assigns = bool(re.match(r"(?:declare -x )?[\w%]++=", line.text))
        indented = line.text.startswith((" ", "}"))
        belongs = assigns or (belongs and indented)
        strays = 0 if assigns or indented else strays + 1
    return False


@on_block(
    "=",
    extent=_variables,
    when=holds(r"^(?:declare -x )?[A-Z_][A-Z0-9_]{2,}+=(?!.*,$)(?!\S* +\S*python)"),
)
def assignments(lines: Sequence[Line]) -> Found:
    """A few are a script's settings. Many, with the shell's own among them, are `printenv`."""
    rows = [(line, row[1], row[2]) for line in lines if (row := _ASSIGNED.fullmatch(line.text))]
    shell = [line for line, name, _ in rows if name in ("PATH", "HOME", "SHELL", "PWD")]
    if shell and len(rows) >= _FEWEST_IN_A_DUMP:
        yield NoMetrics()
        yield shell[0].claim(keys.VARIABLES_LISTED, True)
        yield from (
            _variable(line, name, value)
            for line, name, value in rows
            if not _SHELL_NOISE.match(name)
        )
        return
    for line, name, value in rows:
        if not re.match(_KNOWN, name) and " " not in value:
            yield config.claim(
                line, NamedValue((name,), typed(value), 0), Basis.CONFIGURED, weight=config.LOOSE
            )


@on_line("export ", pattern=_EXPORT)
def exported(line: Line, first: re.Match[str]) -> Iterator[Claim]:
    for match in first.re.finditer(line.text):
        if "$" not in match[2] and not _SHELL_NOISE.match(match[1]):
            yield _variable(line, match[1], match[2], match.start())


@on_line(*_FAMILIES, pattern=_ECHOED)
def echoed(line: Line, match: re.Match[str]) -> Iterator[Claim]:
    value = (
        match[2].split(" python")[0]
        if "=" not in match[2] or "CMAKE" in match[1]
        else match[2].split()[0]
    )
    if "$" not in value and value not in ("None", "<not set>") and "[" not in value[:1]:
        yield _variable(line, match[1], value.removesuffix(","))


@on_line("'env_vars': {", "environ({", pattern=r"(?:('env_vars': )|\benviron\()(?=\{)")
def as_a_dict(line: Line, match: re.Match[str]) -> Iterator[Claim]:
    """All that Ray gives its workers, and what matters of `os.environ`."""
    group = literals.parse(line.text, match.end())
    for entry in literals.entries(group, line.text) if group else ():
        if match[1] or re.fullmatch(_KNOWN, entry.path[-1]):
            yield _variable(line, entry.path[-1], str(entry.value), entry.at)
