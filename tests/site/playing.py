"""Wins a daily puzzle in a page or a frame, by real clicks."""

from playwright.sync_api import expect

_STILL_CLOSED = """cells => cells.map(([x, y]) => `[data-x="${x}"][data-y="${y}"][data-cell=closed]`)
    .find(selector => document.querySelector(selector))"""


def win(page, puzzle):
    """`puzzle` is its entry in the ledger."""
    safe = [[x, y] for y, row in enumerate(puzzle["layout"]) for x, cell in enumerate(row) if cell == "."]
    page.locator("[data-x='{}'][data-y='{}']".format(*puzzle["start"])).click()
    while selector := page.evaluate(_STILL_CLOSED, safe):
        page.click(selector)
    expect(page.locator("[data-state]")).to_have_attribute("data-state", "won")
