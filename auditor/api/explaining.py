"""Looking up a rule or a key."""

from auditor.errors import AuditorError
from auditor.model.catalogue.key import Key
from auditor.model.catalogue.lookup import CATALOGUE, describe
from auditor.policy.loader import DEFAULT, load_policy
from auditor.policy.loading.document import unknown
from auditor.policy.policy import Policy
from auditor.policy.rule import Rule


def explain(name: str, policy: Policy | None = None) -> Rule | Key:
    """A policy's rule by its id, or the catalogue's entry for a key or for its family."""
    rules = (policy or load_policy(DEFAULT)).rules
    entry = rules.get(name.strip().lower().replace("_", "-")) or describe(name.strip())
    if entry is None:
        raise AuditorError(unknown("rule or key", name, [*rules, *CATALOGUE]))
    return entry
