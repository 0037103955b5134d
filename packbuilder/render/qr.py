"""QR codes as shapes, from ReportLab's encoder."""

from functools import lru_cache
from itertools import groupby
from typing import Any

from packbuilder.render.shapes import BLACK, MM, Drawing, Rect, Shape

_QUIET_ZONE = 4  # blank modules on each side, which the standard asks for
_MODULE = 0.5 * MM  # phones read this from a photocopy


@lru_cache(256)  # a class's codes are drawn in several files, and the encoder is slow
def qr_modules(address: str) -> list[list[bool]]:
    """Return the rows of the code, with True for dark."""
    code = _encoder(address)
    code.make()
    count = code.getModuleCount()
    return [[bool(code.isDark(y, x)) for x in range(count)] for y in range(count)]


def qr_side(address: str) -> float:
    """Return the least side at which the code scans well."""
    modules: int = 17 + 4 * _encoder(address).calculate_version()
    return (modules + 2 * _QUIET_ZONE) * _MODULE


def qr_code(address: str, side: float) -> Drawing:
    """Draw a square code. `side` includes the blank border that a scanner needs."""
    modules = qr_modules(address)
    unit = side / (len(modules) + 2 * _QUIET_ZONE)
    shapes: list[Shape] = []
    for y, row in enumerate(modules, _QUIET_ZONE):
        x = _QUIET_ZONE
        for dark, run in groupby(row):
            length = len(list(run))
            if dark:
                shapes.append(Rect(x * unit, y * unit, length * unit, unit, BLACK))
            x += length
    return Drawing(side, side, shapes)


def _encoder(address: str) -> Any:
    from reportlab.graphics.barcode.qrencoder import QRCode, QRErrorCorrectLevel

    code: Any = QRCode(None, QRErrorCorrectLevel.M)
    code.addData(address)
    return code
