"""Portraits of what the next wave brings besides walkers, to choose purchases by."""

from baluarte.nodes.common.lookup import clear, find, spawn
from baluarte.nodes.common.text import number, tr
from baluarte.nodes.siege.space import portrait
from baluarte_rules.siege import WAVES, SiegeMatch
from godot import Control, HBoxContainer, Label, TextureRect, exposed


@exposed
class WavePreview(HBoxContainer):
    def show_next(self, match: SiegeMatch) -> None:
        clear(self)
        figures, coming = match.setup.figures, match.state.wave + 1
        if coming > WAVES or not match.is_break:
            return
        wave, horde = figures.waves[coming - 1], figures.horde_of(match.setup.stage)
        percents = {
            "runner": wave.runner_percent and wave.runner_percent + horde.runner_percent,
            "shielded": wave.shielded_percent and wave.shielded_percent + horde.shielded_percent,
            "spitter": wave.spitter_percent,
            "leaper": wave.leaper_percent,
        }
        for kind, percent in percents.items():
            if percent:
                self._add(kind, tr("siege.hud.percent", percent=percent), f"siege.{kind}.name")
        if wave.bombers:
            self._add("bomber", number(wave.bombers), "siege.bomber.name")
        if coming >= figures.difficulties[match.setup.difficulty].eggs_from_wave:
            self._add("egg", "", "siege.rule.eggs.name")

    def _add(self, kind: str, figure: str, name_key: str) -> None:
        face = spawn("siege/hud/wave_face", Control, self)
        face.name, face.tooltip_text = kind.title(), name_key
        find(face, TextureRect, "Portrait").texture = portrait(kind)
        find(face, Label, "Share").text = figure
