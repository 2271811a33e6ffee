"""Unseen buttons over a stage's devices. One press uses a device, and pointing shows its card."""

from functools import partial

from baluarte.nodes.audio import sound
from baluarte.nodes.campaign import device_wording
from baluarte.nodes.campaign.battle import CampaignBattle
from baluarte.nodes.campaign.device import kind_of
from baluarte.nodes.campaign.device_site import DeviceSite
from baluarte.nodes.campaign.sites import Site, Sites
from baluarte.nodes.common import controls
from baluarte.nodes.common.lookup import child, spawn
from baluarte.nodes.common.text import tr
from baluarte.nodes.hud.hint import Lesson
from baluarte.nodes.hud.info_card import InfoCard
from baluarte.nodes.hud.site_overlay import SiteOverlay
from baluarte.nodes.menus import focus_navigation
from baluarte_rules.campaign import DISTANCE_SCALE, Use
from godot import Button, Control, exposed

_NEAR = 20 * DISTANCE_SCALE  # A lesson comes when an enemy is this close.


@exposed
class Devices(SiteOverlay[CampaignBattle, int]):
    follows_every_step = True

    _sites = child(Sites, "%Sites")
    _summoner = child(Control, "%Summoner")
    _card = child(InfoCard, "%DeviceCard")

    def _ready(self) -> None:
        super()._ready()
        match = self.battle.match
        numbers = range(len(match.setup.devices))
        self._devices = [DeviceSite(match, number, self.battle.field) for number in numbers]
        for number, site in enumerate(self._devices):
            button = spawn("campaign/hud/site", Button, self)
            button.name = f"Device{number + 1}"
            button.position, button.size = site.area.position, site.area.size
            button.pressed.connect(partial(self.battle.order, Use(number)))
            self._watch(number, button)
        self.set_process(bool(self._devices))

    def _process(self, _delta: float) -> None:
        for site in self._devices:
            site.pose(self.battle.shown_step.moment)

    def refresh(self) -> None:
        if not self._devices:
            return
        # A click that pins a summon's aim must not spring a trap.
        is_aiming = self._summoner.visible
        if self.changed("buttons", (is_aiming, *(site.is_gone for site in self._devices))):
            self._offer_buttons(is_aiming)
        pointed = None if is_aiming else self.pointed_at
        for number, site in enumerate(self._devices):
            site.show_state(number == pointed)
            if site.plot is not None:
                self._pass_focus(self._plot_button(site.plot), self.buttons[number])
            is_back = self.battle.match.state.devices[number].ready_tick == self.battle.match.tick
            if self.changed(f"back{number}", is_back) and is_back and self.battle.match.tick:
                sound.play("device_ready")
        self._show_card(pointed)

    def lessons(self) -> list[Lesson]:
        kinds = dict.fromkeys(kind_of(site.device) for site in self._devices)
        return [
            Lesson(
                f"device_{kind}", partial(self._worth_using, kind), partial(self._was_used, kind)
            )
            for kind in kinds
        ]

    def _of_kind(self, kind: str) -> list[int]:
        return [n for n, site in enumerate(self._devices) if kind_of(site.device) == kind]

    def _was_used(self, kind: str) -> bool:
        return any(self.battle.match.state.devices[number].uses for number in self._of_kind(kind))

    def _worth_using(self, kind: str) -> Control | None:
        match = self.battle.match
        is_under_way = match.state.waves_started > 1
        for number in self._of_kind(kind):
            device = self._devices[number].device
            places = map(match.place_of, match.state.enemies.values())
            is_near = (abs(x - device.at[0]) + abs(y - device.at[1]) < _NEAR for x, y in places)
            if not match.refusal(Use(number)) and (
                any(is_near) or (device.rubble and is_under_way)
            ):
                return self.buttons[number]
        return None

    def _plot_button(self, plot: int) -> Button:
        return self._sites.buttons[Site("plot", plot)]

    def _offer_buttons(self, is_aiming: bool) -> None:
        """Rubble's button stands in for its plot's, until it has been cleared."""
        for site, button in zip(self._devices, self.buttons.values(), strict=True):
            had_focus = button.has_focus()
            button.visible = not (site.is_gone or is_aiming)
            if site.plot is not None:
                self._plot_button(site.plot).visible = site.is_gone
                if had_focus and site.is_gone:
                    controls.focus(self._plot_button(site.plot))
        buttons = (*self._sites.buttons.values(), *self.buttons.values())
        focus_navigation.link_scattered([button for button in buttons if button.visible])

    @staticmethod
    def _pass_focus(plot: Button, rubble: Button) -> None:
        if plot.has_focus() and rubble.visible:
            controls.focus(rubble)

    def _show_card(self, number: int | None) -> None:
        if number is None or self._devices[number].is_gone:
            self._card.present(None)
            return
        site, match = self._devices[number], self.battle.match
        refusal, warning = match.refusal(Use(number)), ""
        if match.tick < match.state.devices[number].working_until:
            warning = tr("device.working", seconds=site.seconds_to_wait)
        elif refusal == "recharging":
            warning = tr("device.ready_in", seconds=site.seconds_to_wait)
        elif refusal == "not-enough-xp":
            warning = tr("card.need_xp", missing=site.device.cost - match.state.xp)
        elif refusal == "devices-barred":
            warning = tr("refusal.devices-barred")
        subject = self.battle.camera.to_screen * site.surroundings
        self._card.present(device_wording.card(site.device, warning), subject)
