"""Stops a build that would change what was published, as the records and the months' checksums show it."""

import shlex
from collections.abc import Collection
from dataclasses import replace
from datetime import date
from pathlib import Path

from packbuilder.logic.errors import InputError
from packbuilder.site.days import DaySlot, Month, StoredDays, by_day_slot, daily_id
from packbuilder.site.ledger.entries import as_played
from packbuilder.site.ledger.files import LEDGER_FOLDER, Ledger
from packbuilder.site.ledger.fingerprints import (
    RECORD_NAME,
    Fingerprint,
    Fingerprints,
    Record,
    SetFingerprint,
    read_record,
)
from packbuilder.site.ledger.git_history import matching_commit
from packbuilder.site.ledger.live import LiveSite
from packbuilder.site.ledger.month_header import MonthHeader, checksum_of
from packbuilder.support.problems import counted

_MOST_NAMED = 40


def how_to_start_afresh(content: Path, output: Path) -> str:
    ledger, record = content / LEDGER_FOLDER, output / RECORD_NAME
    return f"If the site was never online, delete {ledger} to start afresh, and {record} with it."


class Guard:
    def __init__(self, ledger: Ledger, output: Path, receipts: Collection[str], live: LiveSite | None) -> None:
        """Read the output folder's record, and fetch the running site's. `receipts` are the folder's."""
        self._ledger, self._receipts, self._live = ledger, receipts, live
        self._content = ledger.folder.parent
        self._afresh = how_to_start_afresh(self._content, output)
        self.local_record = local = read_record(output)
        answer = live.record() if live else None
        running = answer if isinstance(answer, Record) else None
        self._why_unchecked = [answer] if isinstance(answer, str) else []
        self.saw_site = running is not None
        self._lists_no_sets = running is not None and running.sets is None
        if live and running and self._lists_no_sets:
            running = replace(running, sets=live.sets_in_sitemap())
        if local and running:
            # Where both know a day, visitors have the running site's. This folder may never have been uploaded.
            local = replace(local, days={day: old for day, old in local.days.items() if day not in running.days})
        self._records = [record for record in (running, local) if record]
        self.published: Fingerprints = {day: old for record in self._records for day, old in record.days.items()}

    def printed(self) -> dict[DaySlot, Fingerprint]:
        """Return the puzzles that are on record as printed, and whose day is still to come."""
        return {
            (day, slot): record.days[day][slot]
            for record in self._records
            for day in record.days
            if day > self._ledger.released
            for slot in record.days[day]
            if daily_id(day, slot) in record.printed
        }

    def published_sets(self) -> list[str]:
        return [key for record in self._records for key in record.sets or ()]

    def published_set(self, name: str) -> tuple[str, SetFingerprint | None]:
        """Return where a set is on record, with its fingerprint. The running site goes first."""
        for record in self._records:
            found = (record.sets or {}).get(name.casefold())
            if not found and record.live and self._live and self._lists_no_sets:  # it may have no sitemap of ours
                found = self._live.set_as_downloaded(name)
            if found:
                return record.source, found
        return "", None

    def check_records(self, new: Fingerprints) -> None:
        """Raise InputError if a released day or a printed puzzle would differ from what was published."""
        for record in self._records:
            if changes := record.changes(new, self._ledger.released):
                lines = [f"  {day}: {fate}" for day, fate in list(changes.items())[:_MOST_NAMED]]
                if len(changes) > _MOST_NAMED:
                    lines.append(f"  and {len(changes) - _MOST_NAMED} more, up to {max(changes)}")
                noun = "released day" if max(changes) <= self._ledger.released else "released or printed day"
                head = f"{record.source}: this build would alter {counted(len(changes), noun)}:"
                cause = f"Nothing was changed. {self._ledger.folder} is not the ledger that these days came from."
                advice = [f"- {sentence}" for sentence in self._advice(record, new, changes)]
                raise InputError("\n".join([head, *lines, cause, *advice]))

    def check_checksums(self, days: StoredDays, accepted: Collection[Month], draft: bool) -> list[str]:
        """Raise InputError if released boards were edited and no record shows them unchanged. Return notes."""
        ledger, notes, refused = self._ledger, [], []
        for month, header in ledger.edited_months().items():
            path = ledger.path_of(month)
            stored = {day: puzzles for day, puzzles in ledger.days.items() if Month.of(day) == month}
            kept = [key for key in by_day_slot(stored) if ledger.keeps(*key)]
            if kept and not self._checksum_fits(header, stored, days):
                if not header.checksum or month in accepted or self._are_on_record(kept, header):
                    notes.append(f"{path} was edited. Its released boards are proven, and are used as they stand.")
                else:
                    refused.append(month)
            if replaced := self._replaced(stored, days):
                notes.append(
                    f"{path} was edited, but the days after {ledger.released} follow the config, so {replaced[0]}"
                    f"{f' and {len(replaced) - 1} more were' if replaced[1:] else ' was'} made again. "
                    'To choose a day\'s board, name it under "days" in site.yaml.'
                )
        if refused and not draft:
            raise InputError(self._failed_checksums(refused))
        return [*notes, *(f"{ledger.path_of(month)} fails its sum, which may stop a real build." for month in refused)]

    def notes(self) -> list[str]:
        """Say what could not be checked."""
        if self.saw_site:
            return []
        notes = list(self._why_unchecked)
        # The output folder's record doesn't help here: an old checkout has an equally old one.
        if unseen := self._ledger.unconfirmed_days():
            notes.append(
                f"The ledger's released mark lags by {len(unseen)} days: it may be out of date from {unseen[0]} on. "
                "If the site is also built elsewhere, fetch the newer ledger and build again before you upload."
            )
        return notes

    def _advice(self, record: Record, new: Fingerprints, changed: Collection[date]) -> list[str]:
        advice = []
        if not self.saw_site:
            advice.append("If the site is uploaded from elsewhere, build with --live URL, to go by what is online.")
        if commit := matching_commit(self._content, record, self._ledger.released):
            command = shlex.join(["git", "-C", str(self._content), "restore", f"--source={commit}", LEDGER_FOLDER])
            who = "Commit" if record.live else "If this output is what was uploaded, commit"
            advice.append(f"{who} {commit} has the right ledger. Run `{command}`, commit, and build again.")
        else:
            advice.append(
                "Fetch the right ledger: commit and push it where the site was last uploaded from, and run `git pull` "
                "here, or restore it from a backup. Then build again."
            )
        now = by_day_slot(new)
        undone = [
            f"--reissue {daily_id(*key)}"
            for key, old in by_day_slot(record.days).items()
            if key[0] in changed and key in now and now[key].reissues < old.reissues
        ]
        if undone:
            advice.append(f"If a reissue was uploaded and its ledger is lost, build with `{' '.join(undone)}`.")
        if not record.live:
            advice.append(f"If this output was never uploaded, delete {record.source}.")
            advice.append(self._afresh)
        return advice

    def _are_on_record(self, keys: list[DaySlot], header: MonthHeader) -> bool:
        """The output's record counts only if its build wrote this checksum. After a merge, another may be online."""
        records = [record for record in self._records if record.live or header.checksum in self._receipts]
        return all(any(record.fixes(*key, self._ledger.released) for record in records) for key in keys)

    def _checksum_fits(self, header: MonthHeader, stored: StoredDays, built: StoredDays) -> bool:
        """One checksum covers the month. If it fits with the days ahead made again, only those were edited."""
        puzzles = [
            (None if self._ledger.keeps(day, slot) else built.get(day, {}).get(slot)) or stored.get(day, {}).get(slot)
            for day, slot in header.listed
        ]
        unlisted = [key for key in by_day_slot(stored).keys() - set(header.listed) if self._ledger.keeps(*key)]
        return not unlisted and checksum_of(filter(None, puzzles)) == header.checksum

    def _replaced(self, stored: StoredDays, built: StoredDays) -> list[str]:
        return [
            old.id
            for (day, slot), old in by_day_slot(stored).items()
            if not self._ledger.keeps(day, slot)
            and (new := built.get(day, {}).get(slot))
            and as_played(new.puzzle) != as_played(old.puzzle)
        ]

    def _failed_checksums(self, months: list[Month]) -> str:
        flags = " ".join(f"--accept {month}" for month in months)
        cause = "its boards fail their sum, as after an edit or a merge, so a released day may have changed."
        return "\n".join(
            [
                *(f"{self._ledger.path_of(month)}: {cause}" for month in months),
                "Nothing was changed.",
                "- If the site is online, build with --live URL, to go by what it shows.",
                "- Or restore the ledger from the commit that was last uploaded.",
                f"- If the boards are as you want them, build with `{flags}`.",
            ]
        )
