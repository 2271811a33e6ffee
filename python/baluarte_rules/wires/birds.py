"""What a landed bird does in a tick: walk, fight, throw, whirl, kidnap or peck."""

from baluarte_rules.wires import events, weight
from baluarte_rules.wires.board import Board
from baluarte_rules.wires.ids import BEAK_REACH, FULL_CHARGE, TILE, middle_of
from baluarte_rules.wires.state import Bird, Shot, Squirrel


def move_birds(board: Board, line: int) -> None:
    for bird in list(board.state.lines[line].birds):
        if bird.doing == "hovering":
            continue
        if bird.doing == "carrying":
            _carry(board, bird)
        elif board.state.tick < bird.charmed_until:
            bird.doing = "walking"
            step = _step(bird, board.setup.birds[bird.kind].ticks_per_tile)
            bird.distance = min(board.length, bird.distance + step)
        elif not _pecks(board, bird):
            _advance(board, bird)


def hurt(board: Board, line: int, squirrel: Squirrel, damage: int) -> None:
    squirrel.health -= damage
    board.events.append(events.SquirrelHurt(squirrel, damage))
    if squirrel.health <= 0:
        board.lose(line, squirrel, "beaten")


def captive_of(board: Board, bird: Bird) -> Squirrel | None:
    tiles = board.state.lines[bird.line].tiles
    return next((each for each in tiles if each and each.carried_by == bird.id), None)


def _step(bird: Bird, ticks_per_tile: int) -> int:
    step, bird.stride = divmod(bird.stride + TILE, ticks_per_tile)
    return step


def _advance(board: Board, bird: Bird) -> None:
    kind = board.setup.birds[bird.kind]
    squirrel = _squirrel_ahead(board, bird)
    gap = bird.distance - middle_of(squirrel.tile) if squirrel else bird.distance + BEAK_REACH
    if squirrel and gap <= BEAK_REACH:
        _meet(board, bird, squirrel)
        return
    if squirrel and gap <= kind.range:
        if _is_ready(board, bird):
            _throw(board, bird, squirrel)
        # Against a shield it closes in, or neither could ever harm the other.
        if not board.setup.squirrels[squirrel.kind].stops_feathers:
            bird.doing = "fighting"
            return
    bird.doing = "walking"
    bird.distance -= min(_step(bird, kind.ticks_per_tile), gap - BEAK_REACH)


def _squirrel_ahead(board: Board, bird: Bird) -> Squirrel | None:
    for squirrel in reversed(board.standing(bird.line)):
        if middle_of(squirrel.tile) <= bird.distance and squirrel.id not in bird.passed:
            return squirrel
    return None


def _meet(board: Board, bird: Bird, squirrel: Squirrel) -> None:
    kind = board.setup.birds[bird.kind]
    if len(bird.passed) < kind.whirls_past:
        bird.passed.append(squirrel.id)
        board.events.append(events.BirdWhirled(bird))
        _advance(board, bird)
    elif kind.carry_ticks_per_tile:
        bird.doing, squirrel.carried_by = "carrying", bird.id
        bird.busy_until = board.state.tick + board.setup.habits.lifting_ticks
        board.events.append(events.SquirrelSeized(squirrel))
    else:
        bird.doing = "fighting"
        if _is_ready(board, bird):
            board.events.append(events.BirdAttacked(bird, threw=False))
            hurt(board, bird.line, squirrel, kind.damage)


def _is_ready(board: Board, bird: Bird) -> bool:
    blows, bird.charge = divmod(
        bird.charge + board.setup.birds[bird.kind].hits_per_100_seconds, FULL_CHARGE
    )
    return blows > 0


def _throw(board: Board, bird: Bird, squirrel: Squirrel) -> None:
    tick = board.state.tick
    feather = Shot(
        id=board.new_id(),
        line=bird.line,
        target=squirrel.id,
        damage=board.setup.birds[bird.kind].damage,
        from_line=bird.line,
        from_distance=bird.distance,
        fired_at=tick,
        lands_at=tick + board.setup.habits.feather_flight_ticks,
    )
    board.state.shots.append(feather)
    board.events.append(events.BirdAttacked(bird, threw=True))


def _carry(board: Board, bird: Bird) -> None:
    captive = captive_of(board, bird)
    if captive is None or board.state.tick < bird.busy_until:
        return
    step = _step(bird, board.setup.birds[bird.kind].carry_ticks_per_tile)
    if board.state.tick < bird.charmed_until:
        bird.distance = max(middle_of(captive.tile), bird.distance - step)
        return
    bird.distance = min(board.length, bird.distance + step)
    if bird.distance == board.length:
        board.state.lines[bird.line].birds.remove(bird)
        board.lose(bird.line, captive, "kidnapped")


def _pecks(board: Board, bird: Bird) -> bool:
    """Whether it spends this tick on the cable."""
    tick, habits = board.state.tick, board.setup.habits
    if bird.doing == "pecking" and tick < bird.busy_until:
        return True
    if not board.setup.birds[bird.kind].peck_weight or tick < bird.pecks_at:
        return False
    bird.doing, bird.busy_until = "pecking", tick + habits.pecking_ticks
    bird.pecks_at = bird.busy_until + habits.walk_between_pecks_ticks
    weight.peck(board, bird)
    return True
