"""Takes a unit from the bar to a circle, and asks for a spot: a summon's aim, or a rally point."""

from baluarte.nodes.campaign.aimer import Aimer
from baluarte.nodes.campaign.battle import CampaignBattle
from baluarte.nodes.campaign.sites import Site, Sites
from baluarte.nodes.campaign.space import PIXELS, from_pixels, to_pixels
from baluarte.nodes.campaign.summon_bar import SummonBar
from baluarte.nodes.common import controls
from baluarte.nodes.common.lookup import child, find
from baluarte.nodes.hud.battle_part import BattlePart
from baluarte.nodes.hud.field_camera import FIELD_SIZE
from baluarte.nodes.hud.making_way import MakingWay
from baluarte_rules.campaign import GUARD_REACH, Caster, Pin, Point, Rally, Summon
from godot import Button, Control, Label, Vector2, exposed


@exposed
class Summoner(BattlePart[CampaignBattle]):
    _bar = child(SummonBar, "%SummonBar")
    _sites = child(Sites, "%Sites")
    _aimer = child(Aimer, "%Aimer")
    _prompt = child(Label, "%Prompt")
    _pin_button = child(Button, "%PinAim")

    def _ready(self) -> None:
        self.slot: int | None = None
        self.rallying: Site | None = None
        self._pin: Point | None = None
        self._focus_before: Control | None = None
        self._way = MakingWay(find(self, Control, "Panel"))
        self._pin_button.pressed.connect(self._aim_before_summoning)
        self.hide()

    def choose(self, slot: int) -> None:
        """Choosing the same slot again puts the unit back."""
        was_chosen = slot == self.slot
        self.cancel()
        circles = range(len(self.battle.match.state.casters))
        reasons = [self.battle.session.refusal(Summon(slot, circle)) for circle in circles]
        if None not in reasons:
            reason = reasons[0] if reasons else "no-such-circle"
            self.battle.refuse("no-free-circle" if reason == "circle-taken" else reason or "")
        elif not was_chosen:
            self.slot = slot
            self._ask_for_circle()

    def summon_on(self, circle: int) -> None:
        if self.slot is not None and self.battle.order(Summon(self.slot, circle, self._pin)):
            self.cancel()

    def pin_at(self, spot: Vector2) -> None:
        """Pins the aim of the unit that is about to be summoned."""
        spot = spot.clamp(Vector2.ZERO, Vector2(*FIELD_SIZE))
        self._pin = from_pixels(spot)
        self._aimer.clear()
        self._aimer.mark(spot, self._radius_of(self.battle.match.state.bar[self.slot or 0]))
        self._ask_for_circle()

    def aim(self, circle: int) -> None:
        """Pins the aim of a summon that is already on the field."""

        def pin(spot: Vector2) -> None:
            if self.battle.order(Pin(circle, from_pixels(spot))) or not self._casters[circle]:
                self.cancel()

        if caster := self._casters[circle]:
            self._focus_before = self._sites.buttons[Site("circle", circle)]
            start = to_pixels(caster.pin or self.battle.match.setup.geometry.circles[circle])
            self._aimer.begin(start, self._radius_of(caster.summon), pin)
            self._say("prompt.aim", offers_pin=False)

    def rally(self, plot: int, flag: Point) -> None:
        """Moves a tower's flag, with the same aimer and prompt."""

        def plant(spot: Vector2) -> None:
            command = Rally(plot, from_pixels(spot))
            if self.battle.session.refusal(command) == "out-of-range":
                self.battle.refuse("flag-too-far")
            else:
                self.battle.order(command)
                self.cancel()

        self._focus_before = self._sites.buttons[Site("plot", plot)]
        self.rallying = Site("plot", plot)
        self._aimer.begin(to_pixels(flag), GUARD_REACH * PIXELS, plant)
        self._say("prompt.rally", offers_pin=False)

    def cancel(self) -> None:
        had_focus = self._aimer.has_focus() or self._pin_button.has_focus()
        self.slot = self._pin = self.rallying = None
        self._aimer.clear()
        self._bar.select(None)
        self.hide()
        if had_focus and self._focus_before is not None:
            controls.focus(self._focus_before)
        self._beckon()

    def forget(self) -> None:
        self.cancel()

    @property
    def _casters(self) -> list[Caster | None]:
        return self.battle.match.state.casters

    def _radius_of(self, summon: str) -> float:
        return self.battle.match.setup.summons[summon].burst_radius * PIXELS

    def _beckon(self) -> None:
        for circle in self.battle.field.circles:
            circle.beckon(self.slot is not None)

    def _ask_for_circle(self) -> None:
        self._bar.select(self.slot)
        self._beckon()
        self._say("prompt.circle_pinned" if self._pin else "prompt.circle", offers_pin=True)
        self._focus_before = self._sites.buttons[Site("circle", self._casters.index(None))]
        controls.focus(self._focus_before)

    def _aim_before_summoning(self) -> None:
        start = to_pixels(self._pin) if self._pin else Vector2(*FIELD_SIZE) / 2
        radius = self._radius_of(self.battle.match.state.bar[self.slot or 0])
        self._aimer.begin(start, radius, self.pin_at)
        self._say("prompt.aim", offers_pin=False)

    def _say(self, key: str, *, offers_pin: bool) -> None:
        self._prompt.text = key
        self._pin_button.visible = offers_pin
        self.show()
        self._way.place()
