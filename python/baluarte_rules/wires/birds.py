"""What a landed bird does in a tick: walk, fight, throw, whirl, kidnap or peck."""

from baluarte_rules.wires import events, twists, weight
from baluarte_rules.wires.board import Board
from baluarte_rules.wires.ids import BEAK_REACH, FULL_CHARGE, TILE, BirdId, middle_of
from baluarte_rules.wires.state import Bird, Shot, Squirrel

_CROSSING_TICKS = 20
_BOSS_RETREAT = 3 * TILE


def move_birds(board: Board, line: int) -> None:
    for bird in list(board.state.lines[line].birds):
        if bird.doing == "hovering":
            continue
        if bird.doing == "carrying":
            _carry(board, bird)
        elif (other := twists.crosses_to(board, bird)) is not None:
            bird.has_crossed = True
            _hop(board, bird, other, _CROSSING_TICKS)
        elif _is_due_to_hop(board, bird):
            _boss_hop(board, bird)
        elif board.state.tick < bird.charmed_until:
            bird.doing = "walking"
            step = _step(bird, board.setup.birds[bird.kind].ticks_per_tile)
            bird.distance = min(board.length_of(bird.line), bird.distance + step)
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
    kind, was_at = board.setup.birds[bird.kind], bird.distance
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
    step = _step(bird, twists.ticks_per_tile(board, kind.ticks_per_tile))
    bird.distance -= min(step, gap - BEAK_REACH)
    if squirrel and board.setup.habits.queue_gap and len(bird.passed) >= kind.whirls_past:
        _keep_in_queue(board, bird, middle_of(squirrel.tile) + BEAK_REACH, was_at)


def _keep_in_queue(board: Board, bird: Bird, front: int, was_at: int) -> None:
    """Birds that have stopped at a squirrel stand in a file, where each can be seen."""
    gap, kinds = board.setup.habits.queue_gap, board.setup.birds
    if kinds[bird.kind].hops:
        return
    for other in sorted(board.landed(bird.line), key=lambda each: (each.distance, each.id)):
        if other is bird:
            break
        if front - gap < other.distance <= front + gap // 2 and other.doing != "carrying":
            front = other.distance + gap
    bird.distance = min(was_at, max(bird.distance, front))


def _is_due_to_hop(board: Board, bird: Bird) -> bool:
    hops = board.setup.birds[bird.kind].hops
    return bird.hops < hops and bird.health * (hops + 1) <= bird.full_health * (hops - bird.hops)


def _boss_hop(board: Board, bird: Bird) -> None:
    """To the line that is worst defended, a little further from the tree."""
    state, kind, left = board.state, board.setup.birds[bird.kind], bird.line
    others = [line for line in board.open_lines if line != left] or [left]
    bird.hops += 1
    bird.distance += _BOSS_RETREAT
    weakest = min(others, key=lambda line: weight.of_squirrels(board.setup, state.lines[line]))
    _hop(board, bird, weakest, board.setup.habits.landing_ticks)
    for place in range(kind.calls):
        bring(board, kind.called, left, delay=place * board.setup.habits.flock_spacing_ticks)


def _hop(board: Board, bird: Bird, line: int, ticks: int) -> None:
    left = bird.line
    board.state.lines[left].birds.remove(bird)
    board.state.lines[line].birds.append(bird)
    bird.line, bird.distance = line, min(bird.distance, board.length_of(line))
    bird.doing, bird.busy_until = "hovering", board.state.tick + ticks
    board.events.append(events.BirdHopped(bird, left))


def bring(
    board: Board,
    kind: BirdId,
    line: int,
    percent: int = 100,
    tile: int | None = None,
    delay: int = 0,
) -> None:
    """A new bird hovers over a tile, or by the pole."""
    health, length = max(1, board.setup.birds[kind].health * percent // 100), board.length_of(line)
    bird = Bird(
        id=board.new_id(),
        kind=kind,
        line=line,
        distance=length if tile is None else min(length, (tile + 1) * TILE),
        health=health,
        full_health=health,
        doing="hovering",
        busy_until=board.state.tick + delay + board.setup.habits.landing_ticks,
        passed=[],
    )
    board.state.lines[line].birds.append(bird)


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
    bird.distance = min(board.length_of(bird.line), bird.distance + step)
    if bird.distance == board.length_of(bird.line):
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
