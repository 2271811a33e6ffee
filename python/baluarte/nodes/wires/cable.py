"""One power line: how it sags, snaps, warns and burns."""

from collections.abc import Sequence

from baluarte.nodes.common import motion
from baluarte.nodes.common.lookup import art, child, children, find
from baluarte_rules.wires import TILE, WiresMatch, middle_of
from godot import (
    AnimationPlayer,
    Color,
    Line2D,
    Node2D,
    PackedVector2Array,
    Rect2,
    Sprite2D,
    Tween,
    Vector2,
    export,
    exposed,
)

_SPANS = 24
_SHARES = [n / _SPANS for n in range(_SPANS + 1)]
_STIFFNESS, _DAMPING, _LONGEST_FRAME_SECONDS = 110.0, 8.0, 0.04
_STRAINED_SHARE = 0.85
_SWING_SECONDS, _SWEEP_SECONDS = 1.1, 0.55
_DRAWN_WIDTH = 1320  # of the warning and the discharge, in their scenes


@exposed
class Cable(Node2D):
    slack_pixels = export(float, default=10.0)
    sag_pixels = export(float, default=56.0)
    """How much lower its middle hangs at the limit."""
    strained_tint = export(Color, default=Color(1.9, 0.9, 0.7))
    dangle_pixels = export(float, default=150.0)

    _wire = child(Line2D, "Wire")
    _current = child(Line2D, "Current")
    _ends = child(Node2D, "Ends")
    _warning = child(Node2D, "Warning")
    _discharge = child(Node2D, "Discharge")
    _rescue = child(Sprite2D, "Rescue")
    _sweep = child(Node2D, "Sweep")

    def string(self, number: int, tree: Vector2, pole: Vector2, length: int) -> None:
        self._number, self.length = number, length
        self.position = tree
        self._x, self._y, self._width = tree.x, tree.y, pole.x - tree.x
        self._sag = self._goal = self._hang(())
        self._speed = [0.0] * len(_SHARES)
        self._look: object = None
        self._is_snapped = False
        self._swing: Tween | None = None
        self._lay()
        self._fit_effects(self._width / _DRAWN_WIDTH)

    def sweep(self) -> None:
        """The rescue's broom flies along the cable to the pole."""
        self._sweep.show()
        tween = self.create_tween()
        tween.tween_method(self._place_sweep, 0.0, float(self.length), _SWEEP_SECONDS)
        tween.tween_callback(self._sweep.hide)

    def point(self, distance: float) -> Vector2:
        """Where the cable is now, that far from the tree."""
        share = distance / self.length
        span, part = divmod(max(0.0, min(share * _SPANS, _SPANS - 1e-6)), 1)
        near, far = self._sag[int(span)], self._sag[int(span) + 1]
        return Vector2(self._x + share * self._width, self._y + near + (far - near) * part)

    def stretch(self, start: float, end: float) -> list[Vector2]:
        start, end = max(0, start), min(self.length, end)
        return [self.point(d) for d in (*range(int(start), int(end), TILE // 2), end)]

    def show_line(self, match: WiresMatch, *, at_once: bool) -> None:
        number, setup = self._number, match.setup
        line, burden = match.state.lines[number], match.burden(number)
        loads = [(middle_of(s.tile), setup.squirrels[s.kind].weight) for s in line.tiles if s]
        landed = [bird for bird in line.birds if bird.doing != "hovering"]
        loads += [(bird.distance, setup.birds[bird.kind].weight) for bird in landed]
        self._goal = self._hang([(d / self.length, w / burden.limit) for d, w in loads])
        if at_once:
            self._sag, self._speed = self._goal, [0.0] * len(_SHARES)
            self._lay()

        is_broken, discharge = line.restrung_at is not None, match.state.discharge
        texture = "upgraded" if "weight" in line.upgrades else "sound"
        texture = "pecked" if line.pecked else texture
        texture = "unstrung" if is_broken or number not in match.open_lines else texture
        is_live = match.is_live(number)
        is_warned = bool(discharge and discharge.line == number) and not is_live
        is_strained = burden.load >= burden.limit * _STRAINED_SHARE
        look = texture, is_live, is_warned, is_strained, line.rescue, motion.reduced
        if look != self._look:
            self._look = look
            self._wire.texture = art(f"wires/cables/{texture}")
            self._wire.modulate = self.strained_tint if is_strained else Color.WHITE
            self._rescue.visible = line.rescue is not None
            if line.rescue:
                self._rescue.texture = art(f"wires/cables/rescue_{line.rescue}")
            self._current.visible = is_live
            self._show_effect(self._warning, is_warned)
            self._show_effect(self._discharge, is_live)
        if is_broken != self._is_snapped:
            self._snap(is_broken, at_once or motion.reduced)

    def settle(self, seconds: float) -> None:
        """Springs towards the shape that its load gives it."""
        gaps = [goal - sag for goal, sag in zip(self._goal, self._sag, strict=True)]
        if max(map(abs, gaps)) < 0.1 and max(map(abs, self._speed)) < 0.5:
            return
        step = min(seconds, _LONGEST_FRAME_SECONDS)
        self._speed = [
            speed + (gap * _STIFFNESS - speed * _DAMPING) * step
            for speed, gap in zip(self._speed, gaps, strict=True)
        ]
        self._sag = [sag + speed * step for sag, speed in zip(self._sag, self._speed, strict=True)]
        self._lay()

    def _place_sweep(self, distance: float) -> None:
        self._sweep.position = self.point(distance) - self.position

    def _fit_effects(self, ratio: float) -> None:
        """Spaces their parts along a shorter or longer line, without squashing them."""
        for effect in (self._warning, self._discharge):
            for part in children(effect, Node2D):
                for each in children(part, Node2D) or [part]:
                    each.position *= Vector2(ratio, 1)
        band = find(self._warning, Sprite2D, "Band")
        band.region_rect = Rect2(Vector2.ZERO, band.region_rect.size * Vector2(ratio, 1))
        find(self._discharge, Node2D, "Glow").scale *= Vector2(ratio, 1)

    def _hang(self, loads: Sequence[tuple[float, float]]) -> list[float]:
        """Half an even curve, and half a dip under each load, given as a place and a share."""
        total = sum(weight for _, weight in loads)
        return [
            4 * x * (1 - x) * (self.slack_pixels + self.sag_pixels * total / 2)
            + 2 * self.sag_pixels * sum(w * min(x, at) * (1 - max(x, at)) for at, w in loads)
            for x in _SHARES
        ]

    def _lay(self) -> None:
        shape = zip(_SHARES, self._sag, strict=True)
        points = PackedVector2Array([Vector2(x * self._width, y) for x, y in shape])
        self._wire.points = self._current.points = points

    def _show_effect(self, effect: Node2D, is_shown: bool) -> None:
        effect.visible = is_shown
        player = find(effect, AnimationPlayer, "AnimationPlayer")
        if not is_shown:
            player.stop()
            return
        player.play("calm" if motion.reduced else "play")
        for bolt in children(find(effect, Node2D, "Bolts"), Node2D):
            on_cable = self.point(bolt.position.x / self._width * self.length)
            bolt.position = on_cable - self.position

    def _snap(self, is_broken: bool, at_once: bool) -> None:
        self._is_snapped = self._ends.visible = is_broken
        if self._swing is not None:
            self._swing.kill()
        self._dangle(1.0 if at_once else 0.0)
        if is_broken and not at_once:
            self._swing = self.create_tween()
            swing = self._swing.tween_method(self._dangle, 0.0, 1.0, _SWING_SECONDS)
            swing.set_ease(Tween.EASE_OUT).set_trans(Tween.TRANS_BACK)

    def _dangle(self, fallen: float) -> None:
        """Each half whips back from the middle, and hangs from its own end."""
        reach = self._width / 2 + (self.dangle_pixels / 2 - self._width / 2) * fallen
        drop = self.sag_pixels + (self.dangle_pixels - self.sag_pixels) * fallen
        ends = children(self._ends, Line2D)
        for end, origin, side in zip(ends, (0, self._width), (1, -1), strict=True):
            points = [Vector2(origin + side * reach * x * (2 - x), drop * x * x) for x in _SHARES]
            end.points = PackedVector2Array(points)
            fray = find(end, Node2D, "Fray")
            fray.position, fray.rotation = points[-1], (points[-1] - points[-2]).angle()
