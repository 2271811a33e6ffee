"""Introduces what a level unlocks, and its new threat."""

from collections.abc import Iterator
from typing import NamedTuple

from baluarte.nodes.audio import sound
from baluarte.nodes.common.lookup import art, child, find, spawn
from baluarte.nodes.common.modal import Modal
from baluarte.nodes.common.text import tr
from baluarte.nodes.shell.game import game
from baluarte.nodes.wires import cards
from baluarte.nodes.wires.tools import TOOLS
from baluarte_rules.wires import BIRDS, WiresMatch, WiresSetup, first_level_of
from godot import Button, Control, Label, Node, TextureRect, exposed


class Novelty(NamedTuple):
    is_threat: bool
    text_key: str
    picture: str


def novelties(setup: WiresSetup, level: int) -> Iterator[Novelty]:
    if level > 1 and level in setup.lines.levels:
        yield Novelty(False, "wires.new_line", "wires/icons/line")
    for tool in TOOLS:
        if tool.level(setup) == level and tool.cost(setup):
            yield Novelty(False, tool.text_key, tool.picture)
    if level == setup.discharge.level:
        yield Novelty(True, "wires.new_discharge", "wires/icons/discharge")
    for bird in BIRDS:
        if first_level_of(setup, bird) == level:
            yield Novelty(True, f"wires.bird.{bird}", f"wires/portraits/bird_{bird}")


def tell_news(parent: Node, match: WiresMatch) -> None:
    """Once for each level, and only to a player who wants hints."""
    lesson, found = f"wires_level_{match.level}", list(novelties(match.setup, match.level))
    if found and game().settings.hints and lesson not in game().profile.lessons:
        spawn("wires/hud/news", News, parent).tell(match, found)
        game().update_profile(lambda profile: profile.with_lesson(lesson))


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
            find(item, TextureRect, "%Picture").texture = art(novelty.picture)
            find(item, Label, "%Name").text = f"{novelty.text_key}.name"
            find(item, Label, "%Text").text = cards.describe(novelty.text_key, match.setup)
        sound.play("unlock")
