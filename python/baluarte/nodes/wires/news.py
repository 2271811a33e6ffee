"""Introduces what a level unlocks, and its new threat."""

from collections.abc import Iterator
from functools import reduce
from typing import NamedTuple

from baluarte.app.profile import Profile
from baluarte.nodes.audio import sound
from baluarte.nodes.common.lookup import art, child, find, spawn
from baluarte.nodes.common.modal import Modal
from baluarte.nodes.common.text import tr
from baluarte.nodes.shell.game import game
from baluarte.nodes.wires import cards
from baluarte.nodes.wires.tools import tools_of
from baluarte_rules.wires import Twist, WiresMatch, WiresSetup, first_level_of
from godot import Button, Control, Label, Node, TextureRect, exposed

_LINE = "wires/icons/line"
_TWIST_PICTURES = {
    "wind": "icons/wind",
    "rain": "wires/icons/discharge",
    "crossing": "icons/device_switch",
    "night": "icons/range",
    "transformer": "wires/icons/surge",
    "ice": "icons/frost",
    "rooftops": "wires/portraits/bird_normal",
}


class Novelty(NamedTuple):
    is_threat: bool
    text_key: str
    picture: str
    occasion: str = ""
    """Tells apart the times that one text is news."""

    @property
    def lesson(self) -> str:
        return self.text_key + self.occasion


def twist_of(twist: Twist) -> Novelty:
    is_threat = not twist.surge_ticks
    return Novelty(is_threat, f"wires.twist.{twist.name}", _TWIST_PICTURES.get(twist.name, _LINE))


def novelties(setup: WiresSetup, level: int) -> Iterator[Novelty]:
    """A neighbourhood has everything from the start, so it tells only of its twist and birds."""
    if setup.twist is None:
        yield from _unlocks(setup, level)
    elif level == 1:
        yield twist_of(setup.twist)
    for bird in setup.birds:
        if first_level_of(setup, bird) == level and not (setup.twist and bird == "normal"):
            yield Novelty(True, f"wires.bird.{bird}", f"wires/portraits/bird_{bird}")


def _unlocks(setup: WiresSetup, level: int) -> Iterator[Novelty]:
    if level > 1 and level in setup.lines.levels:
        yield Novelty(False, "wires.new_line", _LINE, f"_{level}")
    for tool in tools_of(setup):
        if tool.level(setup) == level and tool.kind not in ("action", "remove"):
            yield Novelty(False, tool.text_key, tool.picture)
    if level == setup.discharge.level:
        yield Novelty(True, "wires.new_discharge", "wires/icons/discharge")


def tell_news(parent: Node, match: WiresMatch) -> None:
    """Each thing once, and only to a player who wants hints."""
    known = game().profile.lessons
    found = [each for each in novelties(match.setup, match.level) if each.lesson not in known]
    is_told = not match.setup.twist and f"wires_level_{match.level}" in known  # by older profiles
    if found and game().settings.hints and not is_told:
        spawn("wires/hud/news", News, parent).tell(match, found)
        keys = [each.lesson for each in found]
        game().update_profile(lambda profile: reduce(Profile.with_lesson, keys, profile))


@exposed
class News(Modal):
    _title = child(Label, "%Title")
    _items = child(Control, "%Items")
    _ok = child(Button, "%Ok")

    def tell(self, match: WiresMatch, found: list[Novelty]) -> None:
        self._title.text = tr("wires.news", number=match.level)
        self._ok.pressed.connect(self.close)
        for novelty in found:
            item = spawn("wires/hud/novelty", Control, self._items)
            find(item, Control, "%Threat").visible = novelty.is_threat
            find(item, Control, "%Unlocked").visible = not novelty.is_threat
            find(item, TextureRect, "%Picture").texture = art(
                novelty.picture, "wires/portraits/bird_big"
            )
            find(item, Label, "%Name").text = f"{novelty.text_key}.name"
            find(item, Label, "%Text").text = cards.describe(novelty.text_key, match.setup)
        sound.play("unlock")
