"""The rules and policies that ship with the program."""

from functools import cache
from importlib import import_module
from pathlib import Path

from auditor.policy.loading import document
from auditor.policy.loading.binding import bind
from auditor.policy.rule import Rule


@cache
def built_in_rules(with_examples: bool = False) -> dict[str, Rule]:
    """A file ends in the rule's examples, which only tests need."""
    texts = {
        name: text if with_examples else text.partition(b"\nexamples:")[0]
        for name, text in _files("rules").items()
    }
    return {name: bind(document.parse(text, name), Rule) for name, text in texts.items()}


@cache
def built_in_policies() -> dict[str, bytes]:
    return _files()


def _files(*folder: str) -> dict[str, bytes]:
    files = Path(*import_module("auditor.policies").__path__, *folder).glob("*.yaml")
    return {file.stem: file.read_bytes() for file in sorted(files, key=lambda file: file.stem)}
