"""Draws shapes as SVG: as a file that stands alone, or as markup that a page's CSS paints."""

from collections.abc import Iterable
from functools import lru_cache
from html import escape
from itertools import groupby

from packbuilder.render.lettering import outline, text_width
from packbuilder.render.shapes import ALIGN_SHARES, MM, Bitmap, Circle, Drawing, Polygon, Polyline, Rect, Shape, Text

Value = str | float
_ANCHORS = {"left": "start", "centre": "middle", "right": "end"}


def svg_bytes(drawing: Drawing) -> bytes:
    """Return a file of true size with no background. Its text is outlines, so it needs no font."""
    width, height = drawing.width, drawing.height
    svg = element(
        "svg",
        *map(_painted, drawing.shapes),
        xmlns="http://www.w3.org/2000/svg",
        width=f"{round(width / MM, 3):g}mm",
        height=f"{round(height / MM, 3):g}mm",
        viewBox=f"0 0 {round(width, 3):g} {round(height, 3):g}",
    )
    return f"{svg}\n".encode()


def classed_markup(shapes: Iterable[Shape]) -> str:
    """Write shapes whose paints are CSS classes. The CSS centres text.

    Neighbouring outlines of one class become one path, and all the single characters of a class one text.
    """
    parts = []
    for is_text, run in groupby(shapes, lambda shape: isinstance(shape, Text)):
        members = list(run)
        if is_text:
            members.sort(key=_class_of)
        for name, group in groupby(members, _class_of):
            alike = list(group)
            if is_text:
                parts += _classed_texts(name, [shape for shape in alike if isinstance(shape, Text)])
            else:
                parts.append(element("path", d="".join(map(_path_of, alike)), class_=name))
    return "".join(parts)


def element(tag: str, *children: str, **attributes: Value) -> str:
    """Write an element whose children are markup. `class_` becomes class, and `aria_label` aria-label."""
    written = "".join(
        f' {name.rstrip("_").replace("_", "-")}="{escape(value) if isinstance(value, str) else short(value)}"'
        for name, value in attributes.items()
    )
    return f"<{tag}{written}>{''.join(children)}</{tag}>" if children else f"<{tag}{written}/>"


def text(content: str, **attributes: Value) -> str:
    return element("text", escape(content), **attributes)


def picture(description: str, *children: str, **attributes: Value) -> str:
    """Write an <svg> that a screen reader takes as one image, or passes over if it has no description."""
    access = {"role": "img", "aria_label": description} if description else {"aria_hidden": "true"}
    return element("svg", *children, **access, **attributes)


@lru_cache(1024)  # a board's coordinates recur
def short(number: float) -> str:
    return f"{round(number, 2) or 0:g}"  # never -0, which the cache can't tell from 0


def _class_of(shape: Shape) -> str:
    assert not isinstance(shape, Bitmap)
    if isinstance(shape, Rect | Circle):
        return shape.fill or shape.stroke or ""
    return shape.stroke if isinstance(shape, Polyline) else shape.fill


def _classed_texts(name: str, texts: list[Text]) -> list[str]:
    if all(len(shape.text) == 1 and shape.align == "centre" for shape in texts):
        xs, ys = " ".join(short(shape.x) for shape in texts), " ".join(short(shape.y) for shape in texts)
        return [text("".join(shape.text for shape in texts), x=xs, y=ys, class_=name)]
    return [text(one.text, x=one.x, y=one.y, class_=name, text_anchor=_ANCHORS[one.align]) for one in texts]


@lru_cache(1024, typed=True)  # boards of one size have the same lines
def _path_of(shape: Shape) -> str:
    match shape:
        case Rect(x, y, width, height):
            return f"M{short(x)} {short(y)}h{short(width)}v{short(height)}h{short(-width)}z"
        case Circle(x, y, radius):
            half = f"a{short(radius)} {short(radius)} 0 1 0 "
            return f"M{short(x - radius)} {short(y)}{half}{short(2 * radius)} 0{half}{short(-2 * radius)} 0z"
        case Polyline(points) | Polygon(points):
            return "M" + " ".join(f"{short(x)} {short(y)}" for x, y in points) + "z" * isinstance(shape, Polygon)
    raise AssertionError(f"{type(shape).__name__} has no path")


def _painted(shape: Shape) -> str:
    assert not isinstance(shape, Bitmap)
    match shape:
        case Text(x, y, line, size, face, fill, align, downward):
            commands = outline(line, face, size, -text_width(line, face, size) * ALIGN_SHARES[align])
            path = "".join(command + " ".join(map(short, numbers)) for command, numbers in commands)
            move = f"translate({short(x)} {short(y)})" + " rotate(90)" * downward
            return element("path", d=path, fill=fill, transform=move)
        case Polyline(_, stroke, thickness):
            return element("path", d=_path_of(shape), fill="none", stroke=stroke, stroke_width=thickness)
        case Rect(stroke=str(stroke)) | Circle(stroke=str(stroke)):
            fill = shape.fill or "none"
            return element("path", d=_path_of(shape), fill=fill, stroke=stroke, stroke_width=shape.thickness)
    return element("path", d=_path_of(shape), fill=shape.fill or "none")
