"""What a build tells the owner, a line for each matter."""

from datetime import date

from packbuilder.site import days as dates
from packbuilder.site.config.settings import SEED_VARIABLE, Config, seed_from_outside
from packbuilder.site.days import DAY, Days
from packbuilder.site.ledger.calendar import Calendar
from packbuilder.site.ledger.files import Ledger
from packbuilder.support.plurals import counted


def ledger_notes(ledger: Ledger, calendar: Calendar, days: Days, draft: bool) -> list[str]:
    notes = [
        f"{path} was edited since it was written. Its boards are proven, and are used as they stand."
        for path in ledger.edited_files()
    ]
    if days and not (ledger.days or draft):
        notes.append(
            f"Began a new ledger in {ledger.folder}. Keep it: it is what stops released days from changing. "
            "If the site is online already, restore its ledger and build again before you upload."
        )
    if differences := calendar.differences():
        notes.append(
            f"The config differs from what was released ({', '.join(differences)}): released days, up to "
            f"{max(calendar.frozen())}, stay as they are. If the site was never online, delete {ledger.folder} "
            "to start afresh."
        )
    first = min(ledger.days, default=calendar.today)
    if late := [day for day in days if first < day < calendar.today and day not in ledger.days]:
        notes.append(
            f"The ledger lacked the past days from {late[0]} to {late[-1]}, so they were made now. "
            "If they are online already, fetch the newer ledger and build again before you upload."
        )
    if not draft and ledger.released > dates.utc_today() + DAY:
        notes.append(
            f"A --today in the future has released the days up to {ledger.released} for good. "
            "To look ahead without that, add --draft."
        )
    return notes


def config_notes(config: Config) -> list[str]:
    notes = [
        f'{config.place(key)}: the {key} ends at "#", which begins a comment. To keep the rest, put it all in quotes.'
        for key in config.cut_short
    ]
    notes += config.language.notes
    if "seed" in config.lines and seed_from_outside():
        notes.append(f"{SEED_VARIABLE} is set, so the seed in {config.path} is not used.")
    if not config.base_url:
        notes.append(
            f"{config.path} has no base_url, so these were left out: feed.xml, sitemap.xml, canonical links, "
            "og:image links and the links of 404.html."
        )
    return notes


def stock_note(days: Days, today: date) -> str:
    if not days:
        return "The site is not stocked: first_day is more than days_ahead away, so it has no puzzles yet."
    ahead = (max(days) - today).days
    return f"The site is stocked until {max(days)}, {counted(ahead, 'day')} ahead."
