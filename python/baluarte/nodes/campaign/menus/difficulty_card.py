"""A difficulty, with the figures that it changes."""

from baluarte.nodes.campaign import restriction_wording, wording
from baluarte.nodes.common.lookup import child, children, icon
from baluarte.nodes.common.text import number, tr
from baluarte.nodes.menus.stat import MenuStat
from baluarte_rules.campaign import CampaignSetup
from godot import Button, Control, Label, TextureRect, exposed


@exposed
class DifficultyCard(Button):
    _emblem = child(TextureRect, "%Emblem")
    _name = child(Label, "%Name")
    _stars = child(Control, "%Stars")
    _core = child(MenuStat, "%Core")
    _xp = child(MenuStat, "%Xp")
    _enemies = child(MenuStat, "%EnemyCount")

    def show_setup(self, setup: CampaignSetup, stars: int, is_open: bool) -> None:
        level, core = setup.difficulty, wording.points(setup.core_health)
        enemies = sum(group.count for wave in setup.waves for group in wave.groups)
        self._emblem.texture = icon(level if is_open else "lock")
        self._name.text = f"difficulty.{level}"
        self._core.put(core)
        self._xp.put(number(setup.start_xp))
        self._enemies.put(number(enemies))
        self._stars.visible = stars > 0
        for place, star in enumerate(children(self._stars, TextureRect)):
            star.texture = icon("star" if place < stars else "star_empty")
        figures = tr(
            "briefing.figures",
            core=core,
            xp=setup.start_xp,
            enemies=enemies,
            waves=len(setup.waves),
        )
        lead = tr(f"briefing.{level}" if is_open else f"briefing.{level}_locked")
        rule = setup.restriction
        self.explanation = f"{lead} {restriction_wording.describe(rule) if rule else figures}"
        if not is_open:
            self.theme_type_variation = "LockedCardButton"
