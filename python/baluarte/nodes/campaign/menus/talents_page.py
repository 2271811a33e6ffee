"""The page on which stars are spent on talents, and moved between them."""

from functools import partial

from baluarte.app.campaign import loadout
from baluarte.app.campaign.progress import progress_of
from baluarte.nodes.audio import sound
from baluarte.nodes.campaign import talent_wording, wording
from baluarte.nodes.campaign.menus.talent_card import TalentCard
from baluarte.nodes.common import motion
from baluarte.nodes.common.lookup import child, file_name, find, spawn
from baluarte.nodes.common.modal import Modal
from baluarte.nodes.common.text import tr
from baluarte.nodes.menus import focus_navigation
from baluarte.nodes.menus.stat import MenuStat
from baluarte.nodes.shell.game import game
from baluarte_rules.campaign import PLAY_ORDER, Talent, talent_kinds, talent_refusal
from godot import (
    Button,
    Container,
    Control,
    GridContainer,
    Label,
    ScrollContainer,
    Vector2,
    exposed,
)

_GROUPS = ("line", "ability", "presence", "reaction")
_ROOMY_SIZE = (1740, 1000)
_ONE_ROW_SIZE = (1240, 460)
_MARGIN = 24
_LAYOUT_SECONDS = 0.3


def _group_of(talent: Talent) -> str:
    return next((group for group in _GROUPS[1:] if getattr(talent, group)), _GROUPS[0])


@exposed
class TalentsPage(Modal):
    _budget = child(MenuStat, "%Budget")
    _scroll = child(ScrollContainer, "%Scroll")
    _groups = child(Container, "%Groups")
    _advice = child(Label, "%Advice")
    _put_back = child(Button, "%PutBack")
    _done = child(Button, "%Done")

    def _ready(self) -> None:
        super()._ready()
        profile, ruleset = game().profile, game().ruleset
        self._kinds, self._progress = talent_kinds(ruleset), progress_of(profile, ruleset)
        self._opened, self._new = loadout.opened(profile, ruleset), loadout.unseen(profile, ruleset)
        self._cards: dict[str, TalentCard] = {}
        self._rows = [row for group in _GROUPS for row in self._add_group(group)]
        focus_navigation.link_rows([*self._rows, [self._put_back, self._done]])
        self._shade.resized.connect(self._use_room)
        self._use_room()
        self._put_back.pressed.connect(partial(self._keep, ()))
        self._done.pressed.connect(self.close)
        self._show_choices()
        self.create_tween().tween_callback(self._follow_focus).set_delay(_LAYOUT_SECONDS)
        if self._new:
            game().update_profile(partial(loadout.with_seen, talents=self._new))

    def first_control(self) -> Control:
        return next((self._cards[each] for each in (*self._new, *self._cards)), self._done)

    def _follow_focus(self) -> None:
        """Not at once, since the cards have no true places until their words have wrapped."""
        self._scroll.follow_focus = True
        for card in self._cards.values():
            if card.has_focus():
                self._scroll.ensure_control_visible(card)

    def _use_room(self) -> None:
        room = self._shade.size - Vector2(_MARGIN, _MARGIN)
        size = _ROOMY_SIZE if len(self._cards) > 2 or len(self._rows) > 1 else _ONE_ROW_SIZE
        self._panel.custom_minimum_size = room.min(Vector2(*size))

    def _add_group(self, group: str) -> list[list[Control]]:
        """Returns its cards, row by row."""
        talents = [each for each in self._opened if _group_of(self._kinds[each]) == group]
        if not talents:
            return []
        section = spawn("campaign/menus/talent_group", Control, self._groups)
        find(section, Label, "%Heading").text = f"talents.group.{group}.name"
        find(section, Label, "%Meaning").text = f"talents.group.{group}.text"
        grid = find(section, GridContainer, "%Cards")
        cards: list[Control] = [self._add_card(talent, grid) for talent in talents]
        return [cards[first : first + grid.columns] for first in range(0, len(cards), grid.columns)]

    def _add_card(self, talent: str, grid: GridContainer) -> TalentCard:
        card = self._cards[talent] = spawn("campaign/menus/talent_card", TalentCard, grid)
        card.name = file_name(talent)
        card.introduce(self._kinds[talent], talent in self._new)
        card.pressed.connect(partial(self._toggle, talent))
        return card

    def _taken(self) -> tuple[str, ...]:
        return loadout.talents_of(game().profile, game().ruleset)

    def _obstacle(self, talent: str, taken: tuple[str, ...], stars_left: int) -> str:
        kind = self._kinds[talent]
        match talent_refusal(talent, taken, self._progress, game().ruleset):
            case "needs-another":
                return tr("talents.needs", name=talent_wording.name(kind.needs or ""))
            case "over-budget":
                return tr("talents.too_dear", stars=kind.stars - stars_left)
        return ""

    def _toggle(self, talent: str) -> None:
        taken = self._taken()
        if talent in taken:
            others = [each for each in taken if each != talent]
            kept = loadout.trimmed(others, self._progress, game().ruleset)
            self._keep(kept)
            if names := [talent_wording.name(each) for each in others if each not in kept]:
                self._advise(tr("talents.went_too", names=", ".join(names)), "SmallWarningLabel")
        elif obstacle := self._obstacles[talent]:
            sound.play("refused")
            self._show_choices()
            self._advise(f"{obstacle} {tr('talents.more_stars')}", "SmallWarningLabel")
        else:
            sound.play("evolve_done")
            self._keep((*taken, talent))

    def _keep(self, talents: tuple[str, ...]) -> None:
        game().update_profile(lambda profile: profile.with_talents(talents))
        motion.bump(self._budget)
        self._show_choices()

    def _show_choices(self) -> None:
        taken, left = self._taken(), loadout.stars_left(game().profile, game().ruleset)
        self._obstacles = {each: self._obstacle(each, taken, left) for each in self._cards}
        for talent, card in self._cards.items():
            card.show_state(talent in taken, self._obstacles[talent])
        self._budget.put(tr("talents.budget", left=left, stars=self._progress.stars))
        self._advise(self._what_opens_next())

    def _what_opens_next(self) -> str:
        locked = [kind.opens_after for kind in self._kinds.values() if kind.id not in self._opened]
        stage = next((each for each in (*PLAY_ORDER, *locked) if each in locked), None)
        if stage is None:
            return tr("talents.all_open")
        return tr("talents.locked", count=len(locked), stage=wording.stage_name(stage))

    def _advise(self, text: str, style: str = "SmallLabel") -> None:
        self._advice.text = text
        self._advice.theme_type_variation = style
