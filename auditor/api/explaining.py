"""Explaining a rule or a key."""

from auditor.errors import AuditorError
from auditor.model.catalogue.key import Key
from auditor.model.catalogue.lookup import CATALOGUE, describe
from auditor.policy.loading.document import unknown
from auditor.policy.policy import Policy
from auditor.policy.rule import Rule
from auditor.render.terminal import explain as render


def explain(name: str | None, policy: Policy, kind: str = "text") -> str:
    """One rule or key, or with None all of them. Rules also come as `markdown`."""
    if name is None:
        return render.catalogue(policy) if kind == "text" else render.reference(policy)
    if isinstance(entry := _looked_up(name, policy), Rule):
        return render.rule_text(entry, policy) if kind == "text" else render.rule_markdown(entry)
    return render.key_text(entry)


def _looked_up(name: str, policy: Policy) -> Rule | Key:
    """A policy's rule by its id, or the catalogue's entry for a key or for its family."""
    rules = policy.rules
    entry = rules.get(name.strip().lower().replace("_", "-")) or describe(name.strip())
    if entry is None:
        raise AuditorError(unknown("rule or key", name, [*rules, *CATALOGUE]))
    return entry
