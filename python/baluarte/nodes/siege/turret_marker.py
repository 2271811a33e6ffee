"""What a player is about to build, upgrade or move: its ghost, its sight, and a prompt."""

from typing import NamedTuple

from baluarte.nodes.common import controls
from baluarte.nodes.common.lookup import child, clear, find, spawn
from baluarte.nodes.common.text import tr
from baluarte.nodes.hud.field_camera import FIELD_SIZE
from baluarte.nodes.siege.defences import spawn_turret, turn_barricade
from baluarte.nodes.siege.sight_preview import SightPreview
from baluarte.nodes.siege.space import to_pixels
from baluarte.nodes.siege.survivor import ABOVE_PROPS
from baluarte.nodes.siege.wording import Kind, defence_figures
from baluarte_rules.siege import UNIT, SiegeMatch, barricade_place, turret_sight
from godot import Color, Control, Label, Node2D, Vector2, exposed

_ALLOWED, _REFUSED, _STANDING = Color(0.65, 1, 0.6), Color(1, 0.4, 0.35), Color(1, 0.95, 0.7)
_BODY_PIXELS, _GAP_PIXELS = 64, 10
_HUD_BAND = 100


class Offer(NamedTuple):
    deed: str
    """`build`, `upgrade` or `carry`."""
    kind: Kind
    level: int
    price: int | None
    refusal: str | None
    device: controls.Device
    is_brief: bool
    """One line at most is shown, so that little covers the fight."""


@exposed
class TurretMarker(Node2D):
    _sight = child(SightPreview, "Sight")
    _ghost = child(Node2D, "Ghost")
    _prompt = child(Control, "%Prompt")

    def watch(self, match: SiegeMatch, seat: int) -> None:
        self._match, self._seat = match, seat
        self._offer: Offer | None = None
        self._spot = Vector2.ZERO

    def withdraw(self) -> None:
        if self._offer is not None:
            self._offer, self.visible = None, False

    def offer(self, offer: Offer, spot: Vector2) -> None:
        if offer != self._offer:
            self._describe(offer)
        elif spot == self._spot:
            return
        self._offer, self._spot, self.visible = offer, spot, True
        x, y = int(spot.x * UNIT), int(spot.y * UNIT)
        colour = _STANDING if offer.deed == "upgrade" else _REFUSED if offer.refusal else _ALLOWED
        self._ghost.modulate = Color(colour, 0.85)
        clearance = _BODY_PIXELS
        if offer.kind == "barricade":
            x, y, angle = barricade_place(self._match, x, y) or (x, y, 0)
            turn_barricade(find(self._ghost, Node2D, "Barricade"), angle)
            self._sight.show_sight(None, spot, colour)
        else:
            sight = turret_sight(self._match, offer.kind, x, y, offer.level)
            self._sight.show_sight(sight, spot, colour)
            if offer.deed != "upgrade":
                clearance = self._match.setup.figures.levels_of(offer.kind)[offer.level - 1].range
        self.position = to_pixels(x, y)
        self._place_prompt(clearance + _GAP_PIXELS)

    def _describe(self, offer: Offer) -> None:
        clear(self._ghost)
        if offer.kind == "barricade":
            spawn("siege/barricade", Node2D, self._ghost)
        elif offer.deed != "upgrade":
            spawn_turret(offer.kind, offer.level, self._ghost)
        match, is_upgrade = self._match, offer.deed == "upgrade"
        keys = {
            name: controls.binding_name(f"siege__{name}", offer.device)
            for name in ("turret", "carry", "swap")
        }
        deed = "top" if is_upgrade and offer.price is None else offer.deed
        values = {"name": tr(f"siege.{offer.kind}.name"), "gold": offer.price or 0}
        levels = slice(offer.level - 1, offer.level + is_upgrade)
        has_choice = offer.deed == "build" and match.setup.figures.turrets
        lines = {
            "%Deed": tr(f"siege.offer.{deed}", level=offer.level + 1, **values, **keys),
            "%Figures": defence_figures(match, self._seat, offer.kind, levels),
            "%Other": tr("siege.offer.other", **keys) if has_choice else "",
            "%Reason": tr(f"refusal.{offer.refusal}") if offer.refusal else "",
        }
        for path, text in lines.items():
            label = find(self, Label, path)
            label.text, label.visible = text, bool(text) and (path == "%Deed" or not offer.is_brief)
        # In a fight a player must see themselves. Between waves the words matter more.
        self._prompt.z_index = ABOVE_PROPS + (-1 if offer.is_brief else 1)
        self._prompt.visible = not (offer.is_brief and offer.refusal)

    def _place_prompt(self, clearance: float) -> None:
        """Beside what is shown on the ground, towards the middle of the field."""
        self._prompt.reset_size()
        (width, height), (x, y) = self._prompt.size, self.position
        left = clearance if x < FIELD_SIZE[0] / 2 else -clearance - width
        top = min(max(y - height / 2, _HUD_BAND), FIELD_SIZE[1] - _HUD_BAND - height)
        self._prompt.position = Vector2(left, top - y)
