"""The talents that go into a battle, on the page before it."""

from collections.abc import Collection, Sequence

from baluarte.app.campaign import loadout
from baluarte.nodes.campaign import talent_wording
from baluarte.nodes.campaign.menus.talents_page import TalentsPage
from baluarte.nodes.common.lookup import child, clear, spawn
from baluarte.nodes.common.text import tr
from baluarte.nodes.shell.game import game
from godot import (
    Button,
    Color,
    Container,
    HBoxContainer,
    Label,
    TextureRect,
    export,
    exposed,
    signal,
)

_MOST_ICONS = 16


@exposed
class TalentRow(HBoxContainer):
    changed = signal()

    idle_tint = export(Color, default=Color(1, 0.6, 0.55, 0.45))

    _change = child(Button, "%Change")
    _icons = child(Container, "%Icons")
    _remark = child(Label, "%Remark")

    def _ready(self) -> None:
        self._change.pressed.connect(self._open_page)

    def show_talents(self, talents: Sequence[str], idle: Collection[str], are_fixed: bool) -> None:
        self._change.visible = not are_fixed and bool(
            loadout.opened(game().profile, game().ruleset)
        )
        clear(self._icons)
        for talent in talents[:_MOST_ICONS]:
            picture = spawn("campaign/menus/talent_icon", TextureRect, self._icons)
            picture.texture = talent_wording.icon(talent)
            picture.tooltip_text = talent_wording.name(talent)
            picture.modulate = self.idle_tint if talent in idle else Color.WHITE
        remarks = [f"+{len(talents) - _MOST_ICONS}"] if len(talents) > _MOST_ICONS else []
        if are_fixed:
            remarks.append(tr("talents.fixed"))
        elif loadout.within_reach(game().profile, game().ruleset):
            left = loadout.stars_left(game().profile, game().ruleset)
            remarks.append(tr("talents.to_spend", stars=left))
        if self._change.visible and not (talents or loadout.unseen(game().profile, game().ruleset)):
            remarks.append(tr("talents.none"))
        self._remark.text = " ".join(remarks)

    def _open_page(self) -> None:
        spawn("campaign/menus/talents_page", TalentsPage, self).closed.connect(self.changed.emit)
