"""The built files, as a crawler, a feed reader or a visitor without JavaScript finds them."""

import json
import re
from html.parser import HTMLParser
from urllib.parse import unquote, urldefrag, urljoin
from xml.etree import ElementTree

import feedparser
from PIL import Image

from tests.built_site import TODAY, ledger_puzzles
from tests.site.owner import snapshot

BASE = "https://example.org/mines/"


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags.append({"tag": tag, **dict(attributes)})

    def handle_data(self, data):
        self.text += data

    def values(self, attribute, **wanted):
        return [tag[attribute] for tag in self.tags if attribute in tag and wanted.items() <= tag.items()]


def links_in(name, data):
    if name.endswith(".html"):
        page = Page(data.decode())
        return page.values("href") + page.values("src") + page.values("content", property="og:image")
    if name.endswith(".webmanifest"):
        return [icon["src"] for icon in json.loads(data)["icons"]]
    patterns = {"css": r'url\("([^"]+)"\)', "js": r'from "([^"]+)";', "xml": r'(?:href="|<loc>|<icon>)([^"<]+)'}
    pattern = patterns.get(name.rpartition(".")[2])
    return re.findall(pattern, data.decode()) if pattern else []


def crawl(output, *first):
    """Follow every link, as if the site stood at BASE. Return the files reached."""
    files, reached, waiting = snapshot(output), set(), list(first)
    while waiting:
        if (name := waiting.pop()) in reached:
            continue
        reached.add(name)
        for link in links_in(name, files[name]):
            address = urldefrag(urljoin(BASE + name, link)).url.partition("?")[0]
            if address.startswith("https://example.org/"):
                target = unquote(address.removeprefix(BASE)) + "index.html" * address.endswith("/")
                assert target in files, f"{name} links to {link}"
                waiting.append(target)
    return reached


def test_no_link_is_broken_under_a_sub_path(full_site):
    pages = [name for name in snapshot(full_site) if name.endswith(".html")]
    assert {"play/index.html", "print/index.html", "how-it-works/index.html", "404.html"} <= set(pages)
    assert any(name.endswith(".woff2") for name in crawl(full_site, *pages))


def test_links_feed_and_sitemap_reach_every_day_so_far_and_none_ahead(full_site):
    so_far = {f"daily/{name}/index.html" for name in ledger_puzzles(full_site.parent) if name[:10] <= TODAY}
    reached = crawl(full_site, "index.html", "sitemap.xml")
    assert {name for name in reached if re.fullmatch("daily/.*html", name)} == so_far
    assert "feed.xml" in reached
    assert "archive/2026-04/index.html" not in reached
    listed = {place.text for place in ElementTree.parse(full_site / "sitemap.xml").findall(".//{*}loc")}
    assert listed == {BASE + name.removesuffix("index.html") for name in reached if name.endswith(".html")}


def test_feedparser_reads_the_feed(full_site):
    feed = feedparser.parse((full_site / "feed.xml").read_bytes())
    assert (feed.bozo, feed.version, feed.feed.title) == (False, "atom10", "Small Mines")
    assert len({entry.id for entry in feed.entries}) == 13 * 2
    newest = feed.entries[0]
    assert (newest.title, newest.link) == ("Beginner, Tuesday 10 March 2026", f"{BASE}daily/{TODAY}/beginner/")
    assert newest.updated_parsed[:3] == (2026, 3, 10)


def test_a_puzzle_s_page_names_its_difficulty_address_and_picture(full_site):
    path = f"daily/{TODAY}/expert/"
    page = Page((full_site / path / "index.html").read_text("utf-8"))
    assert "Hard" in page.text
    assert page.values("href", rel="canonical") == [BASE + path]
    assert page.values("content", property="og:image") == [f"{BASE}{path}preview.png"]


def test_the_404_page_links_from_the_base_url(full_site):
    page = Page((full_site / "404.html").read_text("utf-8"))
    assert {link.startswith(("/mines/", BASE, "#")) for link in page.values("href")} == {True}


def test_each_finished_month_is_a_pack_that_passes_check(full_site, run):
    assert [path.name for path in full_site.glob("archive/*.json")] == ["2026-02.json"]
    result = run("check", full_site / "archive" / "2026-02.json", "--json")
    assert result.exit_code == 0
    february = [name for name in ledger_puzzles(full_site.parent) if name < "2026-03"]
    assert [verdict["id"] for verdict in json.loads(result.stdout)] == february


def test_the_web_manifest_has_icons_of_the_stated_sizes(full_site):
    manifest = json.loads((full_site / "manifest.webmanifest").read_bytes())
    assert (manifest["name"], manifest["start_url"], manifest["display"]) == ("Small Mines", "./", "standalone")
    sizes = {icon["sizes"]: "{}x{}".format(*Image.open(full_site / icon["src"]).size) for icon in manifest["icons"]}
    assert sizes == {size: size for size in ("180x180", "192x192", "512x512")}


def test_the_fonts_come_with_their_licence(full_site):
    [licence] = full_site.glob("assets/*/fonts/LICENSE.txt")
    assert "SIL OPEN FONT LICENSE" in licence.read_text("utf-8")


def test_without_a_base_url_the_site_works_and_the_build_says_what_is_missing(site):
    site.build()
    said = site.configure(base_url=None).build()
    assert all(word in said for word in ("base_url", "feed.xml", "sitemap.xml", "canonical", "og:image"))
    assert list(site.output.glob("*.xml")) == []
    assert f"daily/{TODAY}/small/index.html" in crawl(site.output, "index.html", "404.html")
    assert not re.search("canonical|og:image", site.read("index.html"))


def test_a_title_and_a_slot_name_stay_plain_text(site):
    title = """<script>alert("x")</script> & l'été Ωμέγα Сапёр {{ 7*7 }}"""
    said = site.configure(title=json.dumps(title), schedule="{Très Дур: 6x6/5}").build()
    assert "glyph" not in said
    pages = {name: data for name, data in snapshot(site.output).items() if name.endswith(".html")}
    assert "index.html" in pages
    for name, data in pages.items():
        assert b"<script>alert" not in data, name
        assert Page(data.decode()).values("content", property="og:site_name") == [title]
    feed = feedparser.parse(site.read("feed.xml"))
    assert (feed.bozo, feed.feed.title) == (False, title)
    assert feed.entries[0].title.startswith("Très Дур, ")
    assert f"daily/{TODAY}/très-дур/preview.png" in crawl(site.output, "feed.xml")


def test_a_site_whose_first_day_is_far_off_builds_empty(site):
    assert "no puzzles yet" in site.configure(first_day="2027-01-01").build()
    assert "Coming soon" in site.read("index.html")
    assert "archive/index.html" in crawl(site.output, "index.html")


def test_the_booklet_is_drawn_again_only_when_its_plan_changes(site, monkeypatch):
    site.put("booklet.yaml", "sections: {few: {size: 5x5/4, count: 1}}")
    site.build()
    with monkeypatch.context() as patch:
        patch.delattr("packbuilder.site.pages.print_page.PrintPage.draw")
        site.build(today="2026-03-11")
    site.put("booklet.yaml", "sections: {few: {size: 5x5/4, count: 2}}")
    site.build()
    assert len(json.loads(site.read("print/puzzles.json"))["puzzles"]) == 2
    (site.content / "booklet.yaml").unlink()
    site.build("--reissue", "sets/booklet")
    assert not (site.output / "print").exists()
    assert 'href="print/"' not in site.read("index.html")


def test_a_slot_s_lasting_addresses_don_t_take_the_title_of_a_day_ahead(site):
    site.configure(schedule="{small: {size: 6x6/5, friday: {title: Friday stumper}}}").build()
    assert "Friday stumper" in site.read("daily/2026-03-13/small/index.html")
    assert all("<title>Small · " in site.read(f"{folder}/small/index.html") for folder in ("today", "embed"))
