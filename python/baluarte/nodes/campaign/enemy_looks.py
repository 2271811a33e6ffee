"""Chooses how a kind of enemy looks. Every kind gets a figure and a portrait, whatever it lacks."""

from typing import cast

from baluarte.nodes.common.lookup import art, has_art, has_scene, spawn
from baluarte.nodes.common.rig import Rig
from baluarte.nodes.common.rig_portrait import portrait_of
from baluarte_rules.campaign import EnemyKind
from godot import Texture2D

_HEIGHTS = {"light": 54, "medium": 74, "heavy": 102}
_BOSS_DEATH_PACE = 0.4
_STAND_IN_RIG, _STAND_IN_SHEET = "common/rigs/biped", "enemies/stand_in"


def figure(kind: EnemyKind, phase: int = 0) -> Rig:
    """A new node: its own scene, or else its `look` wearing its sheet, or else a straw dummy."""
    sheet = f"enemies/{kind.id}"
    if enemy := _enemy_with_scene(kind):
        rig = spawn(f"campaign/enemies/{enemy}", Rig)
    else:
        scene = f"common/rigs/{kind.look}"
        if not (has_scene(scene) and has_art(sheet)):
            scene, sheet = _STAND_IN_RIG, _STAND_IN_SHEET
        rig = spawn(scene, Rig)
        rig.height = _HEIGHTS[kind.weight]
    if rig.sheet is not None:
        rig.height = kind.height or rig.height
        if has_art(sheet):
            rig.sheet = art(sheet)
        for later in range(1, phase + 1):
            if has_art(_phase_sheet(kind, later)):
                rig.sheet = art(_phase_sheet(kind, later))
    return rig


def redrawn_phases(kind: EnemyKind) -> range:
    """A boss's phases, counted from 0, from the first that has a sheet of its own."""
    count = len(kind.traits.boss.phases) if kind.traits and kind.traits.boss else 0
    drawn = (phase for phase in range(1, count) if has_art(_phase_sheet(kind, phase)))
    return range(next(drawn, count), count)


def dying(kind: EnemyKind) -> Rig:
    """A boss falls slowly, as it looked last."""
    boss = kind.traits and kind.traits.boss
    rig = figure(kind, len(boss.phases) - 1 if boss else 0)
    if boss:
        rig.player.speed_scale = _BOSS_DEATH_PACE
    return rig


def portrait(kind: EnemyKind) -> Texture2D:
    """Its own, or else that of the enemy whose sheet it borrows, or else its figure's head."""
    owner = kind.id if has_art(f"enemies/{kind.id}") else _enemy_with_scene(kind)
    for picture in (f"portraits/enemy_{kind.id}", f"portraits/enemy_{owner or kind.id}"):
        if has_art(picture):
            return art(picture)
    rig = figure(kind)
    if rig.sheet is None:
        rig.free()
        rig = spawn(_STAND_IN_RIG, Rig)
        rig.sheet = art(_STAND_IN_SHEET)
    # Kept on the sheet, so that it is made once and goes when the sheet does.
    if not rig.sheet.has_meta("portrait"):
        rig.sheet.set_meta("portrait", portrait_of(rig))
    made = cast(Texture2D, rig.sheet.get_meta("portrait"))
    rig.free()
    return made


def _phase_sheet(kind: EnemyKind, phase: int) -> str:
    return f"enemies/{kind.id}-{phase + 1}"


def _enemy_with_scene(kind: EnemyKind) -> str | None:
    names = (kind.id, kind.look)
    return next((name for name in names if name and has_scene(f"campaign/enemies/{name}")), None)
