"""A template as a finished HTML file or PDF: masked, checked, and carrying its data."""

import gc
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from html import unescape
from importlib.metadata import version

import msgspec

from auditor.errors import AuditorError
from auditor.model import bundle as bundles
from auditor.model import limits
from auditor.model.bundle import Bundle
from auditor.model.catalogue.lookup import CATALOGUE
from auditor.model.run import Run
from auditor.patterns import lazy
from auditor.privacy.masker import Masker
from auditor.render.document import Document, Presentation
from auditor.render.documents import pdf, templates
from auditor.render.views.citations import Citations
from auditor.render.views.display_limits import DisplayLimits
from auditor.render.views.passages import FileId, FileLines, ReadLines, Wanted, passages

_TAG = lazy(r"<(?!meta name)[^<>]*+>")


def masker_for(runs: Iterable[Run], presentation: Presentation) -> Masker:
    return Masker(runs, presentation.hide, presentation.show, presentation.keep_identity)


def citing(
    runs: Sequence[Run], shown: DisplayLimits, masker: Masker, read: ReadLines | None = None
) -> dict[str, object]:
    """What a page needs in order to cite the masked `runs`, and to list those lines at its end."""
    citations = Citations(runs, shown.evidence)

    def masked(wanted: Mapping[FileId, Wanted]) -> dict[FileId, FileLines]:
        found = read(wanted) if read else {}
        plain = [text for each in found.values() for text in each.lines.values()]
        texts = iter(masker.mask_lines(plain))
        return {
            file: replace(each, lines={number: next(texts) for number in each.lines})
            for file, each in found.items()
        }

    return {"citations": citations, "passages": partial(passages, citations, shown, masked)}


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Layout keeps nearly all that it allocates, so searching that for cycles is wasted time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@_collector_paused()
def publish(
    kind: str,
    template: str,
    context: Mapping[str, object],
    presentation: Presentation,
    masker: Masker,
    bundle: Bundle | None = None,
) -> Document:
    """`kind` is html or pdf. The context and the bundle must come from masked records."""
    page = fill(template, {"screen": kind == "html", **context}, presentation)

    def data(pages: Sequence[str]) -> bytes:
        assert bundle
        encoded = msgspec.json.encode(msgspec.structs.replace(bundle, pages=tuple(pages)))
        if len(encoded) > limits.RECORD_BYTES:
            raise AuditorError("these runs are too much data for one report: audit fewer at once")
        refuse_leftovers(encoded.decode(), masker, presentation)
        return encoded

    refuse_leftovers(unescape(_TAG.sub(" ", page.replace("<wbr>", ""))), masker, presentation)
    if kind == "pdf":
        content, length = pdf.typeset(page, data if bundle else None)
        return Document(content, masked=masker.masked, pages=length, unusual=masker.unusual())
    if bundle:
        head, closing, tail = (part.encode() for part in page.rpartition("</body>"))
        # With no "<" in it, the data can close neither its element nor open a comment.
        inert = data([bundles.digest(head + closing + tail)]).replace(b"<", rb"\u003c")
        element = bundles.HTML_OPENING.encode() + inert + bundles.HTML_CLOSING.encode()
        content = head + element + closing + tail
    else:
        content = page.encode()
    return Document(content, masked=masker.masked, unusual=masker.unusual())


def fill(template: str, context: Mapping[str, object], presentation: Presentation) -> str:
    shared = {"presentation": presentation, "version": version("run-auditor")}
    return templates.fill(template, {**shared, **context}, presentation.templates)


def refuse_leftovers(text: str, masker: Masker, presentation: Presentation) -> None:
    """Fail if a masked name still stands in finished text, other than as our own wording."""
    found = masker.leftovers(text)
    if found:
        labels = [f"{key} {key.label} {key.meaning}" for key in CATALOGUE.values()]
        allowed = [presentation.title or "", *presentation.authors, templates.built_in_text()]
        found -= masker.leftovers("\n".join([*allowed, *labels]))
    if found:
        word = min(found)
        raise AuditorError(
            f"the report would still name {word!r}, so it was not written: "
            f"remove it from your templates, or allow it with --show {word}"
        )
