"""Puts arguments into a player's words."""

from collections.abc import Iterable

from packbuilder.logic.explain.patterns import pattern_of
from packbuilder.logic.explain.phrases import Sentences, Value, fill
from packbuilder.logic.explain.refutation import Refutation
from packbuilder.logic.explain.squeeze import Squeeze, gain, shared
from packbuilder.logic.explain.view import TOTAL, Facts, View, those
from packbuilder.logic.grid import cell_name

_MOST_LINKS_IN_A_LINE = 4


class Wording:
    """Speaks to a reader who knows the view's facts."""

    def __init__(self, view: View, sentences: Sentences) -> None:
        self.view = view
        self.sentences = sentences

    def say(self, key: str, **values: Value) -> str:
        return fill(self.sentences, key, **values)

    def names(self, cells: Iterable[int]) -> list[str]:
        return [cell_name(cell) for cell in self.view.cells(cells)]

    def number(self, at: int) -> str:
        return self.say("number", value=str(self.view.value(at)), cell=self.names([at]))

    def _verdicts(self, facts: Facts) -> list[str]:
        """Say which cells are mines, and then which are safe. Either may be empty."""
        kinds = (("are_mines", those(facts, True)), ("are_safe", those(facts, False)))
        return [self.say(key, cells=self.names(cells)) if cells else "" for key, cells in kinds]

    def verdict(self, facts: Facts) -> str:
        """Speak of cells that all have the same value."""
        return "".join(self._verdicts(facts))

    def total(self) -> str:
        found, total = len(self.view.mines(TOTAL)), self.view.value(TOTAL)
        return self.say("total_more" if found else "total", found=found, total=total, left=total - found)

    def _wants(self, verb: str, at: int) -> str:
        """Say what a number needs or allows, with the mines that it has already."""
        known = self.names(self.view.mines(at))
        key = f"{verb}_more" if known else verb
        return self.say(key, number=self.number(at), known=known, need=self.view.quota(at).need)

    def _needs_among(self, at: int) -> str:
        return self.say("among", needs=self._wants("needs", at), cells=self.names(self.view.quota(at).cells))

    def squeeze(self, found: Squeeze) -> list[str]:
        if found.centre == TOTAL:
            return self._count(found)
        if not found.others:
            return [self._single(found)]
        if found.mines:
            return self._filled(found)
        if len(found.others) == 1 and not found.clash:
            needy, other = self.view.quota(found.centre), self.view.quota(found.others[0])
            if shared(other, needy) == needy.cells:
                return self._filled(found._replace(centre=other.at, others=(needy.at,), mines=True))
        return [self._pattern(found), *self._starved(found)]

    def _single(self, found: Squeeze) -> str:
        at, known = found.centre, self.names(self.view.mines(found.centre))
        cells = self.names(self.view.quota(at).cells)
        if found.mines:
            key = "overfull" if found.clash else "full" if known else "zero"
            return self.say(key, number=self.number(at), known=known, count=len(known), so=self.verdict(found.decides))
        key = "tight" if not found.clash else "short" if cells else "no_room"
        needs = self._wants("needs", at)
        return self.say(key, needs=needs, cells=cells, count=len(cells), so=self.verdict(found.decides))

    def _filled(self, found: Squeeze) -> list[str]:
        """The others put as many mines beside the centre as it allows, or more."""
        centre, parts, forced = self.view.quota(found.centre), [], 0
        for other in map(self.view.quota, found.others):
            inside, count = shared(centre, other), gain(centre, other, True)
            key = "sentence" if inside == other.cells else "at_least"
            parts.append(self.say(key, text=self._needs_among(other.at), count=count, cells=self.names(inside)))
            forced += count
        if len(found.others) > 1:
            parts.append(self.say("apart", count=forced))
        mines, safe = self._verdicts(found.decides)
        key = "overfilled" if found.clash else "filled" if safe else "filled_exactly"
        parts.append(self.say(key, allows=self._wants("allows", centre.at), so=safe))
        return [*parts, mines and self.say("spilled", number=self.number(centre.at), so=mines)]

    def _starved(self, found: Squeeze) -> list[str]:
        """The others allow the centre only just enough mines, or too few."""
        centre, limits, allowed = self.view.quota(found.centre), [], 0
        for other in map(self.view.quota, found.others):
            cells = self.names(shared(centre, other))
            limits.append(self.say("within", allows=self._wants("allows", other.at), cells=cells))
            allowed += other.need
        parts = [self.say("sentence", text=self._needs_among(centre.at))]
        parts += [self.say("sentence", text=limit) for limit in limits[:-1]]
        mines, safe = self._verdicts(found.decides)
        key = "starved" if found.clash else "limited" if mines else "sentence"
        parts.append(self.say(key, text=limits[-1], so=mines))
        if safe:
            others = [self.number(at) for at in found.others]
            key = "used_up" if len(others) == 1 else "all_used_up"
            parts.append(
                self.say(key, number=self.number(centre.at), count=allowed, cells=cells, others=others, so=safe)
            )
        return parts

    def _count(self, found: Squeeze) -> list[str]:
        """The total is the centre."""
        total, quotas = self.view.quota(TOTAL), [self.view.quota(at) for at in found.others]
        placed = sum(quota.need for quota in quotas)
        parts = [self.say("sentence", text=self._needs_among(quota.at)) for quota in quotas]
        if len(quotas) > 1:
            parts.append(self.say("apart", count=placed))
        key = ("count" if quotas else "counter") + ("_full" if found.mines else "_tight") + "_clash" * found.clash
        room = len(total.cells) - sum(len(quota.cells) for quota in quotas)
        values = {"left": total.need, "rest": total.need - placed, "room": room}
        return [*parts, self.say(key, so=self.verdict(found.decides), total=str(self.view.value(TOTAL)), **values)]

    def _pattern(self, pair: Squeeze) -> str:
        line = pattern_of(self.view, pair)
        if not line:
            return ""
        first, *_, last = self.names(line)
        text = self.say("one_two_one" if len(line) == 3 else "one_two_two_one", first=first, last=last)
        return self.say("reduced", text=text) if any(map(self.view.mines, line)) else text

    def _link(self, link: Squeeze, opens: bool, supposing: bool) -> list[str]:
        """Word one link of a chain, with what ties it to the sentence before."""
        parts = self.squeeze(link)
        if opens and not supposing:
            return parts
        if link.others:
            return [self.say("recount", left=self.view.quota(TOTAL).need) if link.centre == TOTAL else "", *parts]
        return [self.say("but" if link.clash else "then", text=parts[0])] if link.clash or opens else parts

    def refutation(self, refutation: Refutation, label: str = "") -> list[str]:
        """Tell what follows once the reader has supposed what the refutation does."""
        words = Wording(self.view.knowing(refutation.supposed), self.sentences)
        parts: list[str] = []
        for planned in refutation.links:
            link = planned.again(words.view)
            if link is None:
                continue
            # Safe cells that play no further part would only be noise.
            told = {cell: mine for cell, mine in link.decides.items() if mine or cell in planned.decides}
            if told or link.clash:
                gap = "\n" if parts and len(refutation.links) > _MOST_LINKS_IN_A_LINE else ""
                parts += [gap, *words._link(link._replace(decides=told), not parts, bool(refutation.supposed))]
                words = Wording(words.view.knowing(told), self.sentences)
        if refutation.cases:
            parts.append(self.say("split", cell=self.names(refutation.cases[0].supposed)))
        for place, case in enumerate(refutation.cases, 1):
            parts.append("\n" + self.say("case", label=f"{label}{place}", fact=self.verdict(case.supposed)))
            parts += words.refutation(case, f"{label}{place}.")
        return parts
