"""Reading back the records that an HTML or PDF report carries."""

import io
from pathlib import Path

import msgspec
from msgspec import Struct

from auditor.errors import AuditorError
from auditor.inputs.locate.lognames import is_captured
from auditor.model import bundle as bundles
from auditor.model import limits
from auditor.model.bundle import Bundle
from auditor.model.codec import from_builtins
from auditor.model.run import Run

_GENERATOR = b'<meta name="generator" content="auditor '
_CHOICES_LISTED = 12


class StoredReport(Struct, frozen=True):
    """`intact` says that the pages are those which were written along with the data."""

    path: Path
    bundle: Bundle
    intact: bool

    def run(self, index: int) -> Run:
        record = self.bundle.runs[index]
        if isinstance(numbers := record.get("facts"), list):
            try:
                record = {**record, "facts": dict(self.bundle.facts[at] for at in numbers)}
            except (IndexError, TypeError) as error:
                raise AuditorError(f"{self.path} carries damaged run records: {error}") from error
        return from_builtins(record, str(self.path))

    def picked(self, pick: str | None) -> list[int]:
        """The run, or the repeats of the group, that a label or a name stands for."""
        names = [record.get("name") for record in self.bundle.runs]
        if pick is None and len(names) == 1:
            return [0]
        for group in self.bundle.groups:
            if pick and (pick.upper() == group.id or pick == group.name):
                if not group.runs:
                    raise AuditorError(f"no run of {self.path}#{pick} finished: pick one run")
                return list(group.runs)
        for index, name in enumerate(names):
            if pick and (pick.upper() == f"R{index + 1}" or pick == name):
                return [index]
        trouble = f"has nothing named {pick!r}" if pick else f"holds {len(names)} runs"
        groups = _some([f"{group.id} ({group.name})" for group in self.bundle.groups])
        runs = _some([f"R{index + 1} ({name})" for index, name in enumerate(names)])
        raise AuditorError(
            f"{self.path} {trouble}: pick with {self.path.name}#NAME. "
            f"Groups: {groups}. Runs: {runs}"
        )


def is_report(path: Path) -> bool:
    """Whether a file is a PDF, or a page that auditor wrote. Any other web page may be a log."""
    try:
        if not path.is_file() or is_captured(path):
            return False
        with path.open("rb") as file:
            head = file.read(1024)
    except OSError:
        return False
    is_page = head.lstrip(b"\xef\xbb\xbf \r\n").startswith(b"<!") and _GENERATOR in head
    return is_page or head.startswith(b"%PDF-") or path.suffix.lower() == ".pdf"


def read_report(path: Path, pick: str | None = None) -> list[Run]:
    report = open_report(path)
    return [report.run(index) for index in report.picked(pick)]


def open_report(path: Path) -> StoredReport:
    try:
        if path.stat().st_size > 2 * limits.RECORD_BYTES:
            raise AuditorError(f"{path} is too large to be a report")
        content = path.read_bytes().removeprefix(b"\xef\xbb\xbf")
    except OSError as error:
        raise AuditorError(f"cannot read {path}: {error.strerror}") from error
    is_pdf = content.startswith(b"%PDF-") or path.suffix.lower() == ".pdf"
    data, pages = _from_pdf(content, path) if is_pdf else _from_html(content)
    if not data:
        raise AuditorError(
            f"{path} carries no run records: use the file that `auditor audit` wrote, "
            "since printing or merging a report drops them"
        )
    bundle = _decode(data, path)
    # A report may have been bound into a paper, among other pages.
    return StoredReport(path, bundle, bool(bundle.pages) and set(bundle.pages) <= pages)


def _from_html(content: bytes) -> tuple[bytes, set[str]]:
    head, opening, rest = content.rpartition(bundles.HTML_OPENING.encode())
    data, _, tail = rest.partition(bundles.HTML_CLOSING.encode())
    return data if opening else b"", {bundles.digest(head + tail)}


def _from_pdf(content: bytes, path: Path) -> tuple[bytes, set[str]]:
    import logging

    import pypdf

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    try:
        with pypdf.apply_configuration(
            zlib_maximum_output_length=limits.RECORD_BYTES,
            maximum_declared_stream_length=limits.RECORD_BYTES,
            embedded_files_maximum_output_length=limits.RECORD_BYTES,
        ):
            reader = pypdf.PdfReader(io.BytesIO(content))
            if bundles.ATTACHMENT not in reader.attachments:
                return b"", set()
            drawn = (page.get_contents() for page in reader.pages)
            pages = {bundles.digest(page.get_data()) for page in drawn if page is not None}
            return reader.attachments[bundles.ATTACHMENT][0], pages
    except Exception as error:  # damage surfaces from pypdf as almost any built-in exception
        raise AuditorError(f"{path} is a damaged PDF: {error}") from error


class _Version(msgspec.Struct):
    bundle: int


def _decode(data: bytes, path: Path) -> Bundle:
    try:
        if msgspec.json.decode(data, type=_Version).bundle > bundles.VERSION:
            raise AuditorError(f"{path} was written by a later release: upgrade auditor")
        bundle = msgspec.json.decode(data, type=Bundle)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise AuditorError(f"{path} carries damaged run records: {error}") from error
    members = [index for group in bundle.groups for index in group.runs]
    if not bundle.runs or not all(0 <= index < len(bundle.runs) for index in members):
        raise AuditorError(f"{path} carries damaged run records: a run is missing")
    return bundle


def _some(choices: list[str]) -> str:
    more = len(choices) - _CHOICES_LISTED
    return ", ".join(choices[:_CHOICES_LISTED]) + (f" and {more} more" if more > 0 else "")
