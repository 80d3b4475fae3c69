"""The launch script."""

import re
from collections.abc import Sequence

from auditor.model import keys
from auditor.model.catalogue import capture_keys
from auditor.model.fact import Basis
from auditor.model.run import Run
from auditor.patterns import lazy
from auditor.privacy.secrets import redact
from auditor.render.recipe import shell
from auditor.render.recipe.sheet import RecipeSheet, is_withheld, place
from auditor.render.recipe.variables import is_portable, variables

_ASSIGNMENT = lazy(r"([A-Z_][A-Z0-9_]*)=(.*)", re.DOTALL)
_INSTALLED = lazy(
    r"(?:(?:/|<|[A-Za-z]:\\).*[/\\](?:bin|Scripts)|<dir-\d+>(?=/python))[/\\]([\w.-]+?)(?:\.exe)?"
)
_OF_A_WORKER = lazy(r"--local[-_]rank\b")


def launch_script(run: Run) -> RecipeSheet:
    sheet = RecipeSheet("launch.sh", ["#!/usr/bin/env bash"])
    sheet.comment(f"Launches the run of {run.name} again. It comes from a log, so read it first.")
    folder = run.value(capture_keys.FOLDER)
    sheet.comment(f"Run it in the code's folder{f', which was {folder}' if folder else ''}.")
    sheet.comment(f"To record the rerun: {_recording(run)}")
    sheet.add("set -euo pipefail", "")
    _code(run, sheet)
    words = _words(run)
    assigned = {}
    while words and (match := _ASSIGNMENT.fullmatch(words[0])):
        assigned[match[1]] = match[2]
        words = words[1:]
    blanks = shell.Blanks(exact=bool(run.value(capture_keys.CAPTURED)))
    body = RecipeSheet(sheet.name, gaps=sheet.gaps)
    _exports(run, assigned, blanks, body)
    if words and _has_only_parsed_values(run):
        _without_flags(run, words, blanks, body)
    elif words:
        _doubts(run, words, body)
        _command(words, blanks, body)
    else:
        _no_command(run, body)
    for name, reason in blanks.reasons.items():
        sheet.gap(f"{name} {reason}. Set it before you launch.")
        sheet.add(f': "${{{name}:?is a gap in this recipe}}"', "")
    sheet.add(*body.lines)
    return sheet


def _recording(run: Run) -> str:
    named = {"--data": capture_keys.DATA_PATHS, "--artifact": capture_keys.ARTIFACT_PATHS}
    data = [
        f" {option} {shell.quote(str(path))}"
        for option, key in named.items()
        if isinstance(paths := run.value(key), list)
        for path in paths
    ]
    return f"auditor run -o rerun.log{''.join(data)} -- bash path/to/launch.sh"


def _code(run: Run, sheet: RecipeSheet) -> None:
    commit = str(run.value(keys.COMMIT))
    if re.fullmatch(r"[0-9a-f]{7,64}", commit):
        sheet.add(
            f"if [[ $(git rev-parse HEAD 2>/dev/null) != {commit}* ]]; then",
            f"    echo 'launch.sh: this folder is not at {commit[:12]}, as the run was' >&2",
            "fi",
        )
    else:
        sheet.gap("The commit of the code is unknown.")
    if patch := run.value(capture_keys.PATCH):
        _patch(run, str(patch), sheet)
    if isinstance(names := run.value(capture_keys.PATCH_GAPS), list):
        listed = ", ".join(map(str, names))
        sheet.gap(f"The patch omits secrets or binary content of {listed}. Restore that by hand.")
    elif run.value(keys.DIRTY) and not patch:
        sheet.gap("The code had uncommitted changes, which the log does not hold.")
    if run.value(keys.RESUMED):
        sheet.gap("The run resumed from a checkpoint, which a rerun needs too.")
    sheet.add("")


def _patch(run: Run, path: str, sheet: RecipeSheet) -> None:
    digest = str(run.value(capture_keys.PATCH_DIGEST))
    sheet.comment("The run's uncommitted changes. If their file has moved, name it in PATCH.")
    sheet.add(f"patch={shell.quote(path)}", 'patch="${PATCH:-$patch}"')
    if re.fullmatch(r"[0-9a-f]{64}", digest):
        sheet.add(
            'found=$({ sha256sum || shasum -a 256; } <"$patch" 2>/dev/null) || true',
            f"if [[ $found != {digest}* ]]; then",
            '    echo "launch.sh: $patch is not the patch that the run saved" >&2',
            "    exit 1",
            "fi",
        )
    sheet.add(
        'apply=(git -C "$(git rev-parse --show-toplevel)" apply --unidiff-zero)',
        '"${apply[@]}" --reverse --check <"$patch" 2>/dev/null || "${apply[@]}" <"$patch"',
    )


def _words(run: Run) -> list[str]:
    command = run.value(keys.COMMAND)
    try:
        return shell.split(redact(command)) if isinstance(command, str) else []
    except ValueError:  # an open quote, in a command that the user declared
        return []


def _exports(run: Run, assigned: dict[str, str], blanks: shell.Blanks, sheet: RecipeSheet) -> None:
    found = {name: (value, portable) for name, value, portable in variables(run)}
    found |= {name: (value, is_portable(name, value)) for name, value in assigned.items()}
    local = []
    for name, (value, portable) in found.items():
        safe = redact(f"{name}={value}").partition("=")[2]
        if portable:
            # The probe of `auditor run` arrives by this path, so what is there must stay.
            kept = '"${PYTHONPATH:+:$PYTHONPATH}"' if name == "PYTHONPATH" else ""
            sheet.add(f"export {name}={blanks.word(safe)}{kept}")
        else:
            local.append(f"export {name}={shell.quote(safe)}")
    if local:
        sheet.comment("These belong to the first machine. Set them if they apply to yours.")
    for line in local:
        sheet.comment(line)
    if not run.value(keys.VARIABLES_LISTED):
        sheet.gap("The log does not list the environment, so variables may be missing.")
    sheet.add("")


def _doubts(run: Run, words: Sequence[str], sheet: RecipeSheet) -> None:
    fact = run.facts[keys.COMMAND]
    if fact.basis is Basis.INFERRED:
        sheet.gap("The command is inferred from its parts, so check the launcher and the script.")
    processes = run.value(keys.WORLD_SIZE)
    unlaunched = isinstance(processes, int) and processes > 1 and not run.value(keys.LAUNCHER)
    if not run.value(capture_keys.CAPTURED):
        if any(map(_OF_A_WORKER.match, words)):
            sheet.gap("This is one worker's command. Start it by its launcher, without the rank.")
        elif unlaunched:
            sheet.gap(f"The run had {processes} processes. Check that this starts as many.")
    sheet.comment(f"The command ({place(run, fact)})")


def _has_only_parsed_values(run: Run) -> bool:
    """`Namespace(batch_size=4)` may come from `--batch-size 4`, `-b 4`, a position or a default."""
    arguments, command = run.facts.get(keys.ARGUMENTS), run.facts.get(keys.COMMAND)
    if not arguments or arguments.basis is not Basis.INFERRED:
        return False
    dumps = [each for each in arguments.evidence[:1] if "Namespace(" in each.text]
    return any(not command or each in command.evidence for each in dumps)


def _without_flags(
    run: Run, words: Sequence[str], blanks: shell.Blanks, sheet: RecipeSheet
) -> None:
    script = str(run.value(keys.SCRIPT))
    end = next((at for at, word in enumerate(words) if word.endswith(script)), 0) + 1
    sheet.gap(
        "The log gives the values that the script parsed, and not its flags. Pass them to this"
        " script: settings.yaml has the values, and --help the spellings."
    )
    sheet.add(
        "if (($# == 0)); then",
        "    echo 'launch.sh: the flags are a gap in this recipe' >&2",
        "    exit 2",
        "fi",
    )
    _doubts(run, words[:end], sheet)
    _command(words[:end], blanks, sheet)


def _command(words: Sequence[str], blanks: shell.Blanks, sheet: RecipeSheet) -> None:
    program = words[0]
    if program.endswith(".py") and not blanks.exact:
        sheet.gap("The log names the script alone, so `python` stands for its interpreter.")
        lines = [f"exec python {blanks.word(program)}"]
    elif (installed := _INSTALLED.fullmatch(program)) and is_withheld(program):
        lines = [f"exec -- {shell.quote(installed[1])}"]
    elif installed:
        sheet.add(
            f"program={shell.quote(program)}",
            f"[[ -x $program ]] || program={shell.quote(installed[1])}",
        )
        lines = ['exec "$program"']
    else:
        lines = [f"exec {'-- ' * program.startswith('-')}{blanks.word(program)}"]
    for word in words[1:]:
        if re.match(r"--?[A-Za-z]{2}|[+\w.]+=", word):
            lines.append(blanks.word(word))
        else:
            lines[-1] += f" {blanks.word(word)}"
    sheet.add(" \\\n    ".join([*lines, '"$@"']))


def _no_command(run: Run, sheet: RecipeSheet) -> None:
    sheet.gap("The log does not give the command. Write it from settings.yaml.")
    for key in (
        keys.SCRIPT,
        keys.MODULE,
        keys.ARGUMENTS,
        keys.LAUNCHER,
        keys.WORLD_SIZE,
        keys.NODES,
    ):
        is_guess = key == keys.ARGUMENTS and _has_only_parsed_values(run)
        if (value := run.value(key)) is not None and not is_guess:
            shown = (
                " ".join(shell.quote(str(w)) for w in value) if isinstance(value, list) else value
            )
            sheet.comment(f"{key.label}: {shown} ({place(run, run.facts[key])})")
    sheet.add("echo 'launch.sh: the command is a gap in this recipe' >&2", "exit 2")
