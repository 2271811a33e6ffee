"""What a line bears, what is about to land on it, its limit, and the birds that take it."""

import math

from baluarte.nodes.audio import sound
from baluarte.nodes.common import motion
from baluarte.nodes.common.lookup import child, find
from baluarte.nodes.common.text import number, out_of, signed, tr
from baluarte.nodes.hud.battle import Battle
from baluarte.nodes.hud.battle_part import BattlePart
from baluarte.nodes.wires.bird_counts import BirdCounts
from baluarte_rules.wires import TICKS_PER_SECOND, UPGRADES, Burden, WiresMatch
from godot import Color, Control, Label, Range, export, exposed


@exposed
class Gauge(BattlePart[Battle[WiresMatch]]):
    overload_tint = export(Color, default=Color(1.9, 0.75, 0.7))

    _load = child(Label, "%Load")
    _landing = child(Label, "%Landing")
    _notice = child(Label, "%Notice")
    _preview = child(BirdCounts, "%Preview")

    def __init__(self) -> None:
        self.line = 0
        self.considered = 0
        """The weight of a squirrel that the player is about to place."""

    def refresh(self) -> None:
        match = self.battle.match
        cable, burden = match.state.lines[self.line], match.burden(self.line)
        is_open = self.line in match.open_lines
        wait = cable.restrung_at and math.ceil((cable.restrung_at - match.tick) / TICKS_PER_SECOND)
        if self.changed("state", (is_open, wait)):
            level = match.setup.lines.levels[self.line]
            find(self, Label, "%Number").text = number(self.line + 1)
            find(self, Control, "%Lock").visible = not is_open
            find(self, Control, "%Figures").visible = is_open
            self._load.visible = is_open and not wait
            self._notice.visible = not self._load.visible
            key = "wires.restringing" if is_open else "wires.round"
            self._notice.text = tr(key, seconds=wait, number=level)
        if self.changed("upgrades", tuple(cable.upgrades)):
            for upgrade in UPGRADES:
                find(self, Control, f"%Upgrades/{upgrade}").visible = upgrade in cable.upgrades
        if self.changed("burden", (burden, self.considered)):
            self._show(burden)
        is_foretold = is_open and match.setup.actions is not None
        counts = match.birds_left(self.line) if is_foretold and match.outcome != "won" else {}
        if self.changed("preview", (counts, is_foretold)):
            self._preview.show_counts(counts, match.setup)
            self._preview.visible = is_foretold
        will_break = bool(burden.squirrels) and burden.load + burden.landing > burden.limit
        if self.changed("will_break", will_break) and will_break:
            motion.bump(self)
            sound.play("wires_creak")

    def _show(self, burden: Burden) -> None:
        coming = burden.landing + self.considered
        is_too_much = burden.load + coming > burden.limit
        self._load.text = out_of(burden.load, burden.limit)
        self._landing.text = signed(coming) if coming else ""
        self._landing.theme_type_variation = "WarningLabel" if is_too_much else "SmallNumberLabel"
        find(self, Control, "%Frost").visible = burden.ice > 0
        find(self, Label, "%IceWeight").text = number(burden.ice) if burden.ice else ""
        self.self_modulate = self.overload_tint if is_too_much else Color.WHITE
        for bar, weight in (
            ("Coming", burden.load + coming),
            ("Ice", burden.load),
            ("Birds", burden.squirrels + burden.birds),
            ("Squirrels", burden.squirrels),
            ("Pecked", burden.unpecked_limit - burden.limit),
        ):
            find(self, Range, f"%{bar}").value = weight / burden.unpecked_limit
