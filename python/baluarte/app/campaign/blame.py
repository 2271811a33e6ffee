"""Which wave's enemies harmed the core. The state does not say which wave an enemy came with."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from baluarte.app.match_stats import HARM, WAVE, Note
from baluarte_rules import Event
from baluarte_rules import campaign as rules
from baluarte_rules.campaign import TICKS_PER_SECOND, CampaignMatch


def observe(match: CampaignMatch, events: Sequence[Event]) -> Iterator[Note]:
    """These go after the tick's harm, and before its new wave."""
    parent, is_stale, is_overtime = "", False, False
    for event in events:
        match event:
            # A wave's own enemies come before anything dies or moves in that tick.
            case rules.EnemyKilled(enemy=enemy) | rules.MoveEnded(enemy=enemy):
                parent = str(enemy)
            case rules.EnemySpawned():
                yield Note(match.tick, "spawn", parent, event.enemy)
            case rules.EnemyArrived():
                is_stale = True
            case rules.CoreDamaged(attackers=attackers):
                is_stale = is_stale or match.tick % TICKS_PER_SECOND == 0
                is_overtime = is_overtime or not attackers
    if is_stale or is_overtime:
        for each in match.state.enemies.values():
            is_at_core = each.distance == match.tracks[each.route].length
            if is_at_core or (is_overtime and each.id in match.state.bosses):
                attack = match.setup.enemies[each.kind].attack_per_second
                yield Note(match.tick, "attacker", str(each.id), max(1, attack))


def harm_by_wave(notes: Sequence[Note]) -> dict[int, tuple[float, set[int]]]:
    """The health that each wave took, and its attackers' ids. Attackers share harm by strength."""
    wave = 1
    wave_of: dict[str, int] = {}
    attackers: list[Note] = []
    harm: defaultdict[int, float] = defaultdict(float)
    culprits: defaultdict[int, set[int]] = defaultdict(set)
    for note in notes:
        if note.kind == WAVE:
            wave = note.amount
        elif note.kind == "spawn":
            wave_of[str(note.amount)] = wave_of.get(note.subject, wave)
        elif note.kind == "attacker":
            if attackers and attackers[0].tick != note.tick:
                attackers = []
            attackers.append(note)
        elif note.kind == HARM:
            strength = sum(each.amount for each in attackers)
            for each in attackers:
                number = wave_of.get(each.subject, wave)
                harm[number] += note.amount * each.amount / strength
                culprits[number].add(int(each.subject))
            if not attackers:
                harm[wave] += note.amount
    return {number: (harm[number], culprits[number]) for number in harm}
