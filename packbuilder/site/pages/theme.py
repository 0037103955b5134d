"""The templates and assets, with the owner's overrides laid over ours."""

import re
import traceback
from collections.abc import Mapping
from functools import cached_property, lru_cache
from operator import call
from pathlib import Path
from typing import Any

from jinja2 import (
    BaseLoader,
    BytecodeCache,
    Environment,
    FunctionLoader,
    Template,
    TemplateNotFound,
    TemplateSyntaxError,
)
from jinja2.bccache import Bucket

from packbuilder.logic.errors import InputError
from packbuilder.site.config.settings import Config
from packbuilder.site.pages.assets import ASSETS, Assets, digest_of
from packbuilder.site.pages.copies import check_player
from packbuilder.site.pages.own_files import OwnFiles
from packbuilder.support.problems import counted, suggestion
from packbuilder.support.resources import shipped
from packbuilder.support.text import read_text
from packbuilder.wording.language import Language
from packbuilder.wording.templates import template_globals

_END_OF_HEAD = re.compile(r"</head\s*>|<body\b|\Z", re.IGNORECASE)
# The templates whose markup the scripts rely on, each with the macro that gives it.
_PLAYER_MACROS = {"_controls.html": "player_board", "_player.html": "player"}
# An override reaches the template that it replaces as "default/NAME".
_DEFAULT = "default/"


class _Compiled(BytecodeCache):
    """Saves a preview server from compiling unchanged templates again. Jinja checks each against its source."""

    def __init__(self) -> None:
        self._code: dict[str, bytes] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(self._code.get(bucket.key, b""))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._code[bucket.key] = bucket.bytecode_to_string()


_COMPILED = _Compiled()


def template_environment(loader: BaseLoader, words: Language) -> Environment:
    environment = Environment(
        loader=loader,
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        bytecode_cache=_COMPILED,
    )
    environment.filters["counted"] = counted
    environment.globals |= template_globals(words) | {"once": lru_cache(call)}
    return environment


class Theme:
    def __init__(self, config: Config, own: OwnFiles) -> None:
        built_in = shipped("site_templates")
        self._ours = {path.relative_to(built_in).as_posix(): path for path in built_in.rglob("[!.]*") if path.is_file()}
        self._theirs = own.templates
        self._files = self._ours | self._theirs
        self.assets = Assets(config, self._ours, own)
        self._head = read_text(own.head) if own.head else ""
        self._used: set[str] = set()
        self._words = config.language

    def __getstate__(self) -> dict[str, Any]:
        """Compiled templates can't be sent to a worker process, which compiles its own."""
        return {name: value for name, value in vars(self).items() if name != "_environment"}

    @cached_property
    def _environment(self) -> Environment:
        return template_environment(FunctionLoader(self._load), self._words)

    @property
    def has_added_templates(self) -> bool:
        """Whether the owner has templates that replace none of ours. Only rendering shows if they are used."""
        return any(not name.startswith(ASSETS) for name in self._theirs.keys() - self._ours.keys())

    def check_player(self, context: Mapping[str, Any]) -> None:
        for name, macro in _PLAYER_MACROS.items():
            if name in self._theirs:
                bare = self._environment.from_string(
                    f"{{% from source import {macro} with context %}}{{{{ {macro}() }}}}"
                )
                ours, theirs = (
                    self.render(bare, {**context, "source": one}).decode() for one in (_DEFAULT + name, name)
                )
                check_player(ours, theirs, self._theirs[name])

    def render(self, template: str | Template, context: Mapping[str, Any]) -> bytes:
        try:
            text = self._environment.get_template(template).render(context) + "\n"
        except InputError:
            raise
        except Exception as error:
            if not self._theirs:
                raise
            raise self._explained(error) from error
        # This is not left to base.html, which the owner's own templates may replace or do without.
        if self._head and str(template).endswith(".html"):
            text = _END_OF_HEAD.sub(lambda end: self._head + end[0], text, count=1)
        return text.encode()

    def digest(self) -> str | None:
        """Sum up the templates and assets. None if the owner has added templates, so that every page is rendered."""
        if self.has_added_templates:
            return None
        templates = {name: path for name, path in self._files.items() if not name.startswith(ASSETS)}
        sources = {_DEFAULT + name: path for name, path in self._ours.items() if name in self._theirs} | templates
        return self.assets.path + self._head + digest_of({name: path.read_bytes() for name, path in sources.items()})

    def script(self, name: str) -> bytes:
        """Read a script that is published at the site's root, where its address never changes."""
        return self._text_of(self._files[name]).encode()

    def notes(self) -> list[str]:
        """Once all is rendered, name the owner's templates that replaced nothing."""
        templates = [name for name in self._ours if not name.startswith(ASSETS)]
        return [
            f"{path}: no page uses this template. {suggestion(name, templates)}"
            for name, path in self._theirs.items()
            if not (name in self._used or name in self._ours or name.startswith(ASSETS))
        ]

    def _load(self, name: str) -> tuple[str, str, None] | None:
        path = self._ours.get(name.removeprefix(_DEFAULT)) if name.startswith(_DEFAULT) else self._files.get(name)
        self._used.add(name)
        return (self._text_of(path), str(path), None) if path else None

    def _text_of(self, path: Path) -> str:
        """Only the owner's files need their encoding found."""
        return read_text(path) if path in self._theirs.values() else path.read_text("utf-8")

    def _explained(self, error: Exception) -> InputError:
        """Point at the line of the owner's template that failed."""
        theirs = {str(path) for path in self._theirs.values()}
        frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename in theirs]
        where = f"{frames[-1].filename}:{frames[-1].lineno}" if frames else ", ".join(sorted(theirs))
        cause = error.message if isinstance(error, TemplateSyntaxError) else str(error)
        if isinstance(error, TemplateNotFound):
            cause = f'there is no template "{error.name}"'
        elif isinstance(error, RecursionError):
            cause = f'it extends or includes itself; the built-in one is "{_DEFAULT}NAME"'
        return InputError(f"{where}: this template failed ({cause}). Correct it, or remove it to use the built-in one.")
