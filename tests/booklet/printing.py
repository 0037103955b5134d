"""What the tests of `print` share."""

import json

from pypdf import PdfReader

SMALL = ("--size", "6x6/6", "--seed", "test", "--jobs", "1")
# Low, for tests that don't look at the pixels. It is the least that is drawn in black and white.
QUICK = ("--dpi", "200")


def printed(run, folder, *arguments):
    """Run `print`, which must succeed. Return the puzzles of its pack, and what it said."""
    result = run("print", *arguments, "-o", folder)
    assert (result.exit_code, result.stdout) == (0, ""), result.stderr
    return json.loads((folder / "puzzles.json").read_text(encoding="utf-8"))["puzzles"], result.stderr


def refused(run, folder, *arguments):
    """Run `print`, which must refuse and write nothing. Return what it said."""
    result = run("print", *arguments, "-o", folder)
    assert result.exit_code == 2
    assert not folder.exists()
    return result.stderr


def write_pack(path, *puzzles):
    path.write_text(json.dumps({"format": 1, "puzzles": puzzles}), encoding="utf-8")
    return path


def page_texts(path):
    return [" ".join(page.extract_text().split()) for page in PdfReader(path).pages]


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def clue_cells(clues):
    return {(x, y) for y, row in enumerate(clues) for x, clue in enumerate(row) if clue != "-"}
