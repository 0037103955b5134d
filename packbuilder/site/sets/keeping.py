"""Keeps published sets from changing. A set may grow at its end; any other change needs --reissue."""

import shlex
from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import zip_longest

from packbuilder.formats.set_link import SETS_FOLDER, puzzle_mark
from packbuilder.logic.errors import InputError
from packbuilder.logic.puzzle import Pack
from packbuilder.site.ledger.fingerprints import SetFingerprint
from packbuilder.site.ledger.guard import Guard
from packbuilder.site.ledger.set_files import SetFiles, StoredSet
from packbuilder.site.sets.proving import ProvenSet
from packbuilder.site.sets.views import as_dealt
from packbuilder.support.problems import counted, suggestion


class SetKeeper:
    """Call `check` with all of the site's sets, and then `save` unless the build is a draft."""

    def __init__(self, files: SetFiles, guard: Guard, reissues: Collection[str], draft: bool) -> None:
        self._files, self._guard, self._draft = files, guard, draft
        self._reissues = {name.casefold() for name in reissues}
        self._checked: dict[str, StoredSet] = {}
        self.reissued: list[str] = []

    def stored(self, name: str) -> StoredSet | None:
        """Return the ledger's copy of a set, unless it is to be reissued."""
        return None if name.casefold() in self._reissues else self._files.sets.get(name.casefold())

    def check(self, sets: Sequence[ProvenSet]) -> list[str]:
        """Raise InputError if a published level would be dropped or moved. A draft only gets notes."""
        present = {one.source.name.casefold(): one for one in sets}
        keys = dict.fromkeys([*present, *self._files.sets, *self._guard.published_sets()])
        if unknown := sorted(self._reissues - keys.keys()):
            fix = suggestion(unknown[0], keys) if keys else "It has none."
            raise InputError(f'--reissue: the site has no set "{unknown[0]}". {fix}')
        faults, notes = [], []
        for key in keys:
            old, proven = self._files.sets.get(key), present.get(key)
            new = StoredSet(old.name if old else key, Pack([]))
            if proven:
                new = StoredSet(proven.source.name, proven.pack, proven.source.made_from, seed=proven.source.seed)
            new = replace(new, reissues=old.reissues if old else 0)
            source, published = self._guard.published_set(new.name)
            fault = self._ledger_fault(old, new, proven) or self._record_fault(source, published, new)
            if key not in self._reissues:
                faults += [fault] if fault else []
            elif fault:
                new = replace(new, reissues=max(new.reissues, published.reissues if published else 0) + 1)
                self.reissued.append(f"{SETS_FOLDER}/{new.name}")
            else:
                notes.append(
                    f"{SETS_FOLDER}/{new.name} needed no reissue. For other puzzles, give its plan a new seed."
                )
            self._checked[key] = new
        if faults and not self._draft:
            raise InputError("\n".join([*faults, "Nothing was changed."]))
        return notes + [f"This will stop a real build. {fault}" for fault in faults]

    def fingerprints(self) -> dict[str, SetFingerprint]:
        return {key: stored.fingerprint for key, stored in self._checked.items()}

    def save(self) -> None:
        for stored in self._checked.values():
            self._files.save(stored)

    def _ledger_fault(self, old: StoredSet | None, new: StoredSet, proven: ProvenSet | None) -> str | None:
        if old is None or old.fingerprint.allows(new.name, new.pack.puzzles, new.reissues):
            return _dealing_fault(old, proven) if old and proven else None
        path, name = self._files.path_of(old.name), f"{SETS_FOLDER}/{old.name}"
        if proven is None or new.name != old.name:
            return (
                f"{path}: {name} is published, but its file is gone or renamed, which would break its links and "
                f"printed codes. Put the file back. To withdraw the set, build with `{_flag(old)}`."
            )
        marks = zip_longest(map(puzzle_mark, old.pack.puzzles), map(puzzle_mark, new.pack.puzzles))
        lost = [number for number, (was, now) in enumerate(marks, 1) if was not in (None, now)]
        lines = [
            f"{proven.source.file}: this would replace, move or drop {counted(len(lost), 'published level')} of "
            f"{name}, from level {lost[0]} on. Visitors' ticks and printed codes depend on them.",
            "- Undo the edit. To add levels, put them in a new section at the end.",
            f"- To change the levels on purpose, build with `{_flag(old)}`.",
        ]
        if proven.source.file.parent.name.lower() == SETS_FOLDER and proven.source.file.suffix.lower() != ".json":
            lines.append(
                f"- To rename a section, replace the plan with a copy of {path}, and edit the ids in the copy."
            )
        return "\n".join(lines)

    def _record_fault(self, source: str, published: SetFingerprint | None, new: StoredSet) -> str | None:
        if published is None or published.allows(new.name, new.pack.puzzles, new.reissues):
            return None
        is_local = self._guard.local_record and source == self._guard.local_record.source
        never_uploaded = f"- If this output was never uploaded, delete {source}.\n" if is_local else ""
        fate = "with other levels than this build would give it" if new.pack.puzzles else "and this build would drop it"
        return (
            f"{source}: {SETS_FOLDER}/{new.name} was published {fate}.\n"
            "- If it was last built elsewhere, commit and push there, and run `git pull` here.\n"
            f"- If you changed, renamed or removed its file, or changed the seed that it uses, undo that.\n"
            f"{never_uploaded}- To change the levels on purpose, build with `{_flag(new)}`."
        )


def _dealing_fault(old: StoredSet, proven: ProvenSet) -> str | None:
    """A class's levels are dealt out like cards, so another number of copies gives the same levels to other pupils."""
    if _seats(old.pack) <= _seats(proven.pack):
        return None
    return (
        f"{proven.source.file}: this would give published levels of {SETS_FOLDER}/{old.name} to other copies, so "
        "pupils would not find the puzzles of their sheets.\n"
        "- Undo the edit. For more pupils, add another set.\n"
        f"- To deal the levels anew, build with `{_flag(old)}`, and print the sheets again."
    )


def _seats(pack: Pack) -> set[tuple[int, int, int]]:
    """Give each level's place in the set, its copy, and its number there. A plain set counts as one copy."""
    return {(item.serial, item.part.pupil.number if item.part.pupil else 1, item.number) for item in as_dealt(pack)}


def _flag(stored: StoredSet) -> str:
    return shlex.join(["--reissue", f"{SETS_FOLDER}/{stored.name}"])
