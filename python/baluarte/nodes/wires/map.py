"""The map on which the ten-round run or a neighbourhood is chosen, with the squirrels to take."""

from functools import partial

from baluarte.app.session import Request
from baluarte.app.wires import progress
from baluarte.nodes.common import controls
from baluarte.nodes.common.lookup import art, child, children, clear, find, icon, spawn
from baluarte.nodes.common.text import tr
from baluarte.nodes.menus import entrance, focus_navigation
from baluarte.nodes.menus.screen import MenuScreen
from baluarte.nodes.shell.game import game
from baluarte.nodes.wires import cards
from baluarte_rules.wires import (
    NEIGHBOURHOODS,
    SQUIRRELS,
    STAGE,
    WiresSetup,
    first_level_of,
    run_setup,
)
from godot import Button, Color, Control, InputEvent, Label, TextureRect, Vector2, exposed

_DIMMED = Color(0.6, 0.6, 0.6)


def _name(stage: str) -> str:
    return tr("wires.map.run.name" if stage == STAGE else f"stage.{stage}.name")


def _needs(stage: str) -> str:
    before = progress.opened_by(stage)
    if before == STAGE:
        return tr("wires.map.needs_round", round=progress.OPENING_ROUND, stage=_name(before))
    return tr("wires.map.needs_win", stage=_name(before))


@exposed
class WiresMap(MenuScreen):
    _buttons = child(Control, "%Buttons")
    _birds = child(Control, "%Birds")
    _party = child(Control, "%Party")
    _play = child(Button, "%Play")
    _back = child(Button, "%Back")

    def _ready(self) -> None:
        super()._ready()
        last = game().request
        taken = last.picks if last and last.stage in NEIGHBOURHOODS and last.picks else ()
        self._left_out: str = next(each for each in reversed(SQUIRRELS) if each not in taken)
        self._stage = progress.suggested(game().profile, last.stage if last else None)
        self._sites = {stage: find(self, Button, f"%Sites/{stage}") for stage in progress.STAGES}
        for stage, site in self._sites.items():
            site.focus_entered.connect(partial(self._choose, stage))
            site.pressed.connect(partial(self._press, stage))
        self._members = {kind: self._add_member(kind) for kind in SQUIRRELS}
        self._play.pressed.connect(self._start)
        self._back.pressed.connect(lambda: game().go("menus/title"))
        game().settings_changed.connect(self.show_progress)
        self.show_progress()
        entrance.one_by_one(self._sites.values())
        controls.focus(self._play)

    def _unhandled_input(self, event: InputEvent) -> None:
        if event.is_action_pressed("ui_cancel"):
            self.get_viewport().set_input_as_handled()
            game().go("menus/title")

    def show_progress(self) -> None:
        profile = game().profile
        for stage, site in self._sites.items():
            is_open, stars = progress.is_open(profile, stage), find(site, Control, "%Stars")
            find(site, Label, "%Name").text = _name(stage)
            stars.visible, find(site, Control, "%Lock").visible = is_open, not is_open
            for place, star in enumerate(children(stars, TextureRect)):
                star.texture = icon("star" if place < profile.stars(stage) else "star_empty")
        self._choose(self._stage)

    def _choose(self, stage: str) -> None:
        self._stage, profile = stage, game().profile
        for each, site in self._sites.items():
            site.button_pressed = each == stage
            is_bright = each == stage or progress.is_open(profile, each)
            site.theme_type_variation = "CardButton" if is_bright else "LockedCardButton"
        setup, is_open = run_setup(stage=stage), progress.is_open(profile, stage)
        self._describe(setup)
        self._write("Needs", "" if is_open else _needs(stage))
        self._play.visible, self._party.visible = is_open, is_open and stage != STAGE
        self._leave_out(self._left_out)
        self._link()

    def _describe(self, setup: WiresSetup) -> None:
        self._write("Title", _name(setup.stage))
        if setup.twist:
            key = f"wires.twist.{setup.twist.name}"
            self._write("TwistName", tr(f"{key}.name"))
            self._write("Twist", cards.describe(key, setup))
            self._write("Goals", tr("wires.map.stars", losses=setup.par_losses))
        else:
            self._write("TwistName", "")
            self._write("Twist", tr("wires.map.run"))
            self._write("Goals", tr("wires.map.run_stars"))
        clear(self._birds)
        for bird in setup.birds:
            if first_level_of(setup, bird):
                picture = spawn("wires/map/bird", TextureRect, self._birds)
                picture.name, picture.texture = bird, art(f"wires/portraits/bird_{bird}")
                picture.tooltip_text = f"wires.bird.{bird}.name"

    def _write(self, name: str, text: str) -> None:
        label = find(self, Label, f"%{name}")
        label.text, label.visible = text, bool(text)

    def _link(self) -> None:
        """Left leads from the card to its site, and right from the map's edge back to the card."""
        sites = list(self._sites.values())
        rows = [list(self._members.values()), [self._play], children(self._buttons, Button)]
        rows = [row for row in rows if row[0].is_visible_in_tree()]
        focus_navigation.link_rows(rows)
        for row in rows:
            row[0].focus_neighbor_left = self._sites[self._stage].get_path()
        onward = self._play if self._play.visible else self._back
        if onward is self._back:
            for button in rows[0]:
                button.focus_neighbor_top = self._sites[self._stage].get_path()
        for site in sites:
            site.focus_neighbor_right = onward.get_path()
            site.focus_neighbor_bottom = self._back.get_path()
        # By anchors, since the sites have no positions until the first frame.
        focus_navigation.link_scattered(sites, lambda s: Vector2(s.anchor_left, s.anchor_top))

    def _add_member(self, kind: str) -> Button:
        member = spawn("wires/map/member", Button, find(self, Control, "%Members"))
        member.name, member.icon = kind, art(f"wires/portraits/squirrel_{kind}")
        member.tooltip_text = f"wires.squirrel.{kind}.name"
        member.pressed.connect(partial(self._leave_out, kind))
        return member

    def _leave_out(self, kind: str) -> None:
        self._left_out = kind
        for each, member in self._members.items():
            member.self_modulate = _DIMMED if each == kind else Color.WHITE
            find(member, Control, "AtHome").visible = each == kind
        self._write("LeftOut", tr("wires.map.left_out", squirrel=tr(f"wires.squirrel.{kind}.name")))

    def _press(self, stage: str) -> None:
        self._choose(stage)
        if self._play.visible:
            controls.focus(self._play)

    def _start(self) -> None:
        party = tuple(kind for kind in SQUIRRELS if kind != self._left_out)
        game().play(Request(stage=self._stage, picks=None if self._stage == STAGE else party))
