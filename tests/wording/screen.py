"""Reads what a page says in the browser, and finds text that doesn't fit."""

from tests.wording.made_up import Markup, english_in, is_cut_short

# A word that sticks out of a box that has an edge or out of the screen, or that is broken in two.
# What scrolls on purpose, and what only a screen reader gets, is left out.
_MISFITS = """() => {
    const found = new Set(), range = document.createRange(), slack = 1.5;
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const hasEdge = (element, style) =>
        element.matches("button, .button, button > span, svg, td, th, li") || style.overflowX !== "visible";
    const limitsOf = (element) => {
        const limits = [];
        for (; element !== document.documentElement; element = element.parentElement) {
            const style = getComputedStyle(element), box = element.getBoundingClientRect();
            if (box.width <= 1 && style.overflowX === "hidden") return null;
            if (/auto|scroll/.test(style.overflowX) && element.scrollWidth > element.clientWidth) return limits;
            if (hasEdge(element, style) && style.display !== "inline" && style.display !== "contents")
                limits.push([box, !/auto|scroll/.test(style.overflowY) && !element.matches("li")]);
        }
        return [...limits, [{left: 0, right: document.documentElement.clientWidth}, false]];
    };
    for (let node; (node = walker.nextNode()); ) {
        const element = node.parentElement;
        if (!/\\p{L}{2}/u.test(node.data) || element.matches(".skip-link") || !element.checkVisibility()) continue;
        const limits = limitsOf(element);
        if (!limits) continue;
        for (const word of node.data.matchAll(/(?<![/\\w])[\\p{L}\u2039\u203a]{10,}/gu)) {
            range.setStart(node, word.index);
            range.setEnd(node, word.index + word[0].length);
            if (new Set([...range.getClientRects()].map((line) => line.top)).size > 1) found.add(word[0]);
        }
        range.selectNodeContents(node);
        for (const line of range.getClientRects()) {
            const middle = line.top + line.height / 2;
            for (const [box, upright] of limits) {
                const across = line.left < box.left - slack || line.right > box.right + slack;
                const down = upright && (middle - 3 < box.top || middle + 3 > box.bottom);
                if (across || down) found.add(node.data.trim());
            }
        }
    }
    if (document.documentElement.scrollWidth > document.documentElement.clientWidth) found.add("the page is too wide");
    return [...found];
}"""
_WITHOUT_NOSCRIPT = """() => {
    const copy = document.documentElement.cloneNode(true);
    for (const unused of copy.querySelectorAll("noscript")) unused.remove();
    return copy.outerHTML;
}"""


def misfits(page):
    page.evaluate("document.fonts.ready.then(() => {})")
    return page.evaluate(_MISFITS)


def check_screen(page):
    """The page, as its scripts have left it, is wholly in the made-up language, and all of it fits."""
    texts = Markup(page.evaluate(_WITHOUT_NOSCRIPT)).texts
    assert english_in(texts, ["CPython"]) == set(), page.url
    assert not is_cut_short("".join(texts)), page.url
    assert misfits(page) == [], page.url
