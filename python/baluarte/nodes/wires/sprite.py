"""A squirrel or a bird on screen: its animations and its health bar."""

from baluarte.nodes.common.lookup import find, spawn
from godot import AnimationPlayer, Node, Node2D, Range, Vector2


class UnitSprite:
    """Wraps one of the artist's scenes, which have no script."""

    def __init__(self, scene: str, parent: Node) -> None:
        self.node = spawn(f"wires/{scene}", Node2D, parent)
        self.top = find(self.node, Node2D, "Top").position
        self.muzzle = find(self.node, Node2D, "Muzzle").position
        self.at = Vector2()
        self._player = find(self.node, AnimationPlayer, "AnimationPlayer")
        self._loop = ""
        self._scale = (1.0, 1.0)
        self._bar: Range | None = None
        self._health = 1.0
        self._marks: dict[str, Node2D] = {}

    @property
    def middle(self) -> Vector2:
        return self.at + self.top / 2

    def move_to(self, at: Vector2) -> None:
        if at != self.at:
            self.at = self.node.position = at

    def face(self, is_turned: bool, size: float = 1.0) -> None:
        scale = -size if is_turned else size, size
        if scale != self._scale:
            self._scale = scale
            self.node.scale = Vector2(*scale)

    def keep_up(self, loop: str) -> None:
        """What it does from now on, once any single action is over."""
        if loop == self._loop:
            return
        is_acting = bool(self._player.get_queue())
        self._loop = loop
        self._player.clear_queue()
        self._player.queue(loop) if is_acting else self._player.play(loop)

    def act(self, action: str, *, interrupts: bool = True) -> None:
        if interrupts or not self._player.get_queue():
            self._player.stop()
            self._player.play(action)
            self._player.queue(self._loop or "idle")

    def show_health(self, share: float) -> None:
        if share == self._health:
            return
        self._health = share
        if self._bar is None:
            holder = spawn("wires/health_bar", Node2D, self.node)
            holder.position = self.top
            self._bar = find(holder, Range, "Bar")
        self._bar.value, self._bar.visible = share, 0 < share < 1

    def mark(self, name: str, is_shown: bool) -> None:
        """Keeps `scenes/wires/effects/NAME_mark.tscn` over its head."""
        if is_shown and name not in self._marks:
            self._marks[name] = spawn(f"wires/effects/{name}_mark", Node2D, self.node)
            self._marks[name].position = self.top
        elif not is_shown and name in self._marks:
            self._marks.pop(name).queue_free()

    def leave(self, action: str) -> None:
        """Plays a last action, and is then freed."""
        if self._bar is not None:
            self._bar.hide()
        self._player.clear_queue()
        self._player.play(action)
        self._player.animation_finished.connect(lambda _name: self.node.queue_free())

    def free(self) -> None:
        self.node.queue_free()
