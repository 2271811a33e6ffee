"""The page on which a city and a difficulty are chosen."""

from functools import partial

from baluarte.app.citadel.cities import rule_text
from baluarte.app.session import Request
from baluarte.nodes.citadel import wording
from baluarte.nodes.common import controls
from baluarte.nodes.common.lookup import art, child, children, find, icon, spawn
from baluarte.nodes.common.text import number, say, signed, tr
from baluarte.nodes.menus import entrance
from baluarte.nodes.menus.screen import MenuScreen
from baluarte.nodes.menus.stat import MenuStat
from baluarte.nodes.shell.game import game
from baluarte_rules.citadel import (
    DIFFICULTIES,
    STAGES,
    CityFigures,
    current_figures,
    current_systems,
    terrain_of,
)
from godot import Button, Control, InputEvent, Label, TextureRect, exposed


@exposed
class CityChoice(MenuScreen):
    _row = child(Control, "%Cities")
    _note = child(Label, "%Note")
    _about = child(Label, "%About")
    _back = child(Button, "%Back")

    def _ready(self) -> None:
        super()._ready()
        last = game().request
        self._difficulty = last.difficulty if last and last.stage in STAGES else "normal"
        self._cards = {stage: self._add_card(stage) for stage in STAGES}
        for level in DIFFICULTIES:
            button = find(self, Button, f"%{level.title()}")
            button.button_pressed = level == self._difficulty
            button.pressed.connect(partial(self._choose_difficulty, level))
        self._back.pressed.connect(self._leave)
        game().settings_changed.connect(self.show_progress)
        self.show_progress()
        entrance.one_by_one(self._cards.values())
        controls.focus(self._cards.get(last.stage if last else "", self._cards[STAGES[0]]))

    def _unhandled_input(self, event: InputEvent) -> None:
        if event.is_action_pressed("ui_cancel"):
            self.get_viewport().set_input_as_handled()
            self._leave()

    def show_progress(self) -> None:
        figures, profile = current_figures(), game().profile
        size = dict[str, int](figures.raid_size_percent.items())[self._difficulty]
        self._note.text = tr("citadel.choice.size", percent=size)
        for stage, card in self._cards.items():
            ground = figures.terrains[terrain_of(stage)]
            for path, kind, sign in (("%Favours", ground.favours, 1), ("%Hurts", ground.hurts, -1)):
                change = tr("number.percent", percent=signed(sign * figures.terrain_percent))
                text = f"{tr(f'citadel.unit.{kind}.many')} {change}"
                find(card, MenuStat, path).put(text, wording.portrait(wording.GUARD, kind))
            stars = profile.stars(stage, self._difficulty)
            for place, star in enumerate(children(find(card, Control, "%Stars"), TextureRect)):
                star.texture = icon("star" if place < stars else "star_empty")
            best = profile.scores.get(f"{stage}/{self._difficulty}", 0)
            text = tr("citadel.choice.best", score=number(best)) if best else ""
            find(card, Label, "%Best").text = text

    def _add_card(self, stage: str) -> Button:
        card = spawn("citadel/hud/city_card", Button, self._row)
        card.name = terrain_of(stage)
        find(card, TextureRect, "%Picture").texture = art(f"citadel/cards/{terrain_of(stage)}")
        find(card, Label, "%Name").text = f"stage.{stage}.name"
        city = current_systems().cities[terrain_of(stage)]
        find(card, Label, "%Rule").text = f"citadel.rule.{city.rule}.name"
        find(card, TextureRect, "%Warlord").texture = art(f"citadel/portraits/{city.warlord.id}")
        for pointed in (card.mouse_entered, card.focus_entered):
            pointed.connect(partial(self._tell_of, city))
        card.pressed.connect(lambda: game().play(Request(stage=stage, difficulty=self._difficulty)))
        return card

    def _tell_of(self, city: CityFigures) -> None:
        rival = f"citadel.warlord.{city.warlord.id}"
        self._about.text = tr(
            "citadel.choice.city",
            rule=say(rule_text(city)),
            name=tr(f"{rival}.name"),
            text=tr(f"{rival}.text"),
        )

    def _choose_difficulty(self, level: str) -> None:
        self._difficulty = level
        self.show_progress()

    def _leave(self) -> None:
        game().go("menus/title")
