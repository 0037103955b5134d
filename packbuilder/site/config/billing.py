"""What visitors are told of a daily puzzle, besides its board: its title, its note and the mode it starts in.

The ledger keeps these with the puzzle, so a released day still has them once its slot or its entry in `days` is gone.
"""

from collections.abc import Mapping
from datetime import date
from typing import Any, NamedTuple

from packbuilder.site.config.schedule import Slot, slot_heading

# The fields of a ledger entry. A special day's always count; the slot's count only once it has left the schedule.
SPECIAL_FIELDS = ("title", "note", "strict")
SLOT_FIELDS = ("slot_title", "slot_strict")


class Billing(NamedTuple):
    title: str  # the special day's, or else `slot_title`
    slot_title: str
    note: str  # may be empty
    strict: bool


def billing_of(slot: Slot | None, day: date, name: str, stored: Mapping[str, Any]) -> Billing:
    usual = slot_fields(slot, day, name) if slot else stored
    slot_title = _text(usual, "slot_title") or slot_heading(name)
    strict = stored.get("strict", usual.get("slot_strict")) is True
    return Billing(_text(stored, "title") or slot_title, slot_title, _text(stored, "note"), strict)


def slot_fields(slot: Slot, day: date, name: str) -> dict[str, Any]:
    """Return those of SLOT_FIELDS that the slot's name doesn't already tell."""
    booking = slot.on(day)
    title = booking.title or slot.heading
    fields = {"slot_title": title != slot_heading(name) and title, "slot_strict": booking.strict}
    return {key: value for key, value in fields.items() if value}


def _text(fields: Mapping[str, Any], key: str) -> str:
    value = fields.get(key)
    return value if isinstance(value, str) else ""
