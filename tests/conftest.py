import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings

from packbuilder.cli.main import packbuilder
from packbuilder.core import TURNED_OFF, core_in_use
from packbuilder.logic import profile
from scripts.browser import ADVICE, find_chromium

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

_FEATURES_OFF = (
    # Each would start a process for every test's window.
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,RenderDocument,"
    # Playwright turns these off, in a list that ours replaces.
    "PaintHolding,HttpsUpgrades,MediaRouter,Translate,OptimizationHints,NetworkTimeServiceQuerying,AimEnabled"
)
# A passing test never waits this long, and a busy machine may need more than the default 5 seconds.
_PATIENCE_MS = 30_000


@pytest.hookimpl(tryfirst=True)  # before -m chooses by the marks
def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in item.fixturenames and not item.get_closest_marker("basic_play"):
            item.add_marker("chromium")


@pytest.fixture(autouse=True)
def _no_seed_from_outside(monkeypatch):
    monkeypatch.delenv("PACKBUILDER_SEED", raising=False)


@pytest.fixture(autouse=True)
def _no_profile_from_another_test():
    """Profiles are remembered, and a test may have measured one with a crippled solver."""
    profile.remembered_profile.cache_clear()


@pytest.fixture
def pure(monkeypatch):
    """Turn the compiled core off in this process."""
    monkeypatch.setattr("packbuilder.core.absence", TURNED_OFF)


@pytest.fixture
def compiled():
    if not core_in_use():
        pytest.skip("the compiled core is not in use")


@pytest.fixture(params=["compiled", "pure"])
def both_ways(request):
    """Run the test with the compiled core and without it."""
    request.getfixturevalue(request.param)
    return request.param


@pytest.fixture(scope="session")
def run():
    """Run a command in this process. The result has `exit_code`, `stdout` and `stderr`."""

    def invoke(*arguments, stdin=None):
        return CliRunner().invoke(packbuilder, [str(word) for word in arguments], input=stdin, catch_exceptions=False)

    return invoke


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import expect, sync_playwright

    path = find_chromium()
    if path is None:
        pytest.fail(ADVICE)
    expect.set_options(timeout=_PATIENCE_MS)
    flags = ["--disable-gpu", "--disable-software-rasterizer", "--disable-quic", f"--disable-features={_FEATURES_OFF}"]
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=path, args=flags)
        yield chromium
        chromium.close()
