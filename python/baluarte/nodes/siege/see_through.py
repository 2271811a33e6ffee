"""Fades each panel of the group `see_through` while a player or an egg is behind it."""

from baluarte.nodes.hud.battle_part import BattlePart
from baluarte.nodes.siege.battle import SiegeBattle
from baluarte.nodes.siege.space import to_pixels
from godot import Control, Rect2, exposed

_TICKS_BETWEEN_LOOKS = 6
_FIGURE, _EGG = Rect2(-26, -80, 52, 92), Rect2(-20, -44, 40, 96)
_FADED = 0.3
_FADE_SECONDS = 0.15


@exposed
class SeeThrough(BattlePart[SiegeBattle]):
    def refresh(self) -> None:
        battle = self.battle
        if battle.match.tick % _TICKS_BETWEEN_LOOKS:
            return
        things = [(battle.session.place_of(seat), _FIGURE) for seat in battle.session.local_seats]
        things += (((egg.x, egg.y), _EGG) for egg in battle.match.state.eggs)
        to_screen = battle.camera.to_screen
        areas = [to_screen * Rect2(to_pixels(*at) + box.position, box.size) for at, box in things]
        for number, panel in enumerate(self.get_tree().get_nodes_in_group("see_through")):
            if isinstance(panel, Control):
                is_in_the_way = any(map(panel.get_global_rect().intersects, areas))
                if self.changed(str(number), is_in_the_way):
                    alpha = _FADED if is_in_the_way else 1.0
                    panel.create_tween().tween_property(panel, "modulate:a", alpha, _FADE_SECONDS)
