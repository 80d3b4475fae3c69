"""Command lines: the launcher, the script, and the script's own arguments."""

import re
import shlex
from collections.abc import Iterator, Sequence
from itertools import takewhile

from msgspec import Struct

from auditor.model.fact import Value
from auditor.patterns import lazy
from auditor.privacy.secrets import MARKER
from auditor.syntax.values.literals import typed

PYTHON = lazy(r"(?:python[\d.]*|py)(?:\.exe)?")
_LAUNCHERS = {
    "torchrun": "torchrun",
    "torch.distributed.run": "torchrun",
    "torch.distributed.launch": "torch.distributed.launch",
    "deepspeed": "deepspeed",
    "deepspeed.launcher.launch": "deepspeed",
    "accelerate": "accelerate",
    "accelerate.commands.launch": "accelerate",
    "paddle.distributed.launch": "paddle.distributed.launch",
    "colossalai": "colossalai",
    **{name: name for name in ("srun", "mpirun", "mpiexec", "ibrun", "horovodrun", "jsrun")},
}
CONSOLE_SCRIPTS = (
    *("yolo", "llamafactory-cli", "axolotl", "fairseq-train", "fairseq-hydra-train", "swift"),
    *("tune", "trl", "litgpt", "xtuner", "nnUNetv2_train", "onmt_train", "allennlp", "mim"),
)
PROGRAMS = (*(name for name in _LAUNCHERS if "." not in name), *CONSOLE_SCRIPTS)
_TOOL_MODULES = ("pip", "venv", "ensurepip", "ipykernel", "ipykernel_launcher", "pytest", "wandb")
# In order: an escaped quote, single quotes, a Windows folder that ends in `\`, double quotes.
_QUOTING = r"""\\(['"])|'([^']*+)'|"([A-Za-z]:\\[^"]*+)"|"((?:[^"\\]|\\.)*+)\""""
_WORD = lazy(rf"""(?:{MARKER.pattern}|{_QUOTING}|[^\s'"])+|\S+""")
_QUOTED = lazy(_QUOTING)
_OPERATOR = lazy(r"\d?>.*|&>.*|\|&?|\|\||&&?|;|<|#")
_FLAG = lazy(r"--?([A-Za-z_][\w.-]*+)(?:=(.*))?", re.DOTALL)
_OVERRIDE = lazy(r"\+{0,2}([A-Za-z_][\w./@-]*+)=(.*)", re.DOTALL)
_YACS_NAME = lazy(r"[A-Z][A-Z0-9_]*+(?:\.[A-Z][A-Z0-9_]*+)+|OUTPUT_DIR|SEED")


class Command(Struct, frozen=True):
    words: tuple[str, ...]
    variables: dict[str, str]
    launcher: str | None
    launcher_options: dict[str, Value]
    script: str | None
    module: str | None
    arguments: tuple[str, ...]

    @property
    def text(self) -> str:
        assigned = (f"{name}={shlex.quote(value)}" for name, value in self.variables.items())
        return " ".join((*assigned, shlex.join(self.words)))


def split(text: str) -> list[str]:
    """Shell words. Unlike `shlex`, this keeps Windows backslashes and bears an open quote."""
    words = (word for word in (found[0] for found in _WORD.finditer(text)) if word != "\\")
    return [_QUOTED.sub(_unquoted, word) for word in words]


def _unquoted(part: re.Match[str]) -> str:
    return part[1] or part[2] or part[3] or (part[4] or "").replace('\\"', '"')


def base_name(path: str) -> str:
    return re.split(r"[/\\]", path)[-1]


def parse(words: Sequence[str]) -> Command | None:
    """The first command among the words that runs a script."""
    variables: dict[str, str] = {}
    launcher, begin, launcher_at = None, None, 0
    for at, word in enumerate(words):
        name = base_name(word)
        is_module = at > 0 and words[at - 1] in ("-m", "--module") and begin is not None
        if word.endswith(";") or _OPERATOR.fullmatch(word) or word == "-c":
            launcher, begin = None, None
        elif begin is None and (assigned := re.fullmatch(r"([A-Z_][A-Z0-9_]*)=(.*)", word)):
            variables[assigned[1]] = assigned[2]
        elif name in _LAUNCHERS and "=" not in word:
            launcher, launcher_at, begin = _LAUNCHERS[name], at, at if begin is None else begin
        elif name.endswith("launch.py") and "--nproc_per_node" in words[at:]:
            launcher, launcher_at, begin = name, at, at if begin is None else begin
        elif PYTHON.fullmatch(name):
            begin = at if begin is None else begin
        elif is_module and name in _TOOL_MODULES:
            begin = None
        elif is_module or name in CONSOLE_SCRIPTS or re.fullmatch(r"[^=]+\.(?:py|sh)", word):
            rest = list(words[at + 1 :])
            end = next((i for i, w in enumerate(rest) if _OPERATOR.fullmatch(w)), len(rest))
            return Command(
                (*words[at if begin is None else begin : at + 1], *rest[:end]),
                variables,
                launcher,
                dict(options(list(takewhile(_is_no_program, words[launcher_at + 1 : at]))))
                if launcher
                else {},
                None if is_module else name,
                word if is_module else None,
                tuple(rest[:end]),
            )
    return None


def _is_no_program(word: str) -> bool:
    return not PYTHON.fullmatch(base_name(word))


def options(words: Sequence[str]) -> Iterator[tuple[str, Value]]:
    """`--name value...`, `--name=value`, bare flags, `name=value` and `SECTION.NAME value`."""
    name: str | None = None
    values: list[str] = []
    for word in (*words, "--end"):
        flag = _FLAG.fullmatch(word)
        taken = name is not None and not values and not (name or "").endswith(("opts", "options"))
        override = None if taken else _OVERRIDE.fullmatch(word)
        if not (flag or override or (not taken and _YACS_NAME.fullmatch(word))):
            values.append(word)
            continue
        if name and (values or not name.endswith(("opts", "options"))):
            typed_values = [typed(value) for value in values] or [True]
            yield name, typed_values if len(values) > 1 else typed_values[0]
        name, values = word, []
        if named := flag or override:
            name = named[1]
            if named[2] is not None:
                yield name, typed(named[2])
                name = None
