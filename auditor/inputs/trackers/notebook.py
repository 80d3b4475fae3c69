"""A Jupyter notebook: its shell lines and outputs, as the log that a terminal would have shown."""

import html
import re
from collections.abc import Iterator
from typing import Any

from auditor.inputs import bounds
from auditor.inputs.documents import line_of
from auditor.inputs.reader import ConsoleText, Found, on_file
from auditor.inputs.tracker_file import StoredFile
from auditor.model import keys
from auditor.model.fact import Basis
from auditor.patterns import lazy

_SHELL_CELL = lazy(r"%%(?:bash|sh|shell)\b")
_SHELL_LINE = lazy(r"\s*+(?:!(?!=)|%(?=(?:pip|conda|run)\s))\s*+(.+)")
_ROW = lazy(r"<t[hd][^<>]*+>([^<>]*+)</t[hd]>|</tr>")
_TRAINING_LABEL = lazy(r"\[ *+\d++/\d++ [^][]{0,80}Epoch [\d./]++\]")
_COLUMNS = {
    "step": "step",
    "epoch": "epoch",
    "training_loss": "loss",
    "validation_loss": "eval_loss",
}


# A notebook that merely lies in a run's folder is more often the analysis than the run.
@on_file("(?!)", named=r"[^/]+\.ipynb")
def notebook(file: StoredFile) -> Found:
    book = file.mapping(bounds.DOCUMENT_BYTES)
    if "cells" not in book:
        raise ValueError("it has no cells; notebook format 4 is needed")
    language = book.get("metadata", {}).get("language_info", {})
    if language.get("name") == "python" and (version := language.get("version")):
        # It is that of the last save, so the outputs' own word wins.
        yield file.claim(keys.PYTHON, "version", str(version), Basis.CONFIGURED, line_of(version))
    for cell in book["cells"]:
        if cell.get("outputs") or cell.get("execution_count"):
            yield from _commands(_lines(cell.get("source", [])))
            yield from _outputs(cell.get("outputs", []))


def _lines(text: str | list[str]) -> list[ConsoleText]:
    pieces = [text] if isinstance(text, str) else text
    return [
        ConsoleText(line, line_of(piece)) for piece in pieces for line in piece.splitlines(True)
    ]


def _commands(source: list[ConsoleText]) -> Iterator[ConsoleText]:
    is_shell = bool(source and _SHELL_CELL.match(source[0].text))
    lines = iter(source[is_shell:])
    for text, line in lines:
        pieces = [text.rstrip()]
        while pieces[-1].endswith("\\"):
            pieces[-1] = pieces[-1][:-1].rstrip()
            pieces.append(next(lines, ConsoleText("")).text.strip())
        command = " ".join(pieces).strip()
        if is_shell and command and not command.startswith("#"):
            yield ConsoleText(f"$ {command}\n", line)
        elif escaped := _SHELL_LINE.match(command):
            yield ConsoleText(f"$ {re.sub('^run ', 'python ', escaped[1])}\n", line)


def _outputs(outputs: list[dict[str, Any]]) -> Iterator[ConsoleText]:
    stream, last = None, ConsoleText("\n")
    for output in (*outputs, {}):
        # One stream may stop mid-line and go on in the next output.
        if not last.text.endswith("\n") and (not stream or output.get("name") != stream):
            yield (last := ConsoleText("\n", last.line))
        stream = output.get("name")
        for last in _shown(output):
            yield last


def _shown(output: dict[str, Any]) -> list[ConsoleText]:
    if "traceback" in output:
        return [ConsoleText(f"{frame}\n", line_of(frame)) for frame in output["traceback"]]
    data = output.get("data", {})
    page = _lines(data.get("text/html", []))
    if any("<progress" in piece.text for piece in page):
        return list(_trainer_table(page))
    text = _lines(output.get("text") or data.get("text/plain", []))
    # `<Figure size ...>` and the like stand in for a picture or a widget.
    return [] if data and text and text[0].text.startswith("<") else text


def _trainer_table(page: list[ConsoleText]) -> Iterator[ConsoleText]:
    """The Hugging Face Trainer shows its losses only here, under names that it has prettified."""
    names: list[str] = []
    cells: list[str] = []
    labels: list[ConsoleText] = []
    for text, line in page:
        labels += [ConsoleText(f"{label}\n", line) for label in _TRAINING_LABEL.findall(text)]
        for cell in _ROW.finditer(text):
            if cell[1] is not None:
                cells.append(html.unescape(cell[1]).strip())
                continue
            if names:
                pairs = (f"{n}={c}" for n, c in zip(names, cells, strict=False) if c != "No log")
                yield ConsoleText(" ".join(pairs) + "\n", line)
            else:
                spelled = (name.lower().replace(" ", "_") for name in cells)
                names = [_COLUMNS.get(name, f"eval_{name}") for name in spelled]
            cells = []
    yield from labels
