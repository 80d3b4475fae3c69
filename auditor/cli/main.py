"""The `auditor` program: finds its commands, and turns errors into one line and an exit code."""

import atexit
import gc
import importlib
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import click

from auditor import discovery
from auditor.cli import commands
from auditor.errors import AuditorError


class _Commands(click.Group):
    """Imports only the command that is asked for, to keep start-up short."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return discovery.names_in(commands)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        # Starting BLAS's threads costs more than a small log does, and nothing here needs them.
        if cmd_name not in ("run", "repeat"):  # whose environment is the training's
            os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
        # Imports and records make many objects and hardly a cycle.
        gc.set_threshold(100_000)
        command: click.Command = importlib.import_module(f"{commands.__name__}.{cmd_name}").command
        gc.freeze()
        atexit.register(gc.freeze)  # or Python looks for cycles as it exits
        return command

    def main(self, *args: Any, **kwargs: Any) -> Any:
        # Python gives None for a stream that the shell closed, as with `>&-`.
        for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
            if getattr(sys, name) is None:
                setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115
        with _exit_codes():
            return super().main(*args, **kwargs)

    def invoke(self, ctx: click.Context) -> object:
        with _exit_codes():  # before click's own handlers
            return super().invoke(ctx)


@contextmanager
def _exit_codes() -> Iterator[None]:
    """Python and click would exit 1 on these, which here means that a gate failed."""
    try:
        yield
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:
        _discard_output()
        sys.exit(141)
    except (AuditorError, OSError) as error:
        message = "".join(c if c.isprintable() else " " for c in str(error))
        with suppress(OSError):
            click.echo(f"auditor: {message}", err=True)
        _discard_output()
        sys.exit(2)


def _discard_output() -> None:
    """Keep Python from failing again, at exit, on output that cannot be written."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


@click.group("auditor", cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="run-auditor")
def main() -> None:
    """Reconstruct machine-learning runs from their logs, and audit their reproducibility."""
