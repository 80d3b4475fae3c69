"""The options that say where a command's result goes, and the writing of it."""

import functools
import os
import shutil
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import click

from auditor.api import Document, Presentation
from auditor.api.arguments import files_under
from auditor.cli.authorship import refuse_others_text, stamped
from auditor.errors import AuditorError
from auditor.files import refuse_overwrite, refuse_url, write_together, write_whole
from auditor.render.text.wording import listing, printable, shorten

SUFFIXES = {
    ".html": "html",
    ".pdf": "pdf",
    ".tex": "latex",
    ".json": "json",
    ".md": "markdown",
    ".sarif": "sarif",
    ".xml": "junit",
    ".csv": "csv",
}
PRINTABLE = ("text", "json", "markdown", "sarif", "junit")
ALL_FORMATS = (*PRINTABLE, "html", "pdf", "latex")
_MASKS_LISTED = 6
_UNUSUAL_LISTED = 30

# Takes a format, and the stem of the file that is being written ("" for standard output).
# What may be too large for memory comes as pieces.
Rendered = Document | str | Iterable[bytes]
Renderer = Callable[[str, str], Rendered]
Command = Callable[..., Any]


@dataclass(frozen=True)
class Output:
    format: str
    files: Mapping[Path, str]
    policy: str | None
    presentation: Presentation

    def protect(self, arguments: Iterable[str | Path]) -> None:
        """Refuse to write over an author's text, or a file that these arguments name."""
        if any(path.exists() for path in self.files):
            names = [str(argument) for argument in arguments]
            refuse_overwrite(self.files, [*names, *(name.rpartition("#")[0] for name in names)])
            refuse_overwrite(self.files, (file for name in names for file in files_under(name)))
            for path in self.files:
                refuse_others_text(path)

    def deliver(self, render: Renderer) -> None:
        """Print the result and write each file. One file that fails does not cost the others."""
        failures: list[AuditorError] = []
        documents = []
        written = []
        for path, kind in self.files.items():
            try:
                documents.append(_write(path, render(kind, path.stem)))
                written.append(path)
            except AuditorError as error:
                failures.append(error)
        self._print(render(self.format, ""))
        for line in [*_anonymity(documents), *(f"Wrote {path}" for path in written)]:
            click.echo(printable(line), err=True)
        if failures:
            raise failures[0]

    def _print(self, rendered: Rendered) -> None:
        if not isinstance(rendered, Document | str):
            for piece in rendered:
                click.echo(piece, nl=False)
            return
        content = _document(rendered).content.rstrip(b"\n")
        if self.format != "text":
            click.echo(content)
            return
        encoding = sys.stdout.encoding or "utf-8"
        text = content.decode().encode(encoding, "replace").decode(encoding)
        click.echo(text, color=False if os.getenv("NO_COLOR") else None)


def terminal_width() -> int:
    return shutil.get_terminal_size((100, 40)).columns


def output_options(formats: Sequence[str] = ALL_FORMATS) -> Callable[[Command], Command]:
    """Add the shared options to a command, which receives them as `output: Output`."""
    suffixes = {suffix: kind for suffix, kind in SUFFIXES.items() if kind in formats}
    options = [
        click.option(
            "--format",
            "printed",
            type=click.Choice([kind for kind in PRINTABLE if kind in formats]),
            default="text",
            help="What goes to standard output.",
        ),
        click.option(
            "-o",
            "--output",
            "paths",
            type=click.Path(path_type=Path),
            metavar="FILE",
            multiple=True,
            help=f"Also write a file; repeatable. Its suffix is one of {' '.join(suffixes)}.",
        ),
        click.option(
            "--policy",
            metavar="NAME|FILE",
            help="A built-in policy or a policy file.  [default: auditor.yaml, if present]",
        ),
        *(_PAGE_OPTIONS if "html" in formats else ()),
    ]

    def decorate(command: Command) -> Command:
        @functools.wraps(command)
        def gather(printed: str, paths: Sequence[Path], policy: str | None, **rest: Any) -> Any:
            chosen = {name: rest.pop(name) for name in vars(Presentation()) if name in rest}
            files = {path: _format_of(path, suffixes) for path in paths}
            return command(output=Output(printed, files, policy, Presentation(**chosen)), **rest)

        return functools.reduce(lambda wrapped, add: add(wrapped), reversed(options), gather)

    return decorate


_PAGE_OPTIONS = (
    click.option("--title", help="The report's title."),
    click.option("--author", "authors", multiple=True, help="An author to name; repeatable."),
    click.option(
        "--paper",
        type=click.Choice(["a4", "letter"], case_sensitive=False),
        default="a4",
        help="The PDF's paper size.",
    ),
    click.option("--full", is_flag=True, help="Show every row and curve, however long it gets."),
    click.option(
        "--templates",
        type=click.Path(exists=True, file_okay=False, path_type=Path),
        help="A folder of templates that replace the built-in ones of the same name.",
    ),
    click.option("--keep-identity", is_flag=True, help="Do not anonymise the report."),
    click.option("--hide", metavar="WORD", multiple=True, help="Mask this too; repeatable."),
    click.option("--show", metavar="WORD", multiple=True, help="Do not mask this; repeatable."),
)


def _format_of(path: Path, suffixes: Mapping[str, str]) -> str:
    refuse_url(path)
    if kind := suffixes.get(path.suffix.lower()):
        return kind
    raise AuditorError(f"cannot tell the format of {path}: end it in one of {' '.join(suffixes)}")


def _document(rendered: Document | str) -> Document:
    return Document(rendered.encode(errors="replace")) if isinstance(rendered, str) else rendered


def _write(path: Path, rendered: Rendered) -> Document:
    refuse_others_text(path)
    if not isinstance(rendered, Document | str):
        write_whole(path, rendered)
        return Document(b"")
    document = _document(rendered)
    beside = {path.with_name(name): content for name, content in document.beside.items()}
    write_together({**beside, path: stamped(path, document.content)})
    return document


def _anonymity(documents: Sequence[Document]) -> list[str]:
    lines = _masks({mask: word for each in documents for mask, word in each.masked.items()})
    if unusual := dict.fromkeys(shorten(word, 30) for each in documents for word in each.unusual):
        lines.append("Unusual words left in the report (mask any that points to you with --hide):")
        lines.append(f"  {listing(unusual, _UNUSUAL_LISTED)}")
    return lines


def _masks(masked: Mapping[str, str]) -> list[str]:
    by_kind: dict[str, list[str]] = {}
    for placeholder, original in masked.items():
        by_kind.setdefault(placeholder[1:].partition("-")[0], []).append(shorten(original, 60))
    lines = [f"  {kind}: {listing(found, _MASKS_LISTED)}" for kind, found in by_kind.items()]
    return ["Masked in the report (adjust with --show, --hide):", *lines] if lines else []
