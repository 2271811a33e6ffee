"""Before a siege: the map, the difficulty, the boss, and who plays."""

from functools import partial
from itertools import count

from msgspec.structs import replace

from baluarte.app.session import Request
from baluarte.app.siege.roster import MAX_SEATS, Party, Seat
from baluarte.nodes.common import controls
from baluarte.nodes.common.lookup import child, children, find, icon, spawn
from baluarte.nodes.common.text import tr
from baluarte.nodes.menus import focus_navigation
from baluarte.nodes.menus.codex import Codex
from baluarte.nodes.menus.screen import MenuScreen
from baluarte.nodes.shell.game import game
from baluarte.nodes.siege.network.lobby_buttons import LobbyButtons
from baluarte.nodes.siege.seat_row import SeatRow
from baluarte.nodes.siege.space import shown_name
from baluarte.nodes.siege.stored import lobby_party, numbered_name, roster, update_roster
from baluarte_rules.siege import BOSSES, DIFFICULTIES, STAGES, current_figures
from godot import Button, Control, InputEvent, Label, TextureRect, exposed


@exposed
class SiegeLobby(MenuScreen):
    _maps = child(Control, "%Maps")
    _map_text = child(Label, "%MapText")
    _difficulties = child(Control, "%Difficulties")
    _difficulty_text = child(Label, "%DifficultyText")
    _bosses = child(Control, "%Bosses")
    _boss_name = child(Label, "%BossName")
    _seats = child(Control, "%Seats")
    _add_player = child(Button, "%AddPlayer")
    _add_bot = child(Button, "%AddBot")
    _back = child(Button, "%Back")
    _start = child(Button, "%Start")

    def _ready(self) -> None:
        super()._ready()
        self._choices: dict[str, dict[str | None, Button]] = {
            "stage": dict(zip(STAGES, children(self._maps, Button), strict=True)),
            "difficulty": dict(
                zip(DIFFICULTIES, children(self._difficulties, Button), strict=True)
            ),
            "boss": dict(zip((None, *BOSSES), children(self._bosses, Button), strict=True)),
        }
        for setting, buttons in self._choices.items():
            for value, button in buttons.items():
                button.pressed.connect(partial(self._choose, setting, value))
        for row in children(self._seats, SeatRow):
            row.changed.connect(self.show_progress)
        self._add_player.pressed.connect(self._seat_player)
        self._add_bot.pressed.connect(lambda: self._choose("party", (*lobby_party(), Seat("bot"))))
        self._back.pressed.connect(lambda: game().go("menus/title"))
        self._start.pressed.connect(self._play)
        find(self, LobbyButtons, "%NetworkButtons").rearranged.connect(self._link_focus)
        game().settings_changed.connect(self.show_progress)
        self._choose("party", lobby_party())
        controls.focus(self._start)

    def _unhandled_input(self, event: InputEvent) -> None:
        if event.is_action_pressed("ui_cancel"):
            self._back.pressed.emit()

    def show_progress(self) -> None:
        chosen, party, figures = roster(), lobby_party(), current_figures()
        for setting, buttons in self._choices.items():
            for value, button in buttons.items():
                button.set_pressed_no_signal(value == getattr(chosen, setting))
        for stage, card in zip(STAGES, children(self._maps, Button), strict=True):
            earned = game().profile.stars(stage, chosen.difficulty)
            for number, star in enumerate(children(find(card, Control, "Stars"), TextureRect)):
                star.texture = icon("star" if number < earned else "star_empty")
        health = figures.tower_health[chosen.stage]
        self._map_text.text = tr(f"stage.{chosen.stage}.brief", health=health)
        level = figures.difficulties[chosen.difficulty]
        self._difficulty_text.text = tr(
            "siege.lobby.difficulty_text",
            health=level.health_percent / 100,
            count=level.count_percent / 100,
            speed=level.speed_percent / 100,
            wave=level.eggs_from_wave,
        )
        self._boss_name.text = f"siege.{chosen.boss or 'any_boss'}.name"
        for number, row in enumerate(children(self._seats, SeatRow)):
            row.show_seat(number, party)
        self._add_player.visible = self._add_bot.visible = len(party) < MAX_SEATS
        self._link_focus()

    def _open_codex(self) -> None:
        spawn("menus/codex", Codex, self).turn_to("siege")

    def _link_focus(self) -> None:
        """Up and down go through every row, the left panel's first."""
        rows = [children(each, Control) for each in (self._maps, self._difficulties, self._bosses)]
        rows += focus_navigation.rows_of(self._seats) + focus_navigation.rows_of(
            find(self, Control, "%Adding")
        )
        rows += focus_navigation.rows_of(find(self, Control, "%Foot"))
        focus_navigation.link_rows(rows)
        focused = self.get_viewport().gui_get_focus_owner()
        if focused is None or not focused.is_visible_in_tree():
            controls.focus(self._start)

    def _choose(self, setting: str, value: object) -> None:
        update_roster(lambda old: replace(old, **{setting: value}))
        self.show_progress()

    def _seat_player(self) -> None:
        party: Party = lobby_party()
        seated = {shown_name(seat.name) for seat in party}
        name = next(name for name in map(numbered_name, count(2)) if shown_name(name) not in seated)
        self._choose("party", (*party, Seat("gamepad", name)))

    def _play(self) -> None:
        chosen = roster()
        picks = (chosen.boss,) if chosen.boss else ()
        game().play(Request(stage=chosen.stage, difficulty=chosen.difficulty, picks=picks))
