"""What a build tells the owner, a line for each matter."""

from collections.abc import Collection

from packbuilder.formats.set_link import SETS_FOLDER
from packbuilder.site import days as dates
from packbuilder.site.config.schedule import OwnBoard, parse_daily_id
from packbuilder.site.config.settings import SEED_FILE, SEED_VARIABLE, Config, seed_from_file, seed_from_outside
from packbuilder.site.days import DAY, Days, DaySlot, daily_id
from packbuilder.site.ledger.calendar import Calendar
from packbuilder.site.ledger.entries import PRINTED
from packbuilder.site.ledger.files import Ledger
from packbuilder.site.ledger.own_board import reading_notes
from packbuilder.support.problems import counted

_CLOUDFLARE_FILES = 20_000
_NEARLY = 0.9


def ledger_notes(
    ledger: Ledger, calendar: Calendar, reissued: Collection[DaySlot], draft: bool, afresh: str, checked: bool
) -> list[str]:
    """`checked` tells that the running site has confirmed the days."""
    notes, days = [], calendar.days
    if days and not (ledger.days or draft):
        notes.append(
            f"Began a new ledger in {ledger.folder}. Keep it: it is what stops released days from changing."
            + (
                ""
                if checked
                else " If the site is online already, restore its ledger and build again before you upload."
            )
        )
    if differences := calendar.differences():
        notes.append(
            f"The config differs from what was released ({', '.join(differences)}): released days, up to "
            f"{max(calendar.frozen)}, stay as they are." + ("" if checked else f" {afresh}")
        )
    if held := [daily_id(*key) for key in calendar.held_against_config() if key not in reissued]:
        more = f" and {len(held) - 1} more are" if held[1:] else " is"
        if calendar.held[parse_daily_id(held[0])].hold == PRINTED:
            way = f"To replace a puzzle that may be in print, build with `--reissue {held[0]}`."
        else:
            way = f"To free it, run `packbuilder pick {held[0]} --let-go`."
        notes.append(f"{held[0]}{more} held, and so kept although the config now orders otherwise. {way}")
    first = min(ledger.days, default=calendar.today)
    if late := [day for day in days if first < day < calendar.today and day not in ledger.days]:
        notes.append(
            f"The ledger lacked the past days from {late[0]} to {late[-1]}, so they were made now."
            + (
                ""
                if checked
                else " If they are online already, fetch the newer ledger and build again before you upload."
            )
        )
    if not draft and ledger.released > dates.utc_today() + DAY:
        notes.append(f"A --today in the future has released the days up to {ledger.released} for good.")
    return notes


def special_day_notes(calendar: Calendar, days: Days) -> list[str]:
    config, notes = calendar.config, []
    for day, slot in calendar.too_late(days):
        name = daily_id(day, slot)
        way = f" To replace a puzzle that may have been played, use --reissue {name}." if slot in days[day] else ""
        notes.append(
            f"{config.path}:{config.booking(day, slot).line}: {day} is already released, so it stays as it is, "
            f"and this entry is not used.{way}"
        )
    for day, special in config.special_days.items():
        for slot, booking in special.bookings.items():
            if isinstance(booking.order, OwnBoard) and day in days and not calendar.keeps(day, slot):
                read = reading_notes(booking.order, config.path.parent)
                notes += [f"{config.path}:{booking.line}: {note}" for note in read]
    notes += [
        f"{config.path}:{line}: {message} As {day} is released, the ledger has it, and its entry can be deleted."
        for day, special in config.special_days.items()
        for line, message in special.problems
    ]
    last = calendar.today + config.days_ahead * DAY
    notes += [
        f"{config.path}:{special.line}: the site has no day {day}, so this entry is not used. Check its date."
        for day, special in config.special_days.items()
        if day <= last and day not in days
    ]
    return notes


def host_notes(names: Collection[str], days: Days, picture_days: int | None = None) -> list[str]:
    """Warn before the site outgrows the one common host that limits its files."""
    if len(names) < _NEARLY * _CLOUDFLARE_FILES or not days:
        return []
    newest = f"daily/{max(days)}/"
    lasting = [name for name in names if name.startswith(newest) and (not picture_days or name.endswith(".html"))]
    left = (_CLOUDFLARE_FILES - len(names)) // max(1, len(lasting))
    when = f"will pass that in about {counted(left, 'day')}" if left >= 0 else "is past that"
    in_sets = sum(name.startswith(f"{SETS_FOLDER}/") for name in names)
    hint = f" Or remove a set: the sets have {in_sets:,} files, two a puzzle." if in_sets > len(names) / 10 else ""
    if not picture_days:
        hint += ' Or set "picture_days: 365" in site.yaml, which leaves out the pictures of older days.'
    return [
        f"The site has {len(names):,} files. Cloudflare Pages' free plan takes {_CLOUDFLARE_FILES:,}, and the site "
        f"{when}. If it is hosted there, move to a paid plan or another host.{hint}"
    ]


def config_notes(config: Config) -> list[str]:
    cut = 'the seed ends at "#", which begins a comment. Put a space after the "#", or delete the comment.'
    notes = [f"{config.where('seed')}: {cut}"] if config.is_seed_cut else []
    notes += [*config.notes, *config.language.notes]
    if "seed" in config.lines and seed_from_outside():
        notes.append(f"{SEED_VARIABLE} is set, so the seed in {config.path} is not used.")
    elif seed_from_file(config.path.parent) not in ("", config.seed):
        used = SEED_VARIABLE if seed_from_outside() else config.path
        notes.append(f"{config.path.with_name(SEED_FILE)} is not used, as {used} has another seed. Keep only one.")
    if not config.base_url:
        notes.append(
            f"{config.path} has no base_url, so these were left out: feed.xml, sitemap.xml, robots.txt, "
            "canonical links and og:image links."
        )
    return notes


def stock_note(calendar: Calendar, days: Days, draft: bool, afresh: str) -> str:
    real = dates.utc_today()
    if days and not draft and real < min(days) and calendar.released > real + DAY:
        return (
            f"The site has no puzzle for the real date, {real}: a --today in the future began it on {min(days)}. "
            f"{afresh} Then build without --today. Or set first_day to {real} or earlier, which adds the missing days."
        )
    if not days:
        return "The site is not stocked: first_day is more than days_ahead away, so it has no puzzles yet."
    ahead = (max(days) - calendar.today).days
    return f"The site is stocked until {max(days)}, {counted(ahead, 'day')} ahead."
