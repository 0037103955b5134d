"""Cuts the site's web fonts from the packaged Source fonts. Run it as `python -m scripts.subset_fonts`."""

from pathlib import Path

import font_source_sans_pro
import font_source_serif_pro
from fontTools import subset
from fontTools.ttLib import TTFont

from packbuilder.support.resources import shipped

SANS = Path(font_source_sans_pro.font_directory)
SERIF = Path(font_source_serif_pro.font_directory)
SOURCES = {
    "sans-regular": SANS / "SourceSansPro-Regular.ttf",
    "sans-semibold": SANS / "SourceSansPro-Semibold.ttf",
    "serif-semibold": SERIF / "SourceSerifPro-Semibold.ttf",
}
# The same ranges as in theme.css.
RANGES = {"latin": "20-FF,2010-2027,2039-203A,20AC,2190-2193,2212", "more": "100-52F,1E00-1EFF"}
_NAME_RECORDS = (1, 3, 4, 6)  # family, unique, full and PostScript names
_NOTICE = "The fonts in this folder are renamed subsets of Source Sans Pro and Source Serif Pro.\n"


def cut(source: Path, characters: str, target: Path) -> None:
    font = TTFont(source, recalcTimestamp=False)
    cutter = subset.Subsetter(subset.Options(hinting=False, layout_features=["kern", "mark", "ccmp", "tnum", "lnum"]))
    cutter.populate(unicodes=subset.parse_unicodes(characters))
    cutter.subset(font)
    # The licence reserves the name "Source" for unchanged fonts.
    for record in font["name"].names:
        if record.nameID in _NAME_RECORDS:
            record.string = record.toUnicode().replace("Source", "Puzzle")
    font.flavor = "woff"
    font.save(target)


def main() -> None:
    folder = shipped("site_templates") / "assets" / "fonts"
    for name, source in SOURCES.items():
        for part, characters in RANGES.items():
            cut(source, characters, folder / f"{name}-{part}.woff")
    licences = [(source / "LICENSE.txt").read_text(encoding="utf-8") for source in (SANS, SERIF)]
    (folder / "LICENSE.txt").write_text("\n".join([_NOTICE, *licences]), encoding="utf-8")


if __name__ == "__main__":
    main()
