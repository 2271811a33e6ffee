"""The squirrels on the lines: their dash to the tree and back, and their leaps between tiles."""

from collections.abc import Callable
from dataclasses import dataclass

from baluarte.nodes.wires.cable import Cable
from baluarte.nodes.wires.flock import Flock
from baluarte.nodes.wires.sprite import UnitSprite
from baluarte_rules.wires import Squirrel, WiresMatch, middle_of
from godot import Color, Node2D, Vector2, export, exposed

_ON_CABLE_SHARE = 0.7


@dataclass
class _Post:
    sprite: UnitSprite
    line: int
    distance: int
    perch: Vector2
    leapt_from: Vector2
    away: float = 0
    """From 0 on its tile to 1 in the tree."""
    is_sheltering: bool = False
    back_at: int = 0
    leap: float = 1
    """From 0 on the tile that it left to 1 on its own."""
    lands_at: int = 0
    carried_by: int | None = None
    looks_back: bool = False
    pose: str = "idle"


@exposed
class Troop(Node2D):
    dash_seconds = export(float, default=0.45)
    sheltering_size = export(float, default=0.7)
    leap_pixels = export(float, default=70.0)
    leaping_tint = export(Color, default=Color(1, 1, 1, 0.7))

    def __init__(self) -> None:
        self._posts: dict[int, _Post] = {}
        self._return_ticks = self._move_ticks = 0

    def sprite(self, id_: int) -> UnitSprite | None:
        return self._posts[id_].sprite if id_ in self._posts else None

    def take(self, id_: int) -> UnitSprite | None:
        """Hands over a sprite that has left the board."""
        return self._posts.pop(id_).sprite if id_ in self._posts else None

    def turn(self, id_: int, towards: int) -> None:
        if post := self._posts.get(id_):
            post.looks_back = towards < post.distance

    def add_new(self, match: WiresMatch, cables: list[Cable]) -> None:
        for number, line in enumerate(match.state.lines):
            for squirrel in filter(None, line.tiles):
                if squirrel.id not in self._posts:
                    self._add(squirrel, number, match.is_sheltering(number), cables)

    def show_all(self, match: WiresMatch, perch: Callable[[int, int, int], Vector2]) -> None:
        """`perch` gives a place in the tree from a line, a rank and how many shelter there."""
        gone = set(self._posts)
        if actions := match.setup.actions:
            self._return_ticks, self._move_ticks = actions.return_ticks, actions.move_ticks
        for number, line in enumerate(match.state.lines):
            squirrels, is_sheltering = list(filter(None, line.tiles)), match.is_sheltering(number)
            for rank, squirrel in enumerate(squirrels):
                gone.discard(squirrel.id)
                post = self._posts[squirrel.id]
                if (place := (number, middle_of(squirrel.tile))) != (post.line, post.distance):
                    post.line, post.distance = place
                    post.leapt_from, post.leap = post.sprite.at, 0
                post.carried_by, post.back_at = squirrel.carried_by, line.sheltered_until
                post.lands_at = squirrel.away_until
                post.sprite.mark("stun", match.tick < squirrel.stunned_until)
                post.is_sheltering = is_sheltering and squirrel.carried_by is None
                post.looks_back &= bool(line.birds)
                post.pose = "cheer" if match.is_won and not match.is_in_round else "idle"
                if is_sheltering:
                    post.perch = perch(number, len(squirrels) - 1 - rank, len(squirrels))
                post.sprite.show_health(
                    squirrel.health / match.setup.squirrels[squirrel.kind].health
                )
        for id_ in gone:
            self._posts.pop(id_).sprite.free()

    def move(self, cables: list[Cable], flock: Flock, seconds: float, tick: float) -> None:
        for post in self._posts.values():
            sprite = post.sprite
            if post.carried_by and (grip := flock.grip_of(post.carried_by)) is not None:
                sprite.keep_up("carried")
                sprite.move_to(sprite.at.lerp(grip - sprite.top, min(1, seconds * 20)))
                continue
            is_leaving = self._dash(post, seconds, tick)
            on_cable = min(1, post.away / _ON_CABLE_SHARE)
            on_branch = max(0, (post.away - _ON_CABLE_SHARE) / (1 - _ON_CABLE_SHARE))
            at = cables[post.line].point(post.distance * (1 - on_cable))
            at = at.lerp(post.perch, on_branch) if on_branch else at
            sprite.move_to(self._leap(post, at, seconds, tick))
            is_dashing = 0 < post.away < 1
            is_turned = is_leaving if is_dashing else post.looks_back and not post.away
            if post.leap < 1:
                is_dashing, is_turned = True, at.x < post.leapt_from.x
            sprite.face(is_turned, 1 + (self.sheltering_size - 1) * on_branch)
            sprite.keep_up("run" if is_dashing else "shelter" if post.away else post.pose)

    def _dash(self, post: _Post, seconds: float, tick: float) -> bool:
        """The way back takes as long as the rules say. True on the way to the tree."""
        goal = float(post.is_sheltering)
        if post.is_sheltering and self._return_ticks:
            goal = max(0, min((post.back_at - tick) / self._return_ticks, 1))
        step, is_leaving = seconds / self.dash_seconds, goal > post.away
        post.away += max(-step, min(goal - post.away, step))
        return is_leaving

    def _leap(self, post: _Post, to: Vector2, seconds: float, tick: float) -> Vector2:
        """In a round it takes the rules' time, and between rounds only a moment."""
        if tick < post.lands_at:
            post.leap = max(0, 1 - (post.lands_at - tick) / self._move_ticks)
        elif post.leap < 1:
            post.leap = min(1, post.leap + seconds / self.dash_seconds)
        else:
            return to
        post.sprite.node.modulate = self.leaping_tint if post.leap < 1 else Color.WHITE
        height = self.leap_pixels * 4 * post.leap * (1 - post.leap)
        return post.leapt_from.lerp(to, post.leap) - Vector2(0, height)

    def forget(self) -> None:
        self._posts.clear()

    def _add(self, squirrel: Squirrel, line: int, is_sheltering: bool, cables: list[Cable]) -> None:
        sprite, distance = UnitSprite(f"squirrels/{squirrel.kind}", self), middle_of(squirrel.tile)
        sprite.move_to(cables[line].point(distance))
        above = sprite.at - Vector2(0, self.leap_pixels)  # The state does not say whence it leaps.
        self._posts[squirrel.id] = _Post(
            sprite, line, distance, sprite.at, above, float(is_sheltering)
        )
