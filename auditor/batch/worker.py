"""A child process that does one job for argument after argument.

A crash, or the kernel's out-of-memory killer, then costs the argument in hand and no other.
"""

import os
import pickle
import queue
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
import uuid
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Generic, TypeVar

from msgspec import Struct

T = TypeVar("T")

# One process for each core is parallel enough, and idle BLAS threads spin.
_ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")
_START = "import sys; from auditor.batch.worker import serve; serve(*sys.argv[1:])"


class Lost(Struct, frozen=True):
    """In place of a result that never came."""

    reason: str


class Worker(Generic[T]):
    """`job` must be picklable, and not raise. Relative paths start from `folder`."""

    def __init__(self, job: Callable[[str], T], folder: str) -> None:
        self._job, self._folder = job, folder
        self._child: subprocess.Popen[bytes] | None = None
        self._scratch = ""
        self._lock = threading.Lock()
        self._closed = False

    def do(self, argument: str) -> T | Lost:
        """An argument gets a second try, since its worker may have been killed for no fault."""
        result = self._try(argument)
        is_spent = os.path.exists(argument) and Path(argument).is_fifo()
        return self._try(argument) if isinstance(result, Lost) and not is_spent else result

    def close(self) -> None:
        """May be called from another thread, while `do` waits."""
        with self._lock:
            self._closed = True
        self._stop()

    def _try(self, argument: str) -> T | Lost:
        with self._lock:
            if self._closed:
                return Lost("the work was stopped")
            is_new = self._child is None
            child = self._child = self._child or self._start()
        assert child.stdin and child.stdout
        try:
            for message in [self._job, argument] if is_new else [argument]:
                pickle.dump(message, child.stdin)
            child.stdin.flush()
            result: T = pickle.load(child.stdout)
        except (OSError, EOFError, ValueError, pickle.UnpicklingError):
            with suppress(subprocess.TimeoutExpired):
                child.wait(1)
            self._stop()
            return Lost(_ending(child.wait()))
        return result

    def _start(self) -> subprocess.Popen[bytes]:
        self._scratch = os.path.join(tempfile.gettempdir(), f"auditor-{uuid.uuid4().hex}")
        imports = os.pathsep.join(map(os.path.abspath, sys.path))
        return subprocess.Popen(
            [sys.executable, "-P", "-c", _START, self._folder, self._scratch],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env={**os.environ, **_ONE_THREAD, "PYTHONPATH": imports},
            # Ctrl-C is for the parent, which then stops its workers.
            start_new_session=True,
        )

    def _stop(self) -> None:
        with self._lock:
            if child := self._child:
                child.kill()
                child.wait()
                for pipe in filter(None, (child.stdin, child.stdout)):
                    with suppress(OSError):
                        pipe.close()
                shutil.rmtree(self._scratch, ignore_errors=True)
            self._child = None


def _ending(code: int) -> str:
    if code >= 0:
        return f"its worker exited with code {code}"
    hint = ", perhaps for want of memory" if -code == signal.SIGKILL else ""
    return f"its worker died ({signal.strsignal(-code)}){hint}"


def serve(folder: str, scratch: str) -> None:
    """The child. It ends as soon as its input does, even in the middle of a job."""
    requests, results = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # what a library prints must not mix with the results
    job = pickle.load(requests)
    arguments: queue.SimpleQueue[str] = queue.SimpleQueue()

    def listen() -> None:
        with suppress(EOFError, pickle.UnpicklingError):
            while True:
                arguments.put(pickle.load(requests))
        shutil.rmtree(scratch, ignore_errors=True)
        os._exit(0)

    os.mkdir(scratch, 0o700)
    try:
        tempfile.tempdir = scratch
        # On a machine without the folder, a relative path must not find some other file.
        os.chdir(folder if os.path.isdir(folder) else scratch)
        threading.Thread(target=listen, daemon=True).start()
        while True:
            pickle.dump(job(arguments.get()), results)
            results.flush()
    finally:
        shutil.rmtree(scratch, ignore_errors=True)
        os._exit(1)
