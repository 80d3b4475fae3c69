"""What `auditor extract` needs beside the reading itself."""

from auditor.policy.loader import load_policy, project_file
from auditor.policy.policy import Policy
from auditor.render.terminal.decisions import lines as render_why

__all__ = ["policy_for_reading", "render_why"]


def policy_for_reading(name_or_path: str | None) -> Policy:
    """No built-in policy changes how a log is read, so by default no rule need be loaded."""
    is_given = name_or_path is not None or project_file()
    return load_policy(name_or_path) if is_given else Policy("", {})
