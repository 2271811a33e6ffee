"""A player's progress towards the next level, and how their points are spent."""

from functools import partial

from msgspec.structs import replace

from baluarte.app.siege.roster import MAX_NAME_LENGTH, clean_name
from baluarte.nodes.audio import sound
from baluarte.nodes.common.lookup import child, children, find
from baluarte.nodes.common.modal import Modal
from baluarte.nodes.common.text import number, out_of, tr
from baluarte.nodes.menus import focus_navigation
from baluarte.nodes.siege.loadout import Loadout
from baluarte.nodes.siege.space import shown_name
from baluarte.nodes.siege.stored import roster, update_roster, update_survivor
from baluarte.nodes.siege.wording import change
from baluarte_rules.siege import (
    HEALTH_SCALE,
    MAX_LEVEL,
    PERKS,
    TURN,
    Perks,
    arms_of,
    current_figures,
    requirements,
)
from godot import Button, Control, Label, LineEdit, Range, exposed


def _pistol_figure(perk: str, perks: Perks) -> float:
    arms = arms_of(current_figures(), perks)
    return {
        "damage": arms.gun.damage / HEALTH_SCALE,
        "fire_rate": round(arms.gun.shots_per_second, 2),
        "accuracy": round(arms.spread * 360 / TURN, 1),
        "magazine": arms.magazine,
    }[perk]


@exposed
class LevelPanel(Modal):
    _name_field = child(LineEdit, "%Name")
    _level = child(Label, "%Level")
    _next = child(Label, "%Next")
    _needs = child(Control, "%Needs")
    _points = child(Label, "%Points")
    _perks = child(Control, "%Perks")
    _loadout = child(Loadout, "%Loadout")
    _done = child(Button, "%Done")

    def show_survivor(self, name: str, seat: int) -> None:
        self._seat = seat
        self._name, self._name_field.text = name, shown_name(name)
        self._name_field.max_length = MAX_NAME_LENGTH
        self._name_field.editing_toggled.connect(lambda _is_editing: self._rename())
        self._done.pressed.connect(self.close)
        for perk, row in zip(PERKS, children(self._perks, Control), strict=True):
            find(row, Button, "Less").pressed.connect(partial(self._spend, perk, -1))
            find(row, Button, "More").pressed.connect(partial(self._spend, perk, 1))
        rows = focus_navigation.rows_of(self._perks)
        focus_navigation.link_rows([[self._name_field], *rows, *self._loadout.rows, [self._done]])
        for buttons, beside in zip(
            rows, (self._loadout.rows[n] for n in (0, 1, 2, 2)), strict=True
        ):
            focus_navigation.link_across([buttons[-1], beside[0]])
        self._loadout.show_survivor(name, seat)
        self._show_needs()
        self._show_perks()

    def first_control(self) -> Control:
        has_points = roster().survivor(self._name).free_points
        return find(self._perks, Button, "Damage/More") if has_points else self._done

    def close(self) -> None:
        self._rename()
        super().close()

    def _rename(self) -> None:
        old, new = self._name, clean_name(self._name_field.text) or ""
        if new in (old, shown_name(old)):
            return
        if roster().renamed(old, new) is roster():
            sound.play("refused")
            self._next.text = tr("siege.level.bad_name")
        else:
            update_roster(lambda stored: stored.renamed(old, new))
            self._name = new
            self._loadout.show_survivor(new, self._seat)
            self._show_needs()
        self._name_field.text = shown_name(self._name)

    def _spend(self, perk: str, points: int) -> None:
        update_survivor(self._name, lambda survivor: survivor.with_points(perk, points))
        self._show_perks()

    def _show_needs(self) -> None:
        record = roster().survivor(self._name).record
        level = record.level
        needed = requirements()[min(level, MAX_LEVEL - 1)]
        self._level.text = tr("siege.lobby.level", level=level)
        self._next.text = tr(
            f"siege.level.{'next' if level < MAX_LEVEL else 'top'}", level=level + 1
        )
        progress = record.towards(needed).items()
        for (deed, (done, wanted)), row in zip(
            progress, children(self._needs, Control), strict=True
        ):
            difficulty = tr(f"difficulty.{needed.difficulty}")
            find(row, Label, "What").text = tr(f"siege.level.{deed}", difficulty=difficulty)
            find(row, Range, "Bar").value = min(1, done / wanted) if wanted else 1
            row.visible = wanted > 0
            find(row, Label, "Count").text = out_of(done, wanted)

    def _show_perks(self) -> None:
        survivor = roster().survivor(self._name)
        self._points.text = tr("siege.level.points", count=survivor.free_points)
        for perk, row in zip(PERKS, children(self._perks, Control), strict=True):
            spent = getattr(survivor.perks, perk)
            with_one_more = replace(survivor.perks, **{perk: min(MAX_LEVEL, spent + 1)})
            value = change(_pistol_figure(perk, each) for each in (survivor.perks, with_one_more))
            find(row, Label, "Effect").text = tr(f"siege.perk.{perk}.effect", value=value)
            find(row, Label, "Spent").text = number(spent)
            find(row, Button, "Less").disabled = not spent
            find(row, Button, "More").disabled = not survivor.free_points
