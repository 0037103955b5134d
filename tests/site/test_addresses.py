"""Every address that a visitor may hold leads somewhere, on their own date. `full_site` was built on 10 March 2026."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.built_site import TODAY, axe_violations, serving


def test_the_front_page_never_paints_another_day_while_its_script_is_on_its_way(visitor, full_address):
    page, held = visitor(f"{TODAY}T03:00Z", timezone_id="America/Los_Angeles"), []
    page.route("**/front.js", lambda route: held.append(route))  # noqa: PLW0108, as Playwright needs a function
    with page.expect_request("**/front.js"):
        page.goto(full_address, wait_until="commit")
    expect(page.get_by_text("Never a coin toss")).to_be_visible()
    expect(page.locator("h1:visible, .card:visible")).to_have_count(0)
    held[0].continue_()
    expect(page.locator("h1:visible")).to_have_text("Monday 9 March 2026")


def test_a_front_page_left_open_turns_at_midnight_to_the_schedule_as_it_is_then(site, visitor):
    site.build()
    page = visitor(now=None)
    page.clock.install(time="2026-03-11T23:00Z")
    page.clock.pause_at("2026-03-11T23:59:55Z")
    with serving(site.output) as address:
        page.goto(address, wait_until="networkidle")
        site.configure(schedule="{fresh: 5x5/3}").build()
        page.clock.run_for(5_001)
        expect(page.locator("h1")).to_have_text("Thursday 12 March 2026")
        expect(page.locator(".card")).to_have_attribute("href", "daily/2026-03-12/fresh/")


@pytest.mark.parametrize(("now", "opens"), [("T09:59Z", False), ("T10:00Z", True)])
def test_a_link_opens_once_its_day_has_begun_anywhere(visitor, full_address, now, opens):
    page = visitor(TODAY + now, timezone_id="Pacific/Pago_Pago")
    for path, part in (("daily/2026-03-11/beginner/", "[data-cell]"), ("daily/2026-03-11/", ".card")):
        page.goto(full_address + path)
        expect(page.get_by_role("heading", name="Not yet")).to_be_visible(visible=not opens)
        expect(page.locator(part).first).to_be_visible(visible=opens)
    assert axe_violations(page) == []


def test_a_month_s_answers_are_offered_from_the_second(site):
    site.configure(first_day="2026-02-28", days_ahead=0)
    for today, offered in (("2026-03-01", False), ("2026-03-02", True)):
        site.build("--draft", today=today)
        assert ("2026-02.json" in site.read("archive/index.html")) == offered
        assert (site.output / "archive/2026-02.json").exists() == offered


def test_today_s_address_leads_to_the_visitor_s_day_and_stays_out_of_the_history(visitor, full_address):
    page = visitor("2026-03-20T20:00Z", timezone_id="Asia/Tokyo")
    page.goto(full_address + "about/")
    page.goto(full_address + "today/expert/", wait_until="commit")
    expect(page).to_have_url(full_address + "daily/2026-03-21/expert/")
    page.go_back()
    expect(page).to_have_url(full_address + "about/")
    page.clock.set_fixed_time("2027-01-01")
    page.goto(full_address + "today/expert/")
    expect(page.get_by_role("link", name="The newest puzzle")).to_have_attribute(
        "href", "../../daily/2026-04-02/expert/"
    )


def test_without_javascript_it_leads_to_the_build_s_day(visitor, full_address):
    page = visitor(now=None, java_script_enabled=False)
    page.goto(full_address + "today/beginner/", wait_until="commit")
    expect(page).to_have_url(f"{full_address}daily/{TODAY}/beginner/")


def test_the_404_page_finds_the_front_page_with_no_base_url(site, visitor):
    site.configure(base_url=None).build()
    page = visitor()
    with serving(site.output, "/games/mines/") as address:
        page.goto(address + "daily/2020-01-01/none/")
        expect(page.get_by_role("link", name="Today")).to_have_attribute("href", address)


@pytest.mark.slow
def test_a_page_whose_assets_have_gone_loads_itself_afresh_or_says_so(site, visitor):
    site.build()
    path = f"daily/{TODAY}/small/"
    old = site.read(path + "index.html")
    site.put("style.css", "p { margin: 0 }")
    site.build()
    page = visitor()
    with serving(site.output) as address:
        page.route(address + path, lambda route: route.fulfill(body=old, content_type="text/html"), times=1)
        page.goto(address + path, wait_until="commit")
        expect(page.locator("[data-cell]")).to_have_count(36)
        shutil.rmtree(site.output / "assets")
        page = visitor()
        page.add_init_script("sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1")
        page.goto(address + path, wait_until="commit")
        page.wait_for_function("sessionStorage.loads === '2' && document.readyState === 'complete'")
        expect(page.get_by_role("alert")).to_contain_text("could not be loaded")
        assert page.evaluate("sessionStorage.loads") == "2"
