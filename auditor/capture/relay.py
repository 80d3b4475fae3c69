"""The process that copies a command's output to the terminal and the log.

It is apart from the wrapper and in a session of its own, so that the command can write on whatever
happens to the wrapper. It runs as a script, without `site`, and so imports nothing of `auditor`.
"""

import contextlib
import json
import os
import select
import shutil
import signal
import sys
import time

_CHUNK = 1 << 16
_TICK_SECONDS = 0.2
# A line of ours waits this long for the command to finish its own.
_PATIENCE_SECONDS = 2.0
_BACKLOG_BYTES = 32 << 20
# To wake for every line of a flood would slow the command, so small reads in a row are spaced.
_SMALL_READ, _SPACING_SECONDS = 2048, 0.002
_DRAINING_READS = 256
_SURVIVED = ("SIGHUP", "SIGINT", "SIGQUIT", "SIGTERM", "SIGUSR1", "SIGUSR2", "SIGXCPU", "SIGALRM")


class LogWriter:
    """What a full disk refuses is held, and written once there is room."""

    def __init__(self, descriptor: int, gap_note: str) -> None:
        self._descriptor, self._gap_note = descriptor, gap_note
        self._backlog, self._notes = bytearray(), bytearray()
        self._waiting_since, self._lost, self._warned = 0.0, 0, False
        size = os.fstat(descriptor).st_size
        self._mid_line = bool(size) and os.pread(descriptor, 1, size - 1) != b"\n"

    def note(self, lines: bytes, at_once: bool = False) -> None:
        if lines and not self._notes:
            self._waiting_since = time.monotonic()
        self._notes += lines
        is_due = at_once or time.monotonic() - self._waiting_since > _PATIENCE_SECONDS
        if self._notes and (is_due or not self._mid_line):
            self._write(b"\n" * self._mid_line + self._notes, keep=True)
            self._notes.clear()

    def output(self, chunk: bytes) -> None:
        if self._notes and (end := chunk.find(b"\n") + 1):
            self._write(chunk[:end])
            self.note(b"")
            chunk = chunk[end:]
        if chunk:
            self._write(chunk)

    def _write(self, chunk: bytes, keep: bool = False) -> None:
        self.flush()
        if len(self._backlog) > _BACKLOG_BYTES and not keep:
            self._lost += len(chunk)
            return
        self._backlog += chunk
        self._mid_line = not chunk.endswith(b"\n")
        self.flush()

    def flush(self) -> None:
        try:
            while self._backlog:
                del self._backlog[: os.write(self._descriptor, self._backlog)]
                if self._lost and not self._backlog:
                    self._backlog += b"\n" + (self._gap_note % self._lost).encode()
                    self._lost, self._mid_line = 0, False
        except OSError as error:
            if not self._warned:
                warning = f"\nauditor: cannot write the log ({error.strerror}); the run goes on\n"
                _show(2, warning.encode())
            self._warned = True


def _show(terminal: int, chunk: bytes) -> bool:
    """False once the reader of a pipe has gone. A terminal that has gone costs only the view."""
    while chunk:
        try:
            chunk = chunk[os.write(terminal, chunk) :]
        except BlockingIOError:
            select.select([], [terminal], [])
        except OSError as error:
            return not isinstance(error, BrokenPipeError)
    return True


class Relay:
    """`channels` maps each source to its terminal, or to None where that is the log itself."""

    def __init__(self, log: LogWriter, channels: dict[int, int | None], spool: int | None) -> None:
        self._log, self._channels, self._spool = log, channels, spool
        self._partial, self._copied_at = b"", 0.0

    def run(self, wrapper: int) -> None:
        """The wrapper sends the closing lines, and waits until its socket is closed."""
        watched = [wrapper]
        while self._channels or watched:
            if wrapper in self._step(watched, _TICK_SECONDS):
                closing = os.read(wrapper, _CHUNK)
                # A process that the command left behind may hold its output open, and write on.
                for _ in range(_DRAINING_READS):
                    if not self._step([], 0.02 * bool(self._channels)):
                        break
                self._log.note(closing, at_once=True)
                os.close(watched.pop())
        self._log.note(self._spooled(), at_once=True)

    def _step(self, others: list[int], seconds: float) -> list[int]:
        ready: list[int] = select.select([*self._channels, *others], [], [], seconds)[0]
        for source in ready:
            if source in self._channels:
                self._copy(source)
        self._log.note(self._spooled())
        self._log.flush()
        return ready

    def _copy(self, source: int) -> None:
        try:
            chunk = os.read(source, _CHUNK)
        except OSError:  # how a pseudo-terminal says that it has no writer left
            chunk = b""
        self._log.output(chunk)
        terminal = self._channels[source]
        if not chunk or (terminal is not None and not _show(terminal, chunk)):
            del self._channels[source]
            os.close(source)
        if len(chunk) < _SMALL_READ and time.monotonic() - self._copied_at < _SPACING_SECONDS:
            time.sleep(_SPACING_SECONDS)
        self._copied_at = time.monotonic()

    def _spooled(self) -> bytes:
        while self._spool is not None and (more := os.read(self._spool, _CHUNK)):
            self._partial += more
        whole, feed, self._partial = self._partial.rpartition(b"\n")
        return whole + feed


def main() -> None:
    # A scheduler signals every process of a job, and the command's last words are yet to come.
    for name in _SURVIVED:
        signal.signal(getattr(signal, name), signal.SIG_IGN)
    plan = json.load(sys.stdin)
    log = LogWriter(plan["log"], plan["gap_note"])
    log.note(plan["preamble"].encode(), at_once=True)
    spool = os.open(plan["spool"], os.O_RDONLY) if plan["spool"] else None
    with contextlib.suppress(OSError):
        os.write(plan["wrapper"], b"ready")
    Relay(log, dict(plan["channels"]), spool).run(plan["wrapper"])
    if plan["spool"]:
        shutil.rmtree(os.path.dirname(plan["spool"]), ignore_errors=True)


if __name__ == "__main__":
    main()
