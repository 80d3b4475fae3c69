"""`auditor explain`."""

import click

from auditor.api import load_policy
from auditor.api.explaining import explain


@click.command("explain")
@click.argument("name", metavar="[RULE|KEY]", required=False)
@click.option(
    "--policy",
    "policy_name",
    metavar="NAME|FILE",
    help="A built-in policy or a policy file.  [default: auditor.yaml, if present]",
)
@click.option(
    "--format",
    "kind",
    type=click.Choice(["text", "markdown"]),
    default="text",
    help="How rules are printed.",
)
def command(name: str | None, policy_name: str | None, kind: str) -> None:
    """List the rules and keys, or explain one."""
    click.echo(explain(name, load_policy(policy_name), kind).rstrip("\n"))
