"""Reactions, devices and the bounty, as sights and sounds."""

from baluarte.nodes.audio import sound
from baluarte.nodes.campaign import talent_wording
from baluarte.nodes.campaign.counters import Counters
from baluarte.nodes.campaign.device import STAND_INS, kind_of, look_of
from baluarte.nodes.campaign.magic import DRAWN_RADIUS_PIXELS
from baluarte.nodes.campaign.space import PIXELS, to_pixels
from baluarte.nodes.common.lookup import file_name, find, has_scene
from baluarte.nodes.common.text import tr
from baluarte.nodes.effects.effects import Effects
from baluarte.nodes.hud.field_camera import FieldCamera
from baluarte_rules import Event
from baluarte_rules import campaign as rules
from godot import Control, Label, Vector2

_SMALLEST_PIXELS = 75  # A reaction that hits one enemy has no radius.
_NAME_ABOVE = (0, -150)
_TICKS_BETWEEN_NAMES = 30
_XP_A_MOTE = 3


def reaction_look(talent: rules.Talent) -> str:
    """Its own, or else that of the game's reaction between the same magics."""
    assert talent.reaction
    pair = set(talent.reaction.magics)
    games = rules.talent_kinds().values()
    alike = (each.id for each in games if each.reaction and set(each.reaction.magics) >= pair)
    return next(id_ for id_ in (talent.id, *alike) if has_scene(f"campaign/reactions/{id_}"))


def _device_sound(device: rules.Device) -> str:
    names = (f"device_{file_name(look)}" for look in (look_of(device), STAND_INS[kind_of(device)]))
    return next(filter(sound.has_effect, names))


def _strike_scene(device: rules.Device) -> str:
    names = (f"campaign/devices/strikes/{look}" for look in (look_of(device), STAND_INS["trap"]))
    return next(filter(has_scene, names))


class FrontierPresenter:
    def __init__(
        self,
        match: rules.CampaignMatch,
        effects: Effects,
        camera: FieldCamera,
        counters: Counters,
        call_button: Control,
    ) -> None:
        self._match = match
        self._effects = effects
        self._camera = camera
        self._counters = counters
        self._call_button = call_button
        self._named_tick: dict[str, int] = {}
        self._looks = {t.id: reaction_look(t) for t in match.setup.talents if t.reaction}
        for look in self._looks.values():
            effects.expect(f"campaign/reactions/{look}")
            sound.expect(*filter(sound.has_effect, [f"reaction_{file_name(look)}"]))
        for device in match.setup.devices:
            sound.expect(_device_sound(device))
            if device.trap:
                effects.expect(_strike_scene(device))

    def present(self, event: Event) -> None:
        match event:
            case rules.Reacted():
                self._react(event)
            case rules.DeviceUsed():
                self._use(self._match.setup.devices[event.device])
            case rules.WaveStarted(bounty=bounty) if bounty:
                self._pay(bounty)

    def _react(self, event: rules.Reacted) -> None:
        look, at = self._looks[event.reaction], to_pixels(event.at)
        size = max(event.radius * PIXELS, _SMALLEST_PIXELS) / DRAWN_RADIUS_PIXELS
        self._effects.show_scene(f"campaign/reactions/{look}", at, size)
        # A pack reacts all at once, and one name is enough.
        tick, last = self._match.tick, self._named_tick.get(event.reaction)
        if last is not None and 0 <= tick - last < _TICKS_BETWEEN_NAMES:
            return
        self._named_tick[event.reaction] = tick
        if sound.has_effect(name := f"reaction_{file_name(look)}"):
            sound.play(name)
        self._camera.shake(4)
        place = Vector2(at.x, max(at.y, -2 * _NAME_ABOVE[1])) + Vector2(*_NAME_ABOVE)
        if words := self._effects.perform("campaign/reaction_name", place, Vector2.ONE):
            cry = tr("reaction.cry", name=talent_wording.name(event.reaction))
            find(words, Label, "Words/Text").text = cry

    def _use(self, device: rules.Device) -> None:
        sound.play(_device_sound(device))
        if device.trap:
            size = device.trap.radius * PIXELS / DRAWN_RADIUS_PIXELS
            self._effects.show_scene(_strike_scene(device), to_pixels(device.at), size)
            self._camera.shake(6)
        else:
            self._effects.play("dust_puff", to_pixels(device.at))

    def _pay(self, bounty: int) -> None:
        area = self._call_button.get_global_rect()
        below = self._camera.to_field(Vector2(area.get_center().x, area.end.y + 80))
        self._effects.say(tr("hud.bounty", xp=bounty), below + Vector2(0, 30))
        for number in range(min(8, 1 + bounty // _XP_A_MOTE)):
            self._counters.fly_xp(below + Vector2(36, 0).rotated(number * 2.4))
