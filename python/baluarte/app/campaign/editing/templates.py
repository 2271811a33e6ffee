"""Makes every file of a new enemy, tower, stage or pack, from one that the game has."""

import re
import zlib
from pathlib import Path
from unicodedata import normalize

from baluarte.app import files, packs
from baluarte.app.campaign.editing.items import TABLES, Item, Kind, items_of
from baluarte.app.campaign.editing.source import Change, Source
from baluarte.app.campaign.editing.toml_edits import EditError, written
from baluarte.app.campaign.flag_places import clear_place
from baluarte.app.campaign.stage_adding import MAP_SCENE
from baluarte.app.launch import LANGUAGES
from baluarte_rules import MODES, campaign

_LONGEST_NAME = 40
_FLAVOUR = {"en": "Little is known of it yet.", "es": "Poco se sabe todavía."}
_OWN_UID = re.compile(r'\A(\[gd_scene .*) uid=".*?"')
_MARKER = re.compile(r'\[node name="(\w+)" type="Marker2D".*\nposition = Vector2\((.*), (.*)\)\n')
_ENEMY_SCENE = """[gd_scene format=3]

[ext_resource type="PackedScene" path="res://scenes/common/rigs/{rig}.tscn" id="rig"]
[ext_resource type="Texture2D" path="{sheet}" id="sheet"]

[node name="{node}" instance=ExtResource("rig")]
sheet = ExtResource("sheet")
height = {height:.1f}
"""
_PLAIN_GROUND = """[node name="Ground" type="Polygon2D" parent="."]
z_index = -50
color = Color(0.36, 0.45, 0.34, 1)
polygon = PackedVector2Array(0, 0, 1920, 0, 1920, 1080, 0, 1080)
metadata/_edit_lock_ = true
"""
_STAGE_FILE = """name = {name}
enemies_of = "{model}"
{placing}
start_xp = {start_xp}
core_health = {core_health}
"""


def models(project: Path, kind: Kind) -> list[str]:
    """What a new one can be copied from."""
    if kind == "stages":
        return list(campaign.STAGES)
    if kind == "towers":
        forms = campaign.forms(talents=campaign.talent_kinds()).values()
        return [form.id for form in forms if not form.look]
    rigs = _rigs(project)
    drawn = [
        each.id
        for each in campaign.named_enemies().values()
        if each.look in rigs and Item(Source(project), kind, each.id).sheet.is_file()
    ]
    return [*rigs, *drawn]


def new_item(source: Source, kind: Kind, name: str, model: str) -> tuple[Item, Change]:
    """Writes nothing. Raises `EditError` if the name will not do."""
    name, item = " ".join(name.split()), Item(source, kind, id_for(name))
    taken = [each.id for s in (source, Source(source.project)) for each in items_of(s, kind)]
    if kind == "stages":
        taken += [stage for mode in MODES for stage in mode.stages]
    if item.id in taken:
        raise EditError(f"There is already one called {item.id}. Choose another name.")
    make = {"enemies": _enemy, "towers": _tower, "stages": _stage}[kind]
    edited, created = make(item, name, model)
    for language in LANGUAGES if item.text_keys() else ():
        texts = dict(zip(item.text_keys(), (name, _FLAVOUR[language]), strict=True))
        edited |= source.with_texts(language, texts)
    if there := [path.name for path in created if path.exists()]:
        raise EditError(f"There is already a file called {there[0]}. Choose another name.")
    return item, created | edited


def new_pack(project: Path, name: str) -> tuple[Source, Change]:
    folder = packs.folder(files.home()) / id_for(name)
    if folder.exists():
        raise EditError(f"There is already a pack called {folder.name}. Choose another name.")
    manifest = f"format_version = 1\nname = {written(' '.join(name.split()))}\n"
    return Source(project, folder), {folder / "pack.toml": manifest.encode()}


def id_for(name: str) -> str:
    """`Río Viejo` is `rio-viejo`."""
    plain = normalize("NFKD", name.lower()).encode("ascii", "ignore").decode().replace("'", "")
    id_ = "-".join(re.findall("[a-z0-9]+", plain))
    if not id_:
        raise EditError("Give it a name with a letter from A to Z or a digit in it.")
    if len(" ".join(name.split())) > _LONGEST_NAME:
        raise EditError(f"A name may have at most {_LONGEST_NAME} letters.")
    return id_


def _enemy(item: Item, _name: str, model: str) -> tuple[Change, Change]:
    game = Source(item.source.project)
    known = None if model in _rigs(game.project) else campaign.named_enemies()[model]
    rig, height = (str(known.look), known.height or 74) if known else (model, 74)
    sheet = game.art(f"enemies/{model}" if known else f"rigs/{model}").read_bytes()
    created = {item.sheet: sheet.replace(b'<g id="guides"', b'<g id="guides" display="none"')}
    entry: dict[str, object] = {"look": rig, "weight": "medium", "health": 250, "attack": 3}
    if item.source.pack:
        entry["height"] = height
    else:
        parts = {"rig": rig.replace("-", "_"), "sheet": _res(item, item.sheet), "height": height}
        created[item.scene] = _ENEMY_SCENE.format(node=_node_name(item), **parts).encode()
    return item.source.with_value(item.file, (TABLES[item.kind], item.id), entry), created


def _tower(item: Item, _name: str, model: str) -> tuple[Change, Change]:
    game = Source(item.source.project)
    original = Item(game, "towers", model)
    entry = {"look": model, **game.values(item.file)["forms"][model]}
    entry.pop("talent", None)
    created = {
        item.sheet: original.sheet.read_bytes(),
        item.source.art(f"towers/icon-{item.id}"): game.art(f"towers/icon-{model}").read_bytes(),
    }
    if not item.source.pack:
        scene = _repointed(_copy_of(original.scene, item), item, original.sheet, item.sheet)
        created[item.scene] = scene.encode()
    return item.source.with_value(item.file, (TABLES[item.kind], item.id), entry), created


def _stage(item: Item, name: str, model: str) -> tuple[Change, Change]:
    game = Source(item.source.project)
    original, geometry = Item(game, "stages", model), campaign.baked_geometry(model)
    figures = {key: written(game.values(original.file)[key]) for key in ("start_xp", "core_health")}
    placing = "" if item.source.pack else f'opens_after = "{model}"\n'
    data = _STAGE_FILE.format(name=written(name), model=model, placing=placing, **figures)
    for enemy, count in (("light", 10), ("medium", 6), ("heavy", 3)):
        each = {"enemy": enemy, "count": max(1, count // len(geometry.routes)), "spacing": 1.5}
        groups = "".join(f"    {written(each | {'route': r.name})},\n" for r in geometry.routes)
        data += f"\n[[waves]]\ngroups = [\n{groups}]\n"
    created = {
        item.source.path(item.file): data.encode(),
        item.source.path(f"geometry/{item.id}.toml"): campaign.geometry_to_toml(geometry).encode(),
    }
    scene = _copy_of(original.scene, item)
    scenery = game.project / "scenes/campaign/scenery" / original.scene.name
    if item.source.pack:  # The game dresses a pack's stage from its theme.
        scene = re.sub(r'\[ext_resource .* id="scenery"\]\n', "", scene)
        scene = re.sub(r'\[node name="Scenery".*\n', _PLAIN_GROUND, scene)
        return {}, created | {item.scene: scene.encode()}
    own_scenery = scenery.with_name(item.scene.name)
    created[own_scenery] = _copy_of(scenery, item).encode()
    created[item.scene] = _repointed(scene, item, scenery, own_scenery).encode()
    return _map_with(item, original), created


def _map_with(item: Item, neighbour: Item) -> Change:
    path = item.source.project / MAP_SCENE
    text = path.read_text(encoding="utf-8")
    frontier = item.source.project / "scenes/campaign/menus/frontier_map.tscn"
    markers = _MARKER.findall(text + frontier.read_text(encoding="utf-8"))
    places = {name: (float(x), float(y)) for name, x, y in markers}
    if item.scene.stem in places:
        return {}
    x, y = clear_place(places[neighbour.scene.stem], list(places.values()))
    number = zlib.crc32(item.id.encode()) >> 1
    marker = f'[node name="{item.scene.stem}" type="Marker2D" parent="." unique_id={number}]'
    end = list(_MARKER.finditer(text))[-1].end()
    return {
        path: f"{text[:end]}\n{marker}\nposition = Vector2({x:g}, {y:g})\n{text[end:]}".encode()
    }


def _rigs(project: Path) -> list[str]:
    return sorted(each.stem.replace("_", "-") for each in project.glob("assets/art/rigs/*.svg"))


def _copy_of(scene: Path, item: Item) -> str:
    """With no uid, for the editor to give it one."""
    text = _OWN_UID.sub(r"\1", scene.read_text(encoding="utf-8"))
    return re.sub(r'\[node name="\w+"', f'[node name="{_node_name(item)}"', text, count=1)


def _repointed(scene: str, item: Item, old: Path, new: Path) -> str:
    used = rf'(uid="[^"]*" )?path="{re.escape(_res(item, old))}"'
    return re.sub(used, f'path="{_res(item, new)}"', scene)


def _res(item: Item, path: Path) -> str:
    return f"res://{path.relative_to(item.source.project).as_posix()}"


def _node_name(item: Item) -> str:
    return item.id.title().replace("-", "")
