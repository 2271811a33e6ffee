"""Shares the squirrels that a bot has among its lines."""

from collections import Counter
from collections.abc import Iterable, Mapping

from baluarte_rules.wires.bots.formations import Need
from baluarte_rules.wires.bots.simple import tiles_before_the_birds
from baluarte_rules.wires.commands import Move
from baluarte_rules.wires.ids import BOSSES, SquirrelId
from baluarte_rules.wires.match import WiresMatch

Needs = Mapping[int, Need]
# A line's cover is its squirrels' worth in acorns, for each hundred of its threat.
ENOUGH = 22
AMPLE = 45
_FRONT_TO_BACK = ("shield", "boxer", "normal", "flying", "charmer")


def kinds_on(match: WiresMatch, line: int) -> list[SquirrelId]:
    return [each.kind for each in match.state.lines[line].tiles if each]


def cover(match: WiresMatch, kinds: Iterable[SquirrelId], need: Need) -> int:
    worth = sum(match.setup.squirrels[kind].cost for kind in kinds)
    return 100 * worth // need.threat if need.threat else 10 * AMPLE + worth


def lacking(match: WiresMatch, kinds: list[SquirrelId], need: Need, room: int) -> list[SquirrelId]:
    """The wishes that a line with those squirrels has yet to get, and has `room` for."""
    squirrels, had = match.setup.squirrels, Counter(kinds)
    room -= sum(squirrels[kind].weight for kind in kinds)
    wanted = []
    for kind in need.wishes:
        had[kind] -= 1
        if had[kind] < 0 and squirrels[kind].weight <= room:
            wanted.append(kind)
    return wanted


def room_now(match: WiresMatch, line: int, need: Need) -> int:
    burden = match.burden(line)
    if need.room > burden.limit:
        return need.room  # It does not mind the weight.
    return min(need.room, burden.limit - burden.birds - burden.landing - burden.ice)


def tile_for(match: WiresMatch, line: int, kind: SquirrelId, need: Need) -> int | None:
    """In a round: fighters go in front of the others, and throwers behind them."""
    taken = [each.tile for each in match.state.lines[line].tiles if each]
    if kind in _FRONT_TO_BACK[:2]:
        ideal = max(taken, default=need.front - 1) + 1
    else:
        ideal = max(taken, default=need.front) - 1
    return min(tiles_before_the_birds(match, line), key=lambda t: (abs(t - ideal), t), default=None)


def is_quiet(match: WiresMatch, line: int) -> bool:
    """Whether no more of this round's birds can come to it."""
    twist = match.setup.twist
    crossing = [other for other, to in enumerate(twist.crosses_to if twist else ()) if to == line]
    is_boss_about = any(bird in BOSSES for bird in match.birds_left())
    return not is_boss_about and not any(map(match.birds_left, (line, *crossing)))


def rearrangement(match: WiresMatch, needs: Needs) -> Move | None:
    """Between rounds, the next move towards the best use of all that it has."""
    lines, posts = match.state.lines, _posts(match, needs)
    strays = [
        (line, each)
        for line in needs
        for each in filter(None, lines[line].tiles)
        if posts.get((line, each.tile)) != each.kind
    ]
    moves = [
        Move(line, each.tile, *post)
        for line, each in strays
        for post, kind in posts.items()
        if kind == each.kind
    ]
    # Those that stand on another's post, or weigh on a full line, first make way.
    moves += [
        Move(line, each.tile, other, tile)
        for line, each in strays
        if (line, each.tile) in posts
        for other in sorted(needs, key=lambda other: other != line)
        for tile in range(len(lines[other].tiles))
        if (other, tile) not in posts
    ]
    return next((move for move in moves if match.refusal(move) is None), None)


def reinforcement(match: WiresMatch, needs: Needs) -> Move | None:
    """In a round, takes a squirrel from a quiet line to one that is short."""
    quiet = [line for line in needs if kinds_on(match, line) and is_quiet(match, line)]
    for line, need in needs.items() if quiet else ():
        kinds = kinds_on(match, line)
        if cover(match, kinds, need) >= ENOUGH or is_quiet(match, line):
            continue
        moves = [
            Move(other, each.tile, line, tile)
            for kind in lacking(match, kinds, need, room_now(match, line, need))
            if (tile := tile_for(match, line, kind, need)) is not None
            for other in quiet
            for each in match.state.lines[other].tiles
            if each and each.kind == kind
        ]
        if move := next((each for each in moves if match.refusal(each) is None), None):
            return move
    return None


def _posts(match: WiresMatch, needs: Needs) -> dict[tuple[int, int], SquirrelId]:
    """By line and tile. It depends only on what the bot owns, so its moves come to an end."""
    squirrels, lines = match.setup.squirrels, match.state.lines
    pool = sorted(kind for line in needs for kind in kinds_on(match, line))
    shares: dict[int, list[SquirrelId]] = {line: [] for line in needs}
    while pool:
        offers = []
        for line, need in needs.items():
            room = need.room - sum(squirrels[kind].weight for kind in shares[line])
            wished = [k for k in lacking(match, shares[line], need, need.room) if k in pool]
            fitting = wished or [kind for kind in pool if squirrels[kind].weight <= room]
            if fitting and len(shares[line]) < len(lines[line].tiles):
                offers.append((cover(match, shares[line], need), -need.threat, line, fitting[0]))
        if not offers:
            break
        *_, line, kind = min(offers)
        shares[line].append(kind)
        pool.remove(kind)
    posts: dict[tuple[int, int], SquirrelId] = {}
    for line, kinds in shares.items():
        kinds.sort(key=_FRONT_TO_BACK.index)
        if "whirls" in needs[line].dangers and "normal" in kinds and kinds[0] == "boxer":
            kinds.insert(0, kinds.pop(kinds.index("normal")))  # The first is whirled past.
        front = max(needs[line].front, len(kinds) - 1)
        posts |= {(line, front - behind): kind for behind, kind in enumerate(kinds)}
    return posts
