"""A config and ledger that version 1.0.0 wrote on 28 February 2026. Every later version must build from them."""

import shutil
from pathlib import Path

from tests.site.owner import snapshot

SAMPLE = Path(__file__).parents[1] / "samples" / "site"


def test_the_sample_ledger_builds_as_it_stands(site, set_clock):
    shutil.copytree(SAMPLE, site.content, dirs_exist_ok=True)
    stored = site.recorded()
    set_clock("2026-02-28")
    assert site.build(today="2026-02-28") == "The site is stocked until 2026-03-02, 2 days ahead.\n"
    assert len(stored) == 8
    assert site.boards() == stored
    assert snapshot(site.content) == snapshot(SAMPLE)
