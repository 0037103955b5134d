"""A site as its owner handles it: a content folder, an output folder, and the build command."""

import json
import re
import shutil

from packbuilder.site.ledger.fingerprints import RECORD_NAME
from tests.built_site import TODAY, ledger_puzzles

SETTINGS = {
    "title": "Small Mines",
    "base_url": "https://example.org/mines/",
    "seed": "a phrase that stays secret",
    "first_day": "2026-03-09",
    "days_ahead": 3,
    "schedule": "{small: {size: 6x6/5}}",
}


def config_text(**changes):
    """A setting of None is left out."""
    return "".join(f"{key}: {value}\n" for key, value in (SETTINGS | changes).items() if value is not None)


def snapshot(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


class Site:
    def __init__(self, folder, run):
        self.folder, self._run = folder, run
        self.content, self.output = folder / "content", folder / "output"
        self.published = self.content / "published"
        self.configure()

    def configure(self, **changes):
        self.put("site.yaml", config_text(**changes))
        return self

    def put(self, name, data):
        path = self.content / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data if isinstance(data, bytes) else data.encode())

    def arguments(self, *flags, today=TODAY):
        places = ["--content", self.content, "--output", self.output]
        return [str(word) for word in ("build", *places, "--today", today, "--jobs", 1, *flags)]

    def build(self, *flags, today=TODAY):
        """Build, and return what was said on standard error."""
        result = self._run(*self.arguments(*flags, today=today))
        assert result.exit_code == 0, result.stderr
        return result.stderr

    def refusal(self, *flags, today=TODAY):
        """Return the message of a build that must fail and change nothing."""
        before = snapshot(self.folder)
        result = self._run(*self.arguments(*flags, today=today))
        assert result.exit_code == 2, result.stderr
        assert snapshot(self.folder) == before
        return result.stderr

    def start_afresh(self):
        shutil.rmtree(self.published)
        (self.output / RECORD_NAME).unlink()

    def read(self, name):
        return (self.output / name).read_text(encoding="utf-8")

    def boards(self):
        """Return the layout that each puzzle's page plays, by id."""
        pages = sorted(self.output.glob("daily/*/*/index.html"))
        data = [re.search('id="puzzle-data">(.*?)</script>', page.read_text("utf-8"), re.DOTALL)[1] for page in pages]
        return {puzzle["id"]: puzzle["layout"] for puzzle in map(json.loads, data)}

    def recorded(self):
        return {name: puzzle["layout"] for name, puzzle in ledger_puzzles(self.folder).items()}

    def edit_ledger(self, month, change):
        path = self.published / f"{month}.json"
        pack = json.loads(path.read_bytes())
        change(pack)
        path.write_text(json.dumps(pack), encoding="utf-8")
