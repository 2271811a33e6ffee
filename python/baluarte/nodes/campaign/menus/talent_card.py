"""A talent to take or put back."""

from baluarte.nodes.campaign import talent_wording
from baluarte.nodes.common.lookup import child
from baluarte.nodes.common.text import number, tr
from baluarte.nodes.menus.stat import MenuStat
from baluarte_rules.campaign import Talent
from godot import Button, Color, Control, Label, TextureRect, Vector2, export, exposed


def _owner(talent: Talent) -> str:
    """The tower, summon or magics that it works through."""
    if talent.ability:
        form = tr(f"form.{talent.ability.form}.name")
        return tr("talents.ability_of", form=form, xp=talent.ability.cost)
    if talent.presence:
        return tr(f"summon.{talent.presence.summon}.name")
    magics = talent.reaction.magics if talent.reaction else ()
    return " + ".join(tr(f"magic.{magic}.name") for magic in magics)


@exposed
class TalentCard(Button):
    out_of_reach_tint = export(Color, default=Color(0.6, 0.58, 0.64))

    _margin = child(Control, "%Margin")
    _emblem = child(TextureRect, "%Emblem")
    _cost = child(MenuStat, "%Cost")
    _name = child(Label, "%Name")
    _new = child(Label, "%New")
    _owner = child(Label, "%Owner")
    _effect = child(Label, "%Effect")
    _obstacle = child(Label, "%Obstacle")

    def _ready(self) -> None:
        self._margin.minimum_size_changed.connect(self._fit_words)

    def introduce(self, talent: Talent, is_new: bool) -> None:
        self._emblem.texture = talent_wording.icon(talent.id)
        self._cost.put(number(talent.stars))
        self._name.text = talent_wording.name(talent.id)
        self._new.visible = is_new
        self._owner.text = _owner(talent)
        self._owner.visible = bool(self._owner.text)
        self._effect.text = talent_wording.text(talent)

    def show_state(self, is_taken: bool, obstacle: str) -> None:
        self.set_pressed_no_signal(is_taken)
        self.theme_type_variation = "LockedCardButton" if obstacle else "CardButton"
        self._emblem.modulate = self.out_of_reach_tint if obstacle else Color.WHITE
        self._obstacle.text = obstacle

    def _fit_words(self) -> None:
        # A Button does not grow for its children.
        height = self._margin.get_combined_minimum_size().y
        self.custom_minimum_size = Vector2(self.custom_minimum_size.x, height)
