"""The notes that Wires gives the timeline, and the debrief that is drawn from them."""

from collections import Counter
from collections.abc import Iterator, Sequence

from baluarte.app.match_stats import (
    HARM,
    PURCHASE,
    WAVE,
    Bar,
    Bars,
    Chart,
    Debrief,
    FieldMap,
    Note,
    Phrase,
    Place,
)
from baluarte.app.wires.achievements import feat_notes
from baluarte_rules import Event
from baluarte_rules import wires as rules
from baluarte_rules.wires import TICKS_PER_SECOND, WiresMatch

CLEARED = "cleared"

_MARGIN = 0.06
_WOUND_PICTURES = {
    "shock": "wires/icons/discharge",
    "acorn": "wires/icons/throw",
    "rescue": "wires/icons/rescue",
}
_HABIT = 3  # So many of one mistake are worth a word.
_LOSS_PICTURES = {
    "beaten": "wires/portraits/bird_normal",
    "electrocuted": "wires/icons/discharge",
    "fell": "wires/icons/weight",
    "kidnapped": "wires/portraits/bird_kidnapper",
}
# A loss this shortly before a round began may be what lost it.
_AFTERMATH_TICKS = 20 * TICKS_PER_SECOND


def _place(match: WiresMatch, line: int, distance: int) -> Place:
    share = distance / (max(len(each.tiles) for each in match.state.lines) * rules.TILE)
    return _MARGIN + share * (1 - 2 * _MARGIN), (line + 1) / (len(match.state.lines) + 1)


def is_false_alarm(match: WiresMatch, line: int) -> bool:
    discharge = match.state.discharge
    return discharge is None or discharge.line != line


def _damage_bar(source: str, total: int) -> Bar:
    if source in _WOUND_PICTURES:
        return Bar(Phrase(f"wires.wound.{source}"), _WOUND_PICTURES[source], total)
    return Bar(Phrase(f"wires.squirrel.{source}.name"), f"wires/portraits/squirrel_{source}", total)


class WiresStats:
    def observe(self, match: WiresMatch, events: Sequence[Event]) -> Iterator[Note]:
        tick = match.tick
        yield from feat_notes(tick, events)
        if tick % TICKS_PER_SECOND == 0 or match.outcome:
            burdens = map(match.burden, match.open_lines)
            yield Note(tick, "strain", amount=max(100 * b.load // b.limit for b in burdens))
            yield Note(tick, "money", amount=match.state.money)
        for event in events:
            match event:
                case rules.RoundStarted(number):
                    yield Note(tick, WAVE, amount=number)
                case rules.RoundCleared():
                    yield Note(tick, CLEARED)
                case (
                    rules.SquirrelPlaced()
                    | rules.WorkerHired()
                    | rules.LineUpgraded()
                    | rules.RescueBought()
                ):
                    yield Note(tick, PURCHASE)
                case rules.SquirrelLost(how=how) if how != "removed":
                    yield Note(tick, HARM, how, 1)
                case rules.BirdHit(bird, shot):
                    yield Note(tick, "damage", shot.squirrel or "", event.damage)
                case rules.BirdWounded(_, damage, cause):
                    yield Note(tick, "damage", cause, damage)
                case rules.BirdsDodged(line) if match.state.lines[line].birds:
                    yield Note(tick, "early")
                case rules.LineSheltered(line) if is_false_alarm(match, line):
                    yield Note(tick, "false_alarm")
                case rules.RescueSprung():
                    yield Note(tick, "rescue")
                case rules.BirdKilled(bird):
                    yield Note(tick, "death", place=_place(match, bird.line, bird.distance))
                case rules.DischargeStruck(line):
                    yield Note(tick, "discharge", amount=int(match.is_sheltering(line)))
                case rules.TreeReached(bird):
                    yield Note(tick, "breach", bird.kind, bird.line, _place(match, bird.line, 0))

    def debrief(self, match: WiresMatch, notes: Sequence[Note]) -> Debrief:
        def of(kind: str) -> list[Note]:
            return [note for note in notes if note.kind == kind]

        damage: Counter[str] = Counter()
        for note in of("damage"):
            damage[note.subject] += note.amount
        losses = Counter(note.subject for note in of(HARM))
        dealt = [_damage_bar(*each) for each in damage.most_common()]
        lost = [
            Bar(Phrase(f"wires.loss.{how}"), _LOSS_PICTURES[how], count)
            for how, count in losses.most_common()
        ]
        answered = [note.amount for note in of("discharge")]
        answers = {"answered": sum(answered), "warnings": len(answered)}
        counts = {kind: len(of(kind)) for kind in ("early", "false_alarm", "rescue")}
        return Debrief(
            findings=list(_findings(match, of("breach"), losses, counts))[:3],
            charts=[
                Chart(
                    f"wires.debrief.{kind}", [(0, first), *((n.tick, n.amount) for n in of(kind))]
                )
                for kind, first in (("strain", 0), ("money", match.setup.start_money))
            ],
            bars=[
                Bars("wires.debrief.damage", dealt),
                Bars("wires.debrief.losses", lost, has_own_scale=True),
            ],
            facts=[
                Phrase("wires.debrief.earned", {"acorns": match.state.earned}),
                Phrase("wires.debrief.answered", answers),
                Phrase("wires.debrief.breaks", {"count": match.state.breaks}),
                *(Phrase(f"wires.debrief.{k}", {"count": n}) for k, n in counts.items() if n),
            ],
            field=_map(match, of("death"), of("breach")),
            turning_tick=_turning_tick(of(WAVE), of(HARM)),
        )


def _findings(
    match: WiresMatch, breaches: list[Note], losses: Counter[str], counts: dict[str, int]
) -> Iterator[Phrase]:
    state, setup = match.state, match.setup
    for breach in breaches:
        bird = Phrase(f"wires.bird.{breach.subject}.name")
        yield Phrase("wires.finding.breach", {"bird": bird, "line": breach.amount + 1})
    for how, count in losses.most_common(1):
        yield Phrase(f"wires.finding.{how}", {"count": count})
    if not losses and not breaches:
        yield Phrase("wires.finding.unharmed")
    for mistake in ("false_alarm", "early"):
        if counts[mistake] >= _HABIT:
            yield Phrase(f"wires.finding.{mistake}", {"count": counts[mistake]})
    if breaches and len(state.workers) < setup.worker.most:
        yield Phrase(
            "wires.finding.workers", {"count": len(state.workers), "most": setup.worker.most}
        )
    if breaches and state.money >= min(kind.cost for kind in setup.squirrels.values()):
        yield Phrase("wires.finding.unspent", {"acorns": state.money})


def _map(match: WiresMatch, deaths: list[Note], breaches: list[Note]) -> FieldMap:
    lengths = [len(line.tiles) * rules.TILE for line in match.state.lines]
    return FieldMap(
        routes=[[_place(match, n, lengths[n]), _place(match, n, 0)] for n in match.open_lines],
        deaths=[note.place for note in deaths if note.place],
        breaches=[note.place for note in breaches if note.place],
        defences=[
            _place(match, number, rules.middle_of(squirrel.tile))
            for number, line in enumerate(match.state.lines)
            for squirrel in filter(None, line.tiles)
        ],
    )


def _turning_tick(rounds: list[Note], harms: list[Note]) -> int:
    """Just before the last round, or before a loss that left it short of squirrels."""
    began = rounds[-1].tick if rounds else 0
    costly = [note.tick for note in harms if began - _AFTERMATH_TICKS <= note.tick < began]
    return max(0, costly[0] - 5 * TICKS_PER_SECOND if costly else began - 1)
