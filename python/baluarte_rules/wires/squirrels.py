"""Squirrels' attacks, and what a shot does when it lands."""

from typing import Literal

from baluarte_rules.wires import events
from baluarte_rules.wires.birds import captive_of, hurt
from baluarte_rules.wires.board import Board
from baluarte_rules.wires.ids import FULL_CHARGE, TILE, middle_of
from baluarte_rules.wires.state import Bird, Shot, Squirrel
from baluarte_rules.wires.twists import is_seen

_ARMS_LENGTH = 2 * TILE  # A squirrel with a longer range throws.


def attack(board: Board, line: int) -> None:
    for squirrel in board.standing(line):
        if board.state.tick < squirrel.stunned_until:
            continue
        rate = board.setup.squirrels[squirrel.kind].hits_per_100_seconds
        squirrel.charge += rate
        if squirrel.charge < FULL_CHARGE:
            continue
        if bird := _target(board, line, squirrel):
            squirrel.charge -= FULL_CHARGE
            _fire(board, line, squirrel, bird)
        else:
            squirrel.charge = FULL_CHARGE - rate


def land_shots(board: Board) -> None:
    state = board.state
    due = [shot for shot in state.shots if shot.lands_at <= state.tick]
    if due:
        state.shots = [shot for shot in state.shots if shot.lands_at > state.tick]
    for shot in due:
        if shot.squirrel is None:
            _land_feather(board, shot)
        for bird in state.lines[shot.line].birds:
            if bird.id == shot.target and bird.doing != "hovering":
                _strike(board, bird, shot)
                break


def _target(board: Board, line: int, squirrel: Squirrel) -> Bird | None:
    """A kidnapper with a squirrel, or else the bird nearest the tree."""
    kind, here = board.setup.squirrels[squirrel.kind], middle_of(squirrel.tile)
    in_range = [
        bird
        for each in board.state.lines[max(0, line - kind.reach_lines) : line + kind.reach_lines + 1]
        for bird in each.birds
        if bird.doing != "hovering"
        and abs(bird.distance - here) <= kind.range
        and is_seen(board, bird, here)
    ]

    if not in_range:
        return None

    def urgency(bird: Bird) -> tuple[bool, bool, int, int]:
        is_wasted = bool(kind.charm_ticks) and board.state.tick < bird.charmed_until
        return is_wasted, bird.doing != "carrying", bird.distance, bird.id

    return min(in_range, key=urgency)


def _fire(board: Board, line: int, squirrel: Squirrel, bird: Bird) -> None:
    kind, tick = board.setup.squirrels[squirrel.kind], board.state.tick
    shot = Shot(
        id=board.new_id(),
        line=bird.line,
        target=bird.id,
        damage=kind.damage,
        from_line=line,
        from_distance=middle_of(squirrel.tile),
        fired_at=tick,
        lands_at=tick + kind.flight_ticks,
        squirrel=squirrel.kind,
    )
    board.state.shots.append(shot)
    board.events.append(events.SquirrelAttacked(squirrel, bird))


def _strike(board: Board, bird: Bird, shot: Shot) -> None:
    assert shot.squirrel
    kind, bird_kind = board.setup.squirrels[shot.squirrel], board.setup.birds[bird.kind]
    percent = bird_kind.thrown_percent if kind.range > _ARMS_LENGTH else 100
    damage = min(max(1, shot.damage * percent // 100), bird.health)
    bird.health -= damage
    board.events.append(events.BirdHit(bird, shot, damage))
    if bird.health <= 0:
        _kill(board, bird)
    elif not bird_kind.hops:
        if bird.doing != "carrying":  # a punch must not speed a kidnapper on its way
            bird.distance = min(board.length_of(bird.line), bird.distance + kind.knockback)
        if kind.charm_ticks:
            bird.charmed_until = board.state.tick + kind.charm_ticks


def wound(
    board: Board, bird: Bird, damage: int, cause: Literal["shock", "acorn", "rescue"]
) -> None:
    damage = min(damage, bird.health)
    bird.health -= damage
    board.events.append(events.BirdWounded(bird, damage, cause))
    if bird.health <= 0:
        _kill(board, bird)


def _kill(board: Board, bird: Bird) -> None:
    board.state.lines[bird.line].birds.remove(bird)
    board.state.kills += 1
    board.events.append(events.BirdKilled(bird))
    if captive := captive_of(board, bird):
        captive.carried_by = None
        board.events.append(events.SquirrelRescued(captive))


def _land_feather(board: Board, shot: Shot) -> None:
    for squirrel in board.standing(shot.line):
        if squirrel.id != shot.target:
            continue
        if board.setup.squirrels[squirrel.kind].stops_feathers:
            board.events.append(events.FeatherStopped(squirrel))
        else:
            hurt(board, shot.line, squirrel, shot.damage)
