"""What a player needs to know of each living boss, read from the match's state alone."""

from typing import NamedTuple

from baluarte_rules.campaign import CampaignMatch, Enemy, EnemyKind, Move, Point


class Signal(NamedTuple):
    """A signalled move. `to_stagger` is the health that must still be taken."""

    at: Point
    ticks_left: int
    to_stagger: int


class BossView(NamedTuple):
    enemy: Enemy
    kind: EnemyKind
    moves: tuple[Move, ...]
    phase: int
    signal: Signal | None

    @property
    def move(self) -> Move:
        return self.moves[self.phase]


def bosses_of(match: CampaignMatch) -> list[BossView]:
    """Oldest first."""
    views = []
    for id_, mind in match.state.bosses.items():
        if (enemy := match.state.enemies.get(id_)) is None:
            continue
        kind = match.setup.enemies[enemy.kind]
        assert kind.traits and kind.traits.boss
        boss, signal = kind.traits.boss, None
        if mind.aim:
            move = boss.phases[mind.phase]
            # Ending the phase staggers it too.
            next_phase = boss.phase_health(mind.phase + 1, match.full_health(enemy))
            goal = max(mind.health_at_signal - move.stagger, next_phase)
            at = place_of_move(move, mind.aim, match.place_of(enemy))
            signal = Signal(at, mind.next_tick - match.tick, max(0, enemy.health - goal))
        views.append(BossView(enemy, kind, boss.phases, mind.phase, signal))
    return views


def place_of_move(move: Move, aim: Point, boss: Point) -> Point:
    """A move that is aimed at no site goes along with the boss."""
    return aim if move.silence_ticks or move.banishes else boss


def is_overtime(match: CampaignMatch) -> bool:
    """Whether a living boss would be draining the core."""
    ends = match.state.clock_ends_tick
    return ends is not None and match.tick > ends
