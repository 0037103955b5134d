import pytest

from packbuilder.support.resources import shipped
from packbuilder.support.sentences import load_sentences

FOLDER = shipped("site_templates") / "assets" / "js" / "logic"
LOAD = """async (sentences) => {
  for (const name of ["solver", "explain", "generator", "grid"]) Object.assign(window, await import(`./${name}.js`));
  window.sentences = sentences;
  window.positionOf = (rows, mineCount) => ({
    width: rows[0].length,
    height: rows.length,
    mineCount,
    cells: Int8Array.from(rows.join(""), (mark) => (mark === "?" ? -1 : Number(mark))),
  });
}"""


@pytest.fixture(scope="module")
def logic(browser):
    """A blank page with the modules' exports as globals. Its requests are answered from disk."""

    def answer(route):
        name = route.request.url.rsplit("/", 1)[1]
        if name.endswith(".js"):
            route.fulfill(path=FOLDER / name, content_type="text/javascript")
        else:
            route.fulfill(body="<!doctype html>", content_type="text/html")

    page = browser.new_page()
    page.route("**/*", answer)
    page.goto("http://logic.test/")
    page.evaluate(LOAD, load_sentences())
    yield page
    page.close()
