"""A row of birds' portraits, each with how many are left."""

from collections.abc import Mapping

from baluarte.nodes.common.lookup import art, find, spawn
from baluarte.nodes.common.text import number
from baluarte.nodes.wires import cards
from baluarte_rules.wires import BirdId, WiresSetup
from godot import Control, HBoxContainer, Label, TextureRect, Vector2, export, exposed


@exposed
class BirdCounts(HBoxContainer):
    portrait_pixels = export(float, default=52.0)
    most_pixels = export(float, default=480.0)
    """Portraits shrink so that the row is no wider."""

    def __init__(self) -> None:
        self._entries: dict[BirdId, Control] = {}

    def show_counts(self, counts: Mapping[BirdId, int], setup: WiresSetup) -> None:
        for bird in counts:
            if bird not in self._entries:
                entry = self._entries[bird] = spawn("wires/hud/bird_count", Control, self)
                entry.name = bird
                find(entry, TextureRect, "%Portrait").texture = art(f"wires/portraits/bird_{bird}")
        gap = self.get_theme_constant("separation")
        side = min(self.portrait_pixels, (self.most_pixels + gap) / max(1, len(counts)) - gap)
        for bird, entry in self._entries.items():
            entry.visible = bird in counts
            if bird in counts:
                card = cards.bird_card(bird, setup)
                entry.tooltip_text = f"{card.title}\n{card.text}"
                find(entry, Control, "%Portrait").custom_minimum_size = Vector2(side, side)
                find(entry, Label, "%Count").text = number(counts[bird])
