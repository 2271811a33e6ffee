"""Siege's notes for the timeline, and the debrief that is drawn from them."""

from collections import Counter, defaultdict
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
from baluarte_rules import Event
from baluarte_rules import siege as rules
from baluarte_rules.siege import HEALTH_SCALE, TICKS_PER_SECOND, UNIT, WAVES, SiegeMatch

_SAMPLE_TICKS = 2 * TICKS_PER_SECOND
_WENT_WRONG_SHARE = 0.1
_NOTABLE_GOLD = 200
_NOTABLE_FALLS = 2
_NOTABLE_ACCURACY_PERCENT = 60


def _place(x: int, y: int) -> Place:
    return x / (1920 * UNIT), y / (1080 * UNIT)


class SiegeStats:
    def observe(self, match: SiegeMatch, events: Sequence[Event]) -> Iterator[Note]:
        state, tick = match.state, match.tick
        if tick % _SAMPLE_TICKS == 0 or state.outcome:
            yield Note(tick, "tower", amount=state.tower_health)
            yield Note(tick, "horde", amount=len(state.zombies))
        for event in events:
            match event:
                case rules.ShotFired(turret=None, is_extra=False):
                    yield Note(tick, "shot", amount=event.struck not in ("wall", "nothing"))
                case rules.ZombieKilled(zombie=zombie, player=int()):
                    yield Note(tick, "death", place=_place(zombie.x, zombie.y))
                case rules.TowerDamaged():
                    kind = match.setup.boss if event.kind == "boss" else event.kind
                    yield Note(tick, HARM, kind, event.damage)
                case rules.WaveStarted():
                    yield Note(tick, WAVE, amount=event.number)
                case rules.BossChanged(change="arrived"):
                    yield Note(tick, WAVE, amount=WAVES + 1)
                case rules.TurretChanged(change="built" | "upgraded" | "moved"):
                    yield Note(tick, PURCHASE)
                case rules.Bought() | rules.BarricadeChanged(change="built"):
                    yield Note(tick, PURCHASE)

    def debrief(self, match: SiegeMatch, notes: Sequence[Note]) -> Debrief:
        of: defaultdict[str, list[Note]] = defaultdict(list)
        for note in notes:
            of[note.kind].append(note)
        state, setup = match.state, match.setup
        full = setup.figures.tower_health[setup.stage]
        tower = [(note.tick, note.amount / HEALTH_SCALE) for note in of["tower"]]
        harm: Counter[str] = Counter()
        for note in of[HARM]:
            harm[note.subject] += note.amount
        harm = _shares(harm, full - rules.shown_health(state.tower_health))
        accuracy = 100 * sum(note.amount for note in of["shot"]) // max(1, len(of["shot"]))
        falls = sum(player.deaths for player in state.players)
        kills = [
            Bar(Phrase(f"siege.avatar.{avatar}"), f"siege/portraits/{avatar}", player.kills)
            for avatar, player in zip(match.characters, state.players, strict=True)
        ]
        culprits = [
            Bar(Phrase(f"siege.{kind}.name"), f"siege/portraits/{kind}", amount)
            for kind, amount in harm.most_common(4)
        ]
        findings = [
            _worst_harm(harm),
            *_shortcomings(match, falls, accuracy if of["shot"] else 100),
        ]
        return Debrief(
            findings=findings[:3],
            charts=[
                Chart("siege.debrief.tower", [(0, full), *tower]),
                Chart("siege.debrief.horde", [(0, 0), *((n.tick, n.amount) for n in of["horde"])]),
            ],
            bars=[Bars("siege.debrief.kills", kills), Bars("siege.debrief.harm", culprits)],
            facts=[
                Phrase("siege.debrief.waves", {"count": state.waves_cleared, "waves": WAVES}),
                Phrase("siege.debrief.accuracy", {"percent": accuracy}),
                Phrase("siege.debrief.falls", {"count": falls}),
            ],
            field=FieldMap(
                routes=[[_place(x, y) for _, x, y in each.marks] for each in match.land.tracks],
                deaths=[note.place for note in of["death"] if note.place],
                breaches=[_place(*match.land.tower)] if harm else [],
                defences=[_place(turret.x, turret.y) for turret in state.turrets],
            ),
            turning_tick=_turning_tick(of[WAVE], of[HARM]),
        )


def _shares(blows: Counter[str], lost: int) -> Counter[str]:
    """Whole points that add up to what the HUD shows as lost, with no overkill."""
    shares: Counter[str] = Counter()
    so_far = 0
    for kind, amount in blows.most_common():
        so_far += amount
        shares[kind] = lost * so_far // max(1, blows.total()) - shares.total()
    return +shares


def _worst_harm(harm: Counter[str]) -> Phrase:
    for kind, amount in harm.most_common(1):
        return Phrase(
            "siege.finding.harm", {"enemy": Phrase(f"siege.{kind}.name"), "health": amount}
        )
    return Phrase("siege.finding.untouched")


def _shortcomings(match: SiegeMatch, falls: int, accuracy: int) -> Iterator[Phrase]:
    state, figures = match.state, match.setup.figures
    if unbuilt := figures.turret.each_player * len(state.players) - len(state.turrets):
        yield Phrase("siege.finding.unbuilt", {"count": unbuilt})
    gold = max(player.gold for player in state.players)
    if state.outcome == "lost" and gold >= _NOTABLE_GOLD:
        yield Phrase("siege.finding.unspent", {"gold": gold})
    if falls >= _NOTABLE_FALLS:
        yield Phrase("siege.finding.falls", {"seconds": falls * figures.player.respawn_ms // 1000})
    if accuracy < _NOTABLE_ACCURACY_PERCENT:
        yield Phrase("siege.finding.missed", {"percent": 100 - accuracy})


def _turning_tick(waves: Sequence[Note], harms: Sequence[Note]) -> int:
    """Just before the wave in which the tower had taken a tenth of all its damage."""
    total, taken = sum(note.amount for note in harms), 0
    for harm in harms:
        taken += harm.amount
        if taken >= total * _WENT_WRONG_SHARE:
            began = max((wave.tick for wave in waves if wave.tick <= harm.tick), default=0)
            return max(0, began - 2 * TICKS_PER_SECOND)
    return 0
