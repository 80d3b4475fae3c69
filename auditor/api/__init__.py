"""The Python API that the commands are built on. See `docs/api.md`."""

import importlib
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from auditor.api.auditing import audit as audit
    from auditor.api.batches import audit_all as audit_all
    from auditor.api.capturing import capture as capture
    from auditor.api.comparing import ComparisonReport as ComparisonReport
    from auditor.api.comparing import compare as compare
    from auditor.api.gating import assert_reproduces as assert_reproduces
    from auditor.api.gating import gate as gate
    from auditor.api.paper_checks import claims as claims
    from auditor.api.paper_checks import render_claims as render_claims
    from auditor.api.reading import read_run as read_run
    from auditor.api.reading import read_runs as read_runs
    from auditor.api.recipes import write_recipe as write_recipe
    from auditor.api.repeating import repeat as repeat
    from auditor.api.reporting import Report as Report
    from auditor.api.tables import read_all as read_all
    from auditor.api.tables import render_table as render_table
    from auditor.api.tables import table as table
    from auditor.api.verifying import verify as verify
    from auditor.errors import AuditorError as AuditorError
    from auditor.model.codec import encode as encode
    from auditor.model.conclusions.table import TableOptions as TableOptions
    from auditor.policy.loader import load_policy as load_policy
    from auditor.render.document import Document as Document
    from auditor.render.document import Presentation as Presentation

# Each name is imported on first use, so that a command loads only what it needs.
_HOMES = {
    "AuditorError": "errors",
    "ComparisonReport": "api.comparing",
    "Document": "render.document",
    "Presentation": "render.document",
    "Report": "api.reporting",
    "TableOptions": "model.conclusions.table",
    "assert_reproduces": "api.gating",
    "audit": "api.auditing",
    "audit_all": "api.batches",
    "capture": "api.capturing",
    "claims": "api.paper_checks",
    "compare": "api.comparing",
    "encode": "model.codec",
    "gate": "api.gating",
    "load_policy": "policy.loader",
    "read_all": "api.tables",
    "read_run": "api.reading",
    "read_runs": "api.reading",
    "render_claims": "api.paper_checks",
    "render_table": "api.tables",
    "repeat": "api.repeating",
    "table": "api.tables",
    "verify": "api.verifying",
    "write_recipe": "api.recipes",
}


def __dir__() -> list[str]:
    return sorted(_HOMES)


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(importlib.import_module(f"auditor.{_HOMES[name]}"), name)
