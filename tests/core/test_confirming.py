import pytest
from click.testing import CliRunner

from packbuilder.logic.generator import make_board
from scripts import confirm_core

pytestmark = pytest.mark.usefixtures("compiled")


@pytest.fixture
def confirm(monkeypatch, tmp_path):
    monkeypatch.setattr(confirm_core, "BATCH", 2)
    monkeypatch.setattr(confirm_core, "MIX", {name: (spec, 2) for name, (spec, _) in confirm_core.MIX.items()})
    return lambda *flags: CliRunner().invoke(confirm_core.main, [str(tmp_path / "log"), *flags])


def test_shards_add_up_and_a_later_run_repeats_nothing(confirm, tmp_path):
    assert "20 of 40 boards" in confirm("--shard", "2", "2").output
    assert "40 of 40 boards" in confirm().output
    assert len((tmp_path / "log").read_text("utf-8").splitlines()) == 20


def test_a_wrong_rating_stops_it(confirm, monkeypatch):
    def miscounted(recipe):
        board, rating = make_board(recipe)
        return board, rating._replace(pair_rounds=rating.pair_rounds + 1)

    monkeypatch.setattr("packbuilder.packs.generate.make_board", miscounted)
    assert "does not confirm" in confirm().output
