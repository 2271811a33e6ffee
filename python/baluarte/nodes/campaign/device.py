"""A trap, a switch or rubble on the field, posed from its timers alone."""

from baluarte.nodes.common.lookup import child, children, has_scene, spawn
from baluarte_rules import campaign
from baluarte_rules.campaign import TICKS_PER_SECOND
from godot import AnimationPlayer, Node, Node2D, Rect2, Vector2, export, exposed

STAND_INS = {"trap": "log-trap", "switch": "signpost", "rubble": "rubble"}


def kind_of(device: campaign.Device) -> str:
    return "trap" if device.trap else "switch" if device.switch else "rubble"


def look_of(device: campaign.Device) -> str:
    """Its own, or its kind's stand-in if the game has no such look of that kind."""
    is_known = has_scene(f"campaign/devices/{kind_of(device)}/{device.look}")
    return device.look if is_known else STAND_INS[kind_of(device)]


def figure(device: campaign.Device, parent: Node | None = None) -> "Device":
    return spawn(f"campaign/devices/{kind_of(device)}/{look_of(device)}", Device, parent)


@exposed
class Device(Node2D):
    """docs/art.md says what its animations are for."""

    area = export(Rect2, default=Rect2(-58, -80, 116, 118))
    """What can be clicked."""
    badge_position = export(Vector2)

    _player = child(AnimationPlayer, "AnimationPlayer")

    def __init__(self) -> None:
        self._pose: tuple[str, float] | None = None

    def span(self, across: Vector2) -> None:
        """Lines the parts of a gate up across its road."""
        if row := self.get_node_or_null("%Across"):
            for part in children(row, Node2D):
                part.position = across * part.position.x

    def show_state(
        self, device: campaign.Device, timers: campaign.DeviceState, tick: float
    ) -> None:
        pose = self._pose_at(device, timers, tick)
        if pose != self._pose:
            self._pose = pose
            self.visible = not (device.rubble and timers.uses and tick >= timers.working_until)
            self._player.play(pose[0] if pose else "idle")
            if pose:
                self._player.seek(pose[1], True)
                self._player.pause()

    def _pose_at(
        self, device: campaign.Device, timers: campaign.DeviceState, tick: float
    ) -> tuple[str, float] | None:
        """An animation and a moment of it, or None while it idles."""
        if not timers.uses:
            return None
        length = self._player.get_animation("use").length
        after = (tick - timers.working_until) / TICKS_PER_SECOND
        if device.rubble:
            return "use", length * min(1, 1 + after * TICKS_PER_SECOND / device.rubble.ticks)
        if device.switch:
            since = after + device.switch.ticks / TICKS_PER_SECOND
            return ("use", min(length, since, length - after)) if after < length else None
        if after < length:
            return "use", after
        wait = (timers.ready_tick - timers.working_until) / TICKS_PER_SECOND
        if after >= wait:
            return None
        share = (after - length) / (wait - length)
        return "recharge", share * self._player.get_animation("recharge").length
