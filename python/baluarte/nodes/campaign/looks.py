"""What shows and sounds for a tower, a summon or a stage: its own part, or else a borrowed one."""

from baluarte.app.campaign.tower_parts import STAND_IN_PICTURE, icon_paths, models
from baluarte.nodes.audio import sound
from baluarte.nodes.campaign.summon import Summon
from baluarte.nodes.campaign.tower import Tower
from baluarte.nodes.common import pack_files
from baluarte.nodes.common.lookup import art, file_name, find, has_art, has_scene, spawn
from baluarte.nodes.common.text import tr
from baluarte_rules.campaign import MAGICS, CampaignSetup, Form, Magic, SummonKind, summon_kinds
from godot import ImageTexture, Label, Node, Node2D, Sprite2D, Texture2D, Vector2i


def tower(form: Form, parent: Node | None = None) -> Tower:
    model = next(each for each in models(form) if has_scene(f"campaign/towers/{each}"))
    node = spawn(f"campaign/towers/{model}", Tower, parent)
    _dress(node, f"towers/{form.id}", f"form.{form.id}.name", is_borrowed=model != form.id)
    return node


def tower_icon(form: Form) -> Texture2D:
    return art(*icon_paths(form))


def guard_sheet(form: Form) -> Texture2D:
    return art(*(f"guards/{each}" for each in models(form)))


def magics_shot_by(form: Form) -> tuple[Magic | None, ...]:
    """None stands for a plain shot."""
    return (None, *MAGICS) if form.attack and form.attack.conduit else (None,)


def shot_scene(form: Form, magic: Magic | None = None) -> str:
    return next(filter(has_scene, _scenes("shots", form, magic)))


def impact_scene(form: Form, magic: Magic | None = None) -> str:
    usual = "effects/blast" if form.splash_radius else "effects/hit_spark"
    return next(filter(has_scene, _scenes("impacts", form, magic)), usual)


def _scenes(folder: str, form: Form, magic: Magic | None) -> list[str]:
    """Best first: a model's scene for that magic comes before its plain one."""
    endings = (f"-{magic}", "") if magic else ("",)
    return [f"campaign/{folder}/{each}{ending}" for each in models(form) for ending in endings]


def hit_sound(form: Form) -> str:
    usual = "hit_blast" if form.splash_radius else "hit_arrow"
    own = (f"hit_{file_name(each)}" for each in models(form))
    return next(filter(sound.has_effect, own), usual)


def shot_sound(form: Form) -> str:
    return next(filter(sound.has_effect, (f"shot_{file_name(each)}" for each in models(form))))


def summon_scene(kind: SummonKind) -> str:
    """Its own, or its `look`, or else that of the game's summon which is most like it."""
    alike = sorted(
        summon_kinds().values(),
        key=lambda other: (other.magic != kind.magic, other.weight != kind.weight),
    )
    ids = filter(None, (kind.id, kind.look, *(each.id for each in alike)))
    return next(filter(has_scene, (f"campaign/summons/{each}" for each in ids)))


def summon(kind: SummonKind, parent: Node | None = None) -> Summon:
    node = spawn(summon_scene(kind), Summon, parent)
    is_borrowed = not has_scene(f"campaign/summons/{kind.id}")
    _dress(node, f"summons/{kind.id}", f"summon.{kind.id}.name", is_borrowed=is_borrowed)
    return node


def summon_portrait(summon_id: str) -> Texture2D:
    return art(f"portraits/summon_{summon_id}", STAND_IN_PICTURE)


def music(setup: CampaignSetup) -> str:
    """The piece named after the stage, or else after its theme."""
    return next(filter(sound.has_music, (file_name(setup.stage), file_name(setup.zone), "forest")))


def _dress(figure: Node2D, sheet: str, name_key: str, *, is_borrowed: bool) -> None:
    if pack_files.has_picture(f"art/{sheet}") or (is_borrowed and has_art(sheet)):
        _wear(figure, art(sheet))
    elif is_borrowed:  # Nothing else tells it from the one whose look it has.
        find(spawn("campaign/name_plate", Node2D, figure), Label, "%Name").text = tr(name_key)


def _wear(figure: Node2D, sheet: Texture2D) -> None:
    for part in figure.find_children("*", "Sprite2D"):
        if isinstance(part, Sprite2D) and part.region_enabled:
            if isinstance(sheet, ImageTexture):
                # So that a sheet saved at another scale still has its parts in their regions.
                sheet.set_size_override(Vector2i(part.texture.get_size()))
            part.texture = sheet
