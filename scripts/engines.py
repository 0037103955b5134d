"""Finds Firefox, WebKit and their drivers. Run as a script, it also installs Debian's packages if need be."""

import shutil
import sys
from pathlib import Path

from scripts.browser import install_debian_packages

_PACKAGES = ("firefox-esr", "webkit2gtk-driver", "xvfb")
_TOOLS = Path(__file__).parents[1] / ".venv-tools" / "bin"  # where the Makefile puts geckodriver


def find_programs() -> dict[str, str | None]:
    mini_browsers = [*Path("/usr/lib").glob("*/webkit*/MiniBrowser"), *Path("/usr/libexec").glob("webkit*/MiniBrowser")]
    return {
        "firefox": shutil.which("firefox-esr") or shutil.which("firefox"),
        "geckodriver": shutil.which("geckodriver") or shutil.which("geckodriver", path=_TOOLS),
        "MiniBrowser": next(map(str, mini_browsers), None),
        "WebKitWebDriver": shutil.which("WebKitWebDriver"),
        "Xvfb": shutil.which("Xvfb"),
    }


def require_programs() -> dict[str, str]:
    found = {name: path for name, path in find_programs().items() if path}
    if missing := [name for name in find_programs() if name not in found]:
        raise FileNotFoundError(
            f"The tests in Firefox and WebKit need {', '.join(missing)}. Install geckodriver from conda-forge, "
            f"and the rest as on Debian: apt-get install {' '.join(_PACKAGES)}"
        )
    return found


if __name__ == "__main__":
    if not all(find_programs().values()):
        install_debian_packages(*_PACKAGES)
    try:
        print("The tests will use", ", ".join(require_programs().values()))
    except FileNotFoundError as error:
        sys.exit(str(error))
