"""Finds an owner's script that no longer fits ours, as after an upgrade. The browser would run neither."""

import posixpath
import re
from collections.abc import Collection, Iterator, Mapping

_IMPORT = re.compile(r"""^import\s*\{([^}]*)\}\s*from\s*["'](\.[^"']+)["']""", re.MULTILINE)


def misfits(assets: Mapping[str, bytes], theirs: Collection[str]) -> Iterator[tuple[str, str]]:
    """Yield a script of the owner's with a cause, for each import between it and another that must fail."""
    scripts = {name: data.decode() for name, data in assets.items() if name.endswith(".js")}
    for name, text in scripts.items():
        for names, address in _IMPORT.findall(text):
            target = posixpath.normpath(posixpath.join(posixpath.dirname(name), address))
            if (name in theirs) == (target in theirs) or not target.startswith("assets/"):
                continue
            for wanted in re.findall(r"(?:^|,)\s*([\w$]+)", names):
                if not _exports(scripts.get(target, ""), wanted):
                    yield name if name in theirs else target, f'{name} needs "{wanted}" from {target}'


def _exports(script: str, name: str) -> bool:
    declared = rf"(?:async\s+)?(?:function\*?|class|const|let|var)\s+{re.escape(name)}(?![\w$])"
    listed = rf"(?:const\s*)?[\[{{][^}}\]]*(?<![\w$]){re.escape(name)}(?![\w$])"
    return bool(re.search(rf"\bexport\s*(?:{declared}|{listed}|\*)", script))
