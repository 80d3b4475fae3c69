import pytest
from hypothesis import settings
from hypothesis.internal.conjecture import providers
from hypothesis.internal.constants_ast import Constants

from auditor.scan.recognising.dispatch import Dispatcher

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def cases_ignore_loaded_modules():
    """Hypothesis draws literals from the modules that are loaded, and has no switch for it."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(providers, "_get_local_constants", Constants)
        yield


@pytest.fixture(scope="session", autouse=True)
def recognisers_run():
    """Every recogniser that any test has made the scan call."""
    seen, run = set(), Dispatcher._run

    def recording(self, recogniser, *rest):
        seen.add(recogniser)
        run(self, recogniser, *rest)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Dispatcher, "_run", recording)
        yield seen


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: item.name == "test_each_recogniser_fires_in_some_test")
