"""The campaign's notes for the timeline, and the debrief that is drawn from them."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from baluarte.app.campaign import blame, credits
from baluarte.app.campaign.achievements import feat_notes
from baluarte.app.campaign.tower_parts import STAND_IN_PICTURE, icon_paths
from baluarte.app.campaign.tower_record import tower_notes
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
from baluarte_rules import campaign as rules
from baluarte_rules.campaign import HEALTH_SCALE, TICKS_PER_SECOND, CampaignMatch

_FIELD = (128 * rules.DISTANCE_SCALE, 72 * rules.DISTANCE_SCALE)
_SHOOTING = rules.EnemyHit, rules.ShotFired, rules.ShotLanded
_MOST_FINDINGS = 3
_NOTABLE_SHARE = 0.05
_WENT_WRONG_SHARE = 0.1


def place_on_field(point: rules.Point) -> Place:
    return point[0] / _FIELD[0], point[1] / _FIELD[1]


class CampaignStats:
    def observe(self, match: CampaignMatch, events: Sequence[Event]) -> Iterator[Note]:
        tick, setup = match.tick, match.setup
        if tick % TICKS_PER_SECOND == 0 or match.outcome:
            yield Note(tick, "core", amount=rules.shown_health(match.state.core_health))
            yield Note(tick, "xp", amount=match.state.xp)
        hits = [event for event in events if isinstance(event, rules.EnemyHit)]
        # Most ticks have nothing but shots and hits.
        others = [event for event in events if not isinstance(event, _SHOOTING)]
        dealt: defaultdict[tuple[str, str], int] = defaultdict(int)
        for hit in hits:
            dealt[hit.source.kind, hit.source.id] += hit.damage - hit.overkill
            if hit.resisted > 0:
                dealt["resisted", hit.source.id] += hit.resisted
        for event in others:
            match event:
                case rules.EnemyKilled(source=source):
                    dealt[source.kind, source.id] += event.health_left
                    yield Note(tick, "death", place=place_on_field(event.at))
                case rules.EnemyArrived():
                    end = place_on_field(match.tracks[event.route].points[-1])
                    yield Note(tick, "breach", setup.enemies[event.kind].id, event.enemy, end)
                case rules.CoreDamaged():
                    yield Note(tick, HARM, amount=event.damage)
                case rules.ConstructionStarted():
                    yield Note(tick, PURCHASE, event.form, event.plot)
                case rules.ConstructionFinished() | rules.ConstructionCancelled():
                    yield Note(tick, "work_ended", event.form, event.plot)
        yield from tower_notes(tick, events)
        for (kind, subject), amount in dealt.items():
            yield Note(tick, kind, subject, amount)
        yield from credits.observe(match, others)
        if others:
            yield from feat_notes(tick, others)
            yield from blame.observe(match, others)
        for event in others:
            if isinstance(event, rules.WaveStarted):
                yield Note(tick, WAVE, amount=event.number)

    def debrief(self, match: CampaignMatch, notes: Sequence[Note]) -> Debrief:
        return _Account(match, notes).debrief()


class _Account:
    def __init__(self, match: CampaignMatch, notes: Sequence[Note]) -> None:
        self._match = match
        self._notes = notes
        self._of: defaultdict[str, list[Note]] = defaultdict(list)
        for note in notes:
            self._of[note.kind].append(note)
        self._harm = sum(note.amount for note in self._of[HARM])
        # Wind can make one enemy arrive twice.
        self._breaches = list({note.amount: note for note in self._of["breach"]}.values())

    def debrief(self) -> Debrief:
        match, setup = self._match, self._match.setup
        core = [(note.tick, float(note.amount)) for note in self._of["core"]]
        xp = [(note.tick, float(note.amount)) for note in self._of["xp"]]
        towers = zip(setup.geometry.plots, match.state.towers, strict=True)
        return Debrief(
            findings=self._findings(),
            charts=[
                Chart("debrief.core", [(0, setup.core_health / HEALTH_SCALE), *core]),
                Chart("debrief.xp", [(0, setup.start_xp), *xp]),
            ],
            bars=[
                Bars("debrief.by_tower", list(self._tower_bars())),
                Bars("debrief.by_summon", list(self._summon_bars())),
            ],
            facts=[
                Phrase("debrief.resisted", {"damage": self._totals("resisted").total()}),
                Phrase("debrief.evolving", {"seconds": self._evolving_seconds(since_tick=0)}),
                Phrase("debrief.breaches", {"count": len(self._breaches)}),
                *credits.facts(self._notes),
            ],
            field=FieldMap(
                routes=[
                    [place_on_field(point) for point in route.points]
                    for route in setup.geometry.routes
                ],
                deaths=[note.place for note in self._of["death"] if note.place],
                breaches=[note.place for note in self._breaches if note.place],
                defences=[place_on_field(plot) for plot, tower in towers if tower],
            ),
            turning_tick=self._turning_tick(),
        )

    def _totals(self, kind: str) -> Counter[str]:
        """In whole points of damage, by form or summon."""
        totals: Counter[str] = Counter()
        for note in self._of[kind]:
            totals[note.subject] += note.amount
        return Counter({name: round(total / HEALTH_SCALE) for name, total in totals.items()})

    def _tower_bars(self) -> Iterator[Bar]:
        for form, damage in self._totals("tower").most_common():
            paths = icon_paths(self._match.setup.forms[form])
            yield Bar(Phrase(f"form.{form}.name"), paths[0], damage, paths[1:])

    def _summon_bars(self) -> Iterator[Bar]:
        for summon, damage in self._totals("summon").most_common():
            name, portrait = Phrase(f"summon.{summon}.name"), f"portraits/summon_{summon}"
            yield Bar(name, portrait, damage, (STAND_IN_PICTURE,))

    def _evolving_seconds(self, since_tick: int) -> int:
        started: dict[int, int] = {}
        ticks = 0
        for note in self._notes:
            if note.kind == PURCHASE and self._match.setup.forms[note.subject].parent:
                started[note.amount] = max(note.tick, since_tick)
            elif note.kind == "work_ended" and note.amount in started:
                ticks += max(0, note.tick - started.pop(note.amount))
        ticks += sum(self._match.tick - start for start in started.values())
        return round(ticks / TICKS_PER_SECOND)

    def _latest(self, kind: str, tick: int) -> Note | None:
        index = bisect_right(self._of[kind], tick, key=lambda note: note.tick)
        return self._of[kind][index - 1] if index else None

    def _went_wrong_tick(self) -> int:
        """When the core had taken a tenth of all its damage."""
        taken = 0
        for note in self._of[HARM]:
            taken += note.amount
            if taken >= self._harm * _WENT_WRONG_SHARE:
                return note.tick
        return self._match.tick

    def _turning_tick(self) -> int:
        """Just before the wave that was setting out when those attackers did."""
        walk_ticks = (
            max(track.length for track in self._match.tracks) // self._match.setup.speed_per_tick
        )
        wave = self._latest(WAVE, self._went_wrong_tick() - walk_ticks) or next(
            iter(self._of[WAVE]), None
        )
        return max(0, wave.tick - 2 * TICKS_PER_SECOND) if wave else 0

    def _findings(self) -> list[Phrase]:
        wastes = sorted(self._wastes(), key=lambda waste: -waste[0])
        notable = [phrase for share, phrase in wastes if share >= _NOTABLE_SHARE]
        return [self._worst_breach(), *notable][:_MOST_FINDINGS]

    def _worst_breach(self) -> Phrase:
        if not self._harm:
            return Phrase("finding.untouched")
        match, by_wave = self._match, blame.harm_by_wave(self._notes)
        # A share of the loss that the player was shown, so that the figures add up.
        lost = rules.shown_health(match.setup.core_health)
        lost -= rules.shown_health(match.state.core_health)
        if not lost:
            return Phrase("finding.scratched")
        number = max(by_wave, key=lambda each: by_wave[each][0])
        harm, culprits = by_wave[number]
        values = {"wave": number, "health": max(1, round(lost * harm / self._harm))}
        intruders = Counter(note.subject for note in self._breaches if note.amount in culprits)
        if not intruders:
            return Phrase("finding.overtime", values)
        ((enemy, count),) = intruders.most_common(1)
        name = Phrase(f"enemy.{enemy}.name")
        return Phrase("finding.breach", {**values, "count": count, "enemy": name})

    def _wastes(self) -> Iterator[tuple[float, Phrase]]:
        """Each with the share of the player's strength that it threw away."""
        match, towers = self._match, sum(map(bool, self._match.state.towers))
        dealt = self._totals("tower").total() + self._totals("summon").total()
        for summon, lost in self._totals("resisted").most_common(1):
            name = Phrase(f"summon.{summon}.name")
            yield (
                lost / (lost + dealt),
                Phrase("finding.resisted", {"summon": name, "damage": lost}),
            )
        began = self._of[WAVE][0].tick if self._of[WAVE] else match.tick
        if towers and (seconds := self._evolving_seconds(since_tick=began)):
            share = seconds * TICKS_PER_SECOND / (towers * (match.tick - began))
            yield share, Phrase("finding.evolving", {"seconds": seconds})
        if self._harm:
            held = self._latest("xp", self._went_wrong_tick())
            spent = sum(tower.invested_xp for tower in match.state.towers if tower)
            if held and held.amount >= min(form.cost for form in match.setup.forms.values()):
                yield (
                    held.amount / (held.amount + spent),
                    Phrase("finding.unspent", {"xp": held.amount}),
                )
            if match.setup.summons and not self._of["summon"]:
                yield 0.25, Phrase("finding.no_summons")
