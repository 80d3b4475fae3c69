"""Finding the decisions behind one key or series of a record."""

from difflib import get_close_matches

from auditor.errors import AuditorError
from auditor.extract.record import Explained
from auditor.model.catalogue.lookup import describe
from auditor.model.decision import Explanation


def explanation(found: Explained, subject: str) -> Explanation:
    """A series may be given by its printed name, and so may a number that is in no series."""
    run, decisions = found
    printed = (key for key, series in run.series.items() if series.printed == subject)
    known = [*run.facts, *run.series, *decisions]
    subject = subject if subject in run.facts or subject in run.series else next(printed, subject)
    if subject not in known and not describe(subject):
        near = get_close_matches(subject, known, 1)
        hint = f"; did you mean {near[0]}?" if near else ""
        raise AuditorError(f"{run.name} has no key or series called {subject}{hint}")
    made = tuple(dict.fromkeys(decisions.get(subject, ())))
    return Explanation(subject, run.facts.get(subject), run.series.get(subject), made)
