"""What the debrief credits besides damage: time and ground won, reactions and devices."""

from collections import Counter
from collections.abc import Iterator, Sequence

from baluarte.app.match_stats import Note, Phrase
from baluarte_rules import Event
from baluarte_rules import campaign as rules
from baluarte_rules.campaign import DISTANCE_SCALE, HEALTH_SCALE, TICKS_PER_SECOND, CampaignMatch

_CAUSES = {
    "frost": "debrief.held_by_frost",
    "lightning": "debrief.held_by_lightning",
    "guards": "debrief.held_by_guards",
    "wind": "debrief.ground_by_wind",
    "tar": "debrief.ground_by_tar",
}


def observe(match: CampaignMatch, events: Sequence[Event]) -> Iterator[Note]:
    for event in events:
        if isinstance(event, rules.Reacted):
            yield Note(match.tick, "reaction", event.reaction, event.caught)
        elif isinstance(event, rules.DeviceUsed):
            yield Note(match.tick, "device_used", amount=event.device)
    # Looking at every enemy in every tick would cost as much as the tick.
    if match.tick % TICKS_PER_SECOND == 0:
        for cause, amount in _hindrances(match).items():
            yield Note(match.tick, "hindrance", cause, amount)


def facts(notes: Sequence[Note]) -> Iterator[Phrase]:
    """Only those that have something to tell."""
    # An order makes the same tick be seen twice.
    samples = {(n.tick, n.subject): n.amount for n in notes if n.kind == "hindrance"}
    for cause, key in _CAUSES.items():
        total = sum(amount for (_, each), amount in samples.items() if each == cause)
        if amount := round(total / DISTANCE_SCALE) if cause in ("wind", "tar") else total:
            yield Phrase(key, {"amount": amount})
    if reactions := [note for note in notes if note.kind == "reaction"]:
        caught = sum(note.amount for note in reactions)
        yield Phrase("debrief.reactions", {"count": len(reactions), "caught": caught})
    if uses := sum(note.kind == "device_used" for note in notes):
        yield Phrase("debrief.devices", {"count": uses})
    if damage := sum(note.amount for note in notes if note.kind == "device"):
        yield Phrase("debrief.traps", {"damage": round(damage / HEALTH_SCALE)})


def _hindrances(match: CampaignMatch) -> Counter[str]:
    """By cause, how many enemies are held now, or the distance that they lose in a second."""
    now, found = match.tick, Counter[str]()
    for enemy in match.state.enemies.values():
        if now < enemy.frozen_until:
            found["frost"] += 1
        elif now < enemy.paralysed_until:
            found["lightning"] += 1
        elif enemy.blown_until <= now < enemy.blocked_until:
            found["guards"] += 1
        elif (now < enemy.slowed_until or now < enemy.tarred_until) and enemy.stride:
            kind = match.setup.enemies[enemy.kind]
            swift = kind.traits.swift if kind.traits else None
            usual = match.setup.speed_of(kind) * (swift.speed_percent if swift else 100) // 100
            lost = max(0, usual - enemy.stride) * TICKS_PER_SECOND
            found["wind" if now < enemy.slowed_until else "tar"] += lost
    return found
