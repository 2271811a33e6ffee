"""What shows and sounds for a tower or a summon: its own part, or else a borrowed one."""

from baluarte.app.campaign.tower_parts import STAND_IN_PICTURE, icon_paths, models
from baluarte.nodes.audio import sound
from baluarte.nodes.campaign.summon import Summon
from baluarte.nodes.campaign.tower import Tower
from baluarte.nodes.common import pack_files
from baluarte.nodes.common.lookup import art, file_name, find, has_art, has_scene, spawn
from baluarte.nodes.common.text import tr
from baluarte_rules.campaign import Form, SummonKind, summon_kinds
from godot import ImageTexture, Label, Node, Node2D, Sprite2D, Texture2D, Vector2i


def tower(form: Form, parent: Node | None = None) -> Tower:
    model = next(each for each in models(form) if has_scene(f"campaign/towers/{each}"))
    node = spawn(f"campaign/towers/{model}", Tower, parent)
    sheet = f"towers/{form.id}"
    if pack_files.has_picture(f"art/{sheet}") or (model != form.id and has_art(sheet)):
        _wear(node, art(sheet))
    elif model != form.id:
        _label(node, tr(f"form.{form.id}.name"))
    return node


def tower_icon(form: Form) -> Texture2D:
    return art(*icon_paths(form))


def shot_scene(form: Form) -> str:
    return next(filter(has_scene, (f"campaign/shots/{each}" for each in models(form))))


def shot_sound(form: Form) -> str:
    return next(filter(sound.has_effect, (f"shot_{file_name(each)}" for each in models(form))))


def summon_scene(kind: SummonKind) -> str:
    """Its own, or else that of the game's summon which is most like it."""
    alike = sorted(
        summon_kinds().values(),
        key=lambda other: (other.magic != kind.magic, other.weight != kind.weight),
    )
    return next(filter(has_scene, (f"campaign/summons/{each.id}" for each in (kind, *alike))))


def summon(kind: SummonKind, parent: Node | None = None) -> Summon:
    node = spawn(summon_scene(kind), Summon, parent)
    sheet, is_own = f"summons/{kind.id}", has_scene(f"campaign/summons/{kind.id}")
    if is_own and pack_files.has_picture(f"art/{sheet}"):
        _wear(node, art(sheet))
    elif not is_own:
        _label(node, tr(f"summon.{kind.id}.name"))
    return node


def summon_portrait(summon_id: str) -> Texture2D:
    return art(f"portraits/summon_{summon_id}", STAND_IN_PICTURE)


def _wear(figure: Node2D, sheet: Texture2D) -> None:
    for part in figure.find_children("*", "Sprite2D"):
        if isinstance(part, Sprite2D) and part.region_enabled:
            if isinstance(sheet, ImageTexture):
                # So that a sheet saved at another scale still has its parts in their regions.
                sheet.set_size_override(Vector2i(part.texture.get_size()))
            part.texture = sheet


def _label(figure: Node2D, name: str) -> None:
    """Tells a figure from the one whose look it has borrowed."""
    find(spawn("campaign/name_plate", Node2D, figure), Label, "%Name").text = name
