import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings

from packbuilder.cli.main import packbuilder
from scripts.browser import ADVICE, find_chromium

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _no_seed_from_outside(monkeypatch):
    monkeypatch.delenv("PACKBUILDER_SEED", raising=False)


@pytest.fixture(scope="session")
def run():
    """Run a command in this process. The result has `exit_code`, `stdout` and `stderr`."""

    def invoke(*arguments, stdin=None):
        return CliRunner().invoke(packbuilder, [str(word) for word in arguments], input=stdin, catch_exceptions=False)

    return invoke


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import sync_playwright

    path = find_chromium()
    if path is None:
        pytest.fail(ADVICE)
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=path, args=["--disable-gpu", "--disable-quic"])
        yield chromium
        chromium.close()
