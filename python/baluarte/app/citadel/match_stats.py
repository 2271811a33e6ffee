"""Citadel's notes for the timeline, and the debrief that is drawn from them."""

from collections import Counter
from collections.abc import Iterator, Sequence

from baluarte.app.match_stats import HARM, PURCHASE, WAVE, Bar, Bars, Chart, Debrief, Note, Phrase
from baluarte_rules import Event
from baluarte_rules import citadel as rules
from baluarte_rules.citadel import CitadelMatch

_NOTABLE_SHARE = 0.2
_SOURCES = {
    "troops": "citadel/portraits/guard_warrior",
    "simple": "citadel/icons/simple",
    "magic": "citadel/icons/magic",
}


class CitadelStats:
    def observe(self, match: CitadelMatch, events: Sequence[Event]) -> Iterator[Note]:
        # The tick before an arrival is the one in which the season was planned.
        planned_at = match.tick - any(isinstance(each, rules.RaidArrived) for each in events)
        for event in events:
            match event:
                case rules.Planned(order=rules.Build() | rules.Upgrade()):
                    yield Note(planned_at, PURCHASE)
                case rules.RaidArrived():
                    yield Note(planned_at, WAVE, amount=event.season)
                    yield Note(match.tick, "unspent", amount=match.state.city.goods["gold"])
                case rules.RaidEnded():
                    yield from _raid_notes(match.tick, event)

    def debrief(self, match: CitadelMatch, notes: Sequence[Note]) -> Debrief:
        def points(kind: str) -> list[tuple[int, float]]:
            return [(0, 0), *((note.tick, note.amount) for note in notes if note.kind == kind)]

        state, totals = match.state, Counter[str]()
        for note in notes:
            if note.kind == "damage":
                totals[note.subject] += note.amount
        season = Phrase("citadel.season", {"season": state.season})
        rows = [
            Bar(Phrase(f"citadel.source.{name}"), picture, totals[name])
            for name, picture in _SOURCES.items()
        ]
        return Debrief(
            findings=list(_findings(match, notes, totals)),
            charts=[
                Chart("citadel.debrief.garrison", points("garrison"), season),
                Chart("citadel.debrief.raiders", points("raiders"), season),
            ],
            bars=[Bars("citadel.debrief.damage", rows)],
            facts=[
                Phrase("citadel.debrief.slain", {"count": state.slain}),
                Phrase("citadel.debrief.lost", {"count": state.lost}),
                Phrase("citadel.debrief.cancelled", {"damage": totals["cancelled"]}),
            ],
            turning_tick=max((note.tick for note in notes if note.kind == WAVE), default=0),
        )


def _raid_notes(tick: int, ended: rules.RaidEnded) -> Iterator[Note]:
    raid, damage = ended.raid, Counter[str]()
    for each in raid.rounds:
        damage["troops"] += each.garrison.rolled + each.garrison.doubled
        damage["cancelled"] += each.cancelled
        damage["simple"] -= each.cancelled
        for tower, amount in zip(raid.towers, each.towers, strict=True):
            if tower:
                damage[tower.kind] += amount
    for source, amount in damage.items():
        yield Note(tick, "damage", source, amount)
    yield Note(tick, "garrison", amount=sum(raid.garrison.values()))
    yield Note(tick, "raiders", amount=sum(raid.raiders.values()))
    if raid.lost:
        yield Note(tick, HARM, str(ended.season), raid.lost)


def _findings(match: CitadelMatch, notes: Sequence[Note], totals: Counter[str]) -> Iterator[Phrase]:
    harms = [note for note in notes if note.kind == HARM]
    raid = match.state.raid
    if worst := max(harms, key=lambda note: note.amount, default=None):
        yield Phrase("citadel.finding.costliest", {"season": worst.subject, "count": worst.amount})
    elif raid and raid.ending == "fell":
        yield Phrase("citadel.finding.no_garrison")
    else:
        yield Phrase("citadel.finding.no_losses")
    if totals["cancelled"] > _NOTABLE_SHARE * (totals["cancelled"] + totals["simple"]):
        percent = 100 * totals["cancelled"] // (totals["cancelled"] + totals["simple"])
        yield Phrase("citadel.finding.smothered", {"percent": percent})
    unspent = [note.amount for note in notes if note.kind == "unspent"]
    income = rules.income(match.setup.figures, match.state.season, match.state.city.improvements)
    if match.outcome == "lost" and unspent[-1] > _NOTABLE_SHARE * income["gold"]:
        yield Phrase("citadel.finding.unspent", {"gold": unspent[-1]})
