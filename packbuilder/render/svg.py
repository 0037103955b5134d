"""Writes SVG for use inside a page. It names classes, and leaves colours and fonts to the page's CSS."""

from html import escape

Value = str | float


def element(tag: str, *children: str, **attributes: Value) -> str:
    """Write an element whose children are markup. `class_` becomes class, and `aria_label` aria-label."""
    written = "".join(
        f' {name.rstrip("_").replace("_", "-")}="{escape(value) if isinstance(value, str) else short(value)}"'
        for name, value in attributes.items()
    )
    return f"<{tag}{written}>{''.join(children)}</{tag}>" if children else f"<{tag}{written}/>"


def text(words: str, **attributes: Value) -> str:
    return element("text", escape(words), **attributes)


def picture(description: str, *children: str, **attributes: Value) -> str:
    """Write an <svg> that a screen reader takes as one image, or passes over if it has no description."""
    access = {"role": "img", "aria_label": description} if description else {"aria_hidden": "true"}
    return element("svg", *children, **access, **attributes)


def short(number: float) -> str:
    return f"{round(number, 2):g}"
