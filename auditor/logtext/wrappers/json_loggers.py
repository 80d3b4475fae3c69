"""A logger's records as JSON lines: python-json-logger's, structlog's, loguru's and their kin."""

import json
from collections.abc import Iterator
from functools import lru_cache, partial
from typing import Any

from auditor.logtext import prefixes
from auditor.logtext.chunks import Chunks, with_ends
from auditor.logtext.shapes import SHAPE
from auditor.logtext.wrappers.head import Head, Undo
from auditor.patterns import lazy

_Record = dict[str, Any]

_MESSAGES = ("message", "msg", "event")
_LEVELS = ("levelname", "level", "severity", "log.level", "log_level")
_TIMES = ("asctime", "timestamp", "@timestamp", "time", "ts")
_ERRORS = ("exc_info", "exception", "exc_text", "traceback", "stack_trace")
# Where and by whom a record was logged: the attributes of `logging`, and structlog's call site.
_SOURCE = (
    *("name", "logger", "logger_name", "module", "filename", "pathname", "lineno", "funcName"),
    *("func_name", "qual_name", "qual_module", "process", "processName", "process_name", "pid"),
    *("thread", "threadName", "thread_name", "taskName", "created", "msecs", "relativeCreated"),
    *("levelno", "level_number", "stack_info", "stack", "hostname"),
)
_OWN = frozenset((*_LEVELS, *_ERRORS, *_SOURCE))
_NOTABLE = ("WARNING", "WARN", "ERROR", "CRITICAL", "FATAL")
_KNOWN_LEVELS = ("TRACE", "DEBUG", "INFO", "NOTICE", "SUCCESS", "EXCEPTION", *_NOTABLE)
_HAS_MESSAGE = lazy(rb'"(?:message|msg|event)": ?"')
_STAMP = lazy(r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d[\d.,]*(?:Z|[+-]\d\d:?\d\d)?")
# A `time` beyond this many seconds is the clock's, and not how long a step took.
_UNIX_TIME = 1e9


def find(head: Head) -> Undo | None:
    if not _HAS_MESSAGE.search(head.content):
        return None
    records = [found[1] for line in head.content.splitlines() if (found := _parse(line))]
    logged = [record for record in records if _is_logged(record)]
    # Without a level, a stray `{"message": …}` may as well be a sample of the data.
    if not any(map(_level, logged)) and 2 * len(records) <= len(head.lines):
        return None
    if not logged:
        return None
    context = {
        key: value
        for key, value in _fields(logged[0]).items()
        if isinstance(value, str)
        and len(logged) > 1
        and all(_fields(each).get(key) == value for each in logged)
    }
    return partial(_undo, context)


def _undo(context: _Record, chunks: Chunks, _: set[str]) -> Chunks:
    """`context` is text that was bound to the logger, and so is said only once.

    Only the first and last lines keep their stamps, which give the duration.
    """
    unsaid = bool(context)
    for chunk, is_end in with_ends(chunks):
        lines = chunk.splitlines(keepends=True) if _HAS_MESSAGE.search(chunk) else []
        for index, line in enumerate(lines):
            if (found := _parse(line)) and _is_logged(found[1]):
                lead, record = found
                text = "\n".join([_as_json(context)] * unsaid + [*_printed(record, context)])
                text = _stamp(record) + text if is_end else text
                if isinstance(rank := record.get("rank"), int):
                    lead += f"[rank{rank}]: "
                text = lead + text.replace("\r\n", "\n").replace("\n", f"\r{lead}")
                ending = line[len(line.rstrip(b"\r\n")) :] or b"\n"
                lines[index], unsaid = text.encode(errors="replace") + ending, False
        yield b"".join(lines) if lines else chunk


def _parse(line: bytes) -> tuple[str, _Record] | None:
    """A record with a message, and the launcher's prefix before it."""
    start = line.find(b'{"')
    if start < 0 or not _HAS_MESSAGE.search(line):
        return None
    if start and not _is_prefix(line[:start].translate(SHAPE)):
        return None
    try:
        record = json.loads(line[start:].decode(errors="replace"), strict=False)
    except (ValueError, RecursionError):
        return None
    return line[:start].decode(errors="replace"), _from_loguru(record) or record


@lru_cache(256)
def _is_prefix(shape: bytes) -> bool:
    text = shape.decode(errors="replace").removeprefix("\ufeff")
    while text and (match := prefixes.WRAPPER.match(text)) and match.end():
        text = text[match.end() :]
    return not text


def _from_loguru(record: _Record) -> _Record | None:
    """Its `text` is what it would have printed, with the header and any traceback."""
    text, inner = record.get("text"), record.get("record")
    if not (isinstance(text, str) and isinstance(inner, dict) and "level" in inner):
        return None
    message, _, traceback = text.removesuffix("\n").partition("\nTraceback (")
    extra = inner["extra"] if isinstance(inner.get("extra"), dict) else {}
    error = traceback and f"Traceback ({traceback}"
    return {**extra, "message": message, "levelname": "INFO", "exc_info": error}


def _level(record: _Record) -> str:
    for key in _LEVELS:
        if key in record and (level := str(record[key]).upper()) in _KNOWN_LEVELS:
            return level
    return ""


def _message_key(record: _Record) -> str:
    return next((key for key in _MESSAGES if isinstance(record.get(key), str)), "")


def _is_logged(record: _Record) -> bool:
    """Without a level or an error, `{"event": "eval", "loss": 0.5}` is a plain line of metrics."""
    if not _message_key(record):
        return False
    if _level(record) or any(record.get(key) for key in _ERRORS):
        return True
    return all(isinstance(value, str) for value in _fields(record).values())


def _fields(record: _Record) -> _Record:
    """What the program passed beside its message."""
    message = _message_key(record)
    return {
        key: value
        for key, value in record.items()
        if key not in _OWN
        and key not in (message, "rank")
        and not (key in _TIMES and not (isinstance(value, int | float) and value < _UNIX_TIME))
    }


def _stamp(record: _Record) -> str:
    stamps = (record[key] for key in _TIMES if _STAMP.fullmatch(str(record.get(key))))
    return next((f"{stamp} " for stamp in stamps), "")


def _printed(record: _Record, context: _Record) -> Iterator[str]:
    """The record as a plain logger would have printed it."""
    header = f"{level} - " if (level := _level(record)) in _NOTABLE else ""
    fields = {
        key: value
        for key, value in _fields(record).items()
        if key not in context or context[key] != value
    }
    message = record[_message_key(record)]
    gap = "\n" if "\n" in message else " " if message else ""
    yield header + message + (gap + _as_json(fields) if fields else "")
    for key in _ERRORS:
        if error := record.get(key):
            yield from _traceback(error)


def _traceback(error: Any) -> Iterator[str]:
    """As text, as a list of its lines, or as structlog's stacks, which start at the last raised."""
    if isinstance(error, str):
        yield error
    elif isinstance(error, list) and all(isinstance(each, str) for each in error):
        yield from error
    elif isinstance(error, list):
        for index, stack in reversed([*enumerate(error)]):
            if isinstance(stack, dict):
                yield from _stack(stack)
                if index and stack.get("is_cause"):
                    yield "The above exception was the direct cause of the following exception:"
                elif index:
                    yield "During handling of the above exception, another exception occurred:"


def _stack(stack: _Record) -> Iterator[str]:
    yield "Traceback (most recent call last):"
    frames = stack.get("frames")
    for frame in frames if isinstance(frames, list) else ():
        if isinstance(frame, dict):
            path, number, function = map(frame.get, ("filename", "lineno", "name"))
            yield f'  File "{path}", line {number}, in {function}'
    yield f"{stack.get('exc_type')}: {stack.get('exc_value')}"


_as_json = json.JSONEncoder(ensure_ascii=False).encode
