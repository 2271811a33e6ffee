"""One device in a battle: its figure, its badge, and the ground that it works on."""

import math

from baluarte.app.campaign import device_placing
from baluarte.nodes.campaign import device_wording
from baluarte.nodes.campaign.device import figure
from baluarte.nodes.campaign.space import PIXELS, to_pixels
from baluarte.nodes.common.lookup import find, icon, spawn
from baluarte.nodes.common.text import tr
from baluarte.nodes.effects.range_ring import RangeRing
from baluarte_rules.campaign import DISTANCE_SCALE, TICKS_PER_SECOND, CampaignMatch, Use
from godot import AnimationPlayer, Color, Label, Node2D, Range, Rect2, Sprite2D, Vector2

_QUIET, _PLAIN = 0.45, 1.0
_NEAR_FORK = 20 * DISTANCE_SCALE  # The card keeps off these arrows.
_LEAN = 0.6  # Seen edge on, a gate's bars would hide each other.


class DeviceSite:
    def __init__(self, match: CampaignMatch, number: int, field: Node2D) -> None:
        self._match, self._number = match, number
        self.device = device = match.setup.devices[number]
        self.plot = device_placing.covered_plot(match.setup, device)
        at, (place, side) = to_pixels(device.at), device_placing.stance(match, device)
        self.figure = figure(device, field)
        self.figure.position, self.figure.scale = to_pixels(place), Vector2(side, 1)
        if device.switch:
            across = Vector2(*device_placing.across_road(match, device))
            lean = Vector2(math.copysign(_LEAN * abs(across.y), across.x or 1), 0)
            self.figure.span((across + lean) * self.figure.scale)
        self._badge = spawn("campaign/devices/badge", Node2D, field)
        self._badge.position = self.figure.transform * self.figure.badge_position
        find(self._badge, Sprite2D, "Dial/Icon").texture = icon(device_wording.icon_name(device))
        self._dial = find(self._badge, Range, "Dial/Ring")
        badge_area = Rect2(self._badge.position, Vector2()).grow(30)
        self.area = (self.figure.transform * self.figure.area).merge(badge_area)
        reach = device.trap.radius * PIXELS if device.trap else 0
        self.surroundings = self.area.merge(Rect2(at, Vector2()).grow(reach)).grow(12)
        self._ground = self._mark_ground(field, at, reach)
        self._shown: tuple[object, ...] = ()

    @property
    def is_gone(self) -> bool:
        return self.plot is not None and not self._match.is_under_rubble(self.plot)

    @property
    def seconds_to_wait(self) -> int:
        """Until it has done its work, and after that until it can be used again."""
        timers, tick = self._match.state.devices[self._number], self._match.tick
        until = timers.working_until if tick < timers.working_until else timers.ready_tick
        return max(0, math.ceil((until - tick) / TICKS_PER_SECOND))

    def pose(self, tick: float) -> None:
        self.figure.show_state(self.device, self._match.state.devices[self._number], tick)

    def show_state(self, is_pointed_at: bool) -> None:
        device, tick = self.device, self._match.tick
        timers, seconds = self._match.state.devices[self._number], self.seconds_to_wait
        is_working, refusal = tick < timers.working_until, self._match.refusal(Use(self._number))
        if is_working and (lasting := device.switch or device.rubble):
            left = (timers.working_until - tick) / lasting.ticks
            self._dial.value = left if device.switch else 1 - left
        elif seconds:
            self._dial.value = 1 - (timers.ready_tick - tick) / max(1, device.recharge_ticks)
        shown = seconds, is_working, refusal, is_pointed_at
        if shown == self._shown:
            return
        self._shown = shown
        if not seconds:
            self._dial.value = 1
        self._badge.visible = not self.is_gone and refusal != "devices-barred"
        find(self._badge, AnimationPlayer, "AnimationPlayer").play("wait" if refusal else "invite")
        find(self._badge, Node2D, "Gem").visible = bool(device.cost) and not seconds
        caption = find(self._badge, Label, "Caption")
        caption.text = tr("common.seconds", seconds=seconds) if seconds else str(device.cost or "")
        caption.self_modulate = Color.SALMON if refusal == "not-enough-xp" else Color.WHITE
        is_unneeded = refusal or (device.switch and timers.uses)  # The player knows that road.
        strength = _PLAIN if is_pointed_at or is_working else 0 if is_unneeded else _QUIET
        self._ground.modulate = Color(1, 1, 1, strength)

    def _mark_ground(self, field: Node2D, at: Vector2, reach: float) -> Node2D:
        """A trap's reach, or arrows along the road that a switch sends enemies on."""
        ground = spawn("campaign/devices/ground", RangeRing, field)
        ground.show_reach(at, reach)
        for place, heading in device_placing.detour(self._match, self.device):
            arrow = spawn("campaign/devices/arrow", Sprite2D, ground)
            arrow.position, arrow.rotation = to_pixels(place), heading
            if math.dist(place, self.device.at) < _NEAR_FORK:
                self.surroundings = self.surroundings.merge(
                    Rect2(arrow.position, Vector2()).grow(40)
                )
        return ground
