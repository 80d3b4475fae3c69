"""The rules and policies that ship with the program."""

from functools import cache
from importlib import resources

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
    entries = resources.files("auditor.policies").joinpath(*folder).iterdir()
    found = {e.name.removesuffix(".yaml"): e for e in entries if e.name.endswith(".yaml")}
    return {name: found[name].read_bytes() for name in sorted(found)}
