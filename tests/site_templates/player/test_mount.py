"""Several players on one page, as an exported file has them."""

from playwright.sync_api import expect

from tests.site_templates.player.visitor import DRAWN

# Mounts a copy of the page's own markup for each of the options, and notes the wins.
MOUNT = """async (boards) => {
    const script = document.querySelector("[src$='daily.js']").src;
    const {mount} = await import(new URL("mount.js", script));
    const source = new DOMParser().parseFromString(await (await fetch(location.href)).text(), "text/html");
    window.wins = [];
    boards.forEach((options, index) => {
        const place = Object.assign(document.createElement("section"), {id: `board${index}`});
        place.append(source.querySelector(".player").cloneNode(true));
        place.addEventListener("packbuilder", ({detail}) => {
            if (detail.type === "win") wins.push([index, detail.guesses]);
        });
        document.querySelector("main").append(place);
        mount(place, options);
    });
}"""
DRILL = {
    "layout": DRAWN.rows,
    "position": ["?????", "?????", "11211", "00000"],
    "goal": [[2, 1], [3, 1]],
    "practice": True,
    "strict": True,
}


def test_drills_start_from_their_position_keep_apart_and_tell_of_a_win(visitor):
    page = visitor.daily().page
    page.evaluate(MOUNT, [DRILL, DRILL | {"next": {"href": "two/", "label": "Next drill"}}])
    first, second = page.locator("#board0"), page.locator("#board1")
    assert (page.evaluate("scrollY"), page.evaluate("document.activeElement.tagName")) == (0, "BODY")
    expect(second.get_by_role("timer")).to_be_hidden()
    second.get_by_role("gridcell", name="A1").click()
    second.get_by_role("gridcell", name="C2").click()
    assert page.evaluate("wins") == []
    second.get_by_role("gridcell", name="D2").click(button="right")
    assert page.evaluate("wins") == [[1, 1]]
    expect(second.get_by_role("link", name="Next drill")).to_be_visible()
    expect(second.get_by_role("gridcell", name="A1, closed")).to_be_visible()
    expect(first.locator("[data-state=ready] [data-cell=open]")).to_have_count(10)
    assert page.evaluate("localStorage.length") == 0


def test_a_level_is_saved_and_ticked_but_stays_out_of_the_record(visitor):
    level = {"layout": ["*..", "...", "..."], "start": [2, 2], "id": "sets/first/1"}
    page = visitor.daily().page
    page.evaluate(MOUNT, [level])
    page.locator("#board0 [data-start]").click()
    page.reload()
    page.evaluate(MOUNT, [level])
    expect(page.locator("#board0 [data-state]")).to_have_attribute("data-state", "won")
    page = visitor.go()
    page.locator(".history dd").first.wait_for()
    page.evaluate(
        """() => {
            document.body.insertAdjacentHTML("beforeend", '<a id="level" href="x" data-puzzle="sets/first/1">1</a>');
            document.dispatchEvent(new Event("puzzles-shown"));
        }"""
    )
    expect(page.locator("#level")).to_have_text("1 (solved)")
    expect(page.locator(".history dd")).to_have_text(["0", "0", "0"])
