"""A summoning circle, its summon, and that summon's pinned aim."""

from baluarte.nodes.campaign import looks
from baluarte.nodes.campaign.space import to_pixels
from baluarte.nodes.campaign.summon import Summon
from baluarte.nodes.common.lookup import child, find, icon, spawn
from baluarte_rules.campaign import CampaignSetup, Caster, Point, SummonKind
from godot import AnimationPlayer, Node2D, Range, Sprite2D, Vector2, export, exposed

_TICKS_A_RING_STEP = 4


@exposed
class Circle(Node2D):
    ring_position = export(Vector2, default=Vector2(58, 26))
    """Where the ring that counts a summon's stay stands."""

    _player = child(AnimationPlayer, "AnimationPlayer")

    def __init__(self) -> None:
        self.summon: Summon | None = None
        self._shown: tuple[str, int] | None = None
        self._pinned: Point | None = None
        self._ring_step = -1
        self._is_beckoning = False

    def show_state(self, caster: Caster | None, setup: CampaignSetup, tick: int) -> None:
        visit = (caster.summon, caster.leaves_tick) if caster else None
        if visit != self._shown:
            self._shown = visit
            self._send_away()
            if caster:
                self._welcome(setup.summons[caster.summon])
            self._animate()
        if caster and tick // _TICKS_A_RING_STEP != self._ring_step:
            self._ring_step = tick // _TICKS_A_RING_STEP
            stay_ticks = setup.summons[caster.summon].stay_ticks
            self._stay.set_value((caster.leaves_tick - tick) / stay_ticks)
        if caster and caster.pin != self._pinned:
            self._pinned, self._pin.visible = caster.pin, caster.pin is not None
            if caster.pin:
                self._pin.global_position = to_pixels(caster.pin)

    def beckon(self, wanted: bool) -> None:
        if wanted != self._is_beckoning:
            self._is_beckoning = wanted
            self._animate()

    def _animate(self) -> None:
        self._player.play("occupied" if self.summon else "ready" if self._is_beckoning else "idle")

    def _welcome(self, summon: SummonKind) -> None:
        self.summon = looks.summon(summon, self)
        self.summon.appear()
        self._ring = spawn("campaign/progress_ring", Node2D, self)
        self._ring.position, self._ring.scale = self.ring_position, Vector2(0.8, 0.8)
        self._stay = find(self._ring, Range, "Ring")
        find(self._ring, Sprite2D, "Icon").texture = icon("stay")
        self._pin = spawn("campaign/aim_pin", Node2D, self)
        self._pin.hide()
        self._pinned, self._ring_step = None, -1

    def _send_away(self) -> None:
        if self.summon:
            self.summon.leave()
            self._ring.queue_free()
            self._pin.queue_free()
            self.summon = None
