"""Starts a campaign battle, on its stage's own scene or on the generic one."""

from collections.abc import Callable
from functools import partial
from typing import cast

from baluarte.app.campaign import loadout
from baluarte.app.campaign.clearance import fits_scenery
from baluarte.app.campaign.match_stats import CampaignStats
from baluarte.app.campaign.progress import progress_of, suggested_summons
from baluarte.app.session import Request, Session
from baluarte.nodes.campaign import enemy_looks, layout, looks
from baluarte.nodes.campaign.battle import CampaignBattle
from baluarte.nodes.campaign.generic_stage import generic_stage
from baluarte.nodes.campaign.menus.talent_notice import trim_stored_talents
from baluarte.nodes.campaign.road import Road
from baluarte.nodes.common import baking, preparing
from baluarte.nodes.common.lookup import children, file_name, find, scene, spawn
from baluarte.nodes.shell.game import game
from baluarte_rules import campaign
from baluarte_rules.campaign import Geometry
from godot import Node


def request_for(root: Node) -> Request:
    """What the menus asked for, or, for a stage run from the editor, an ordinary battle."""
    request, stage_id = game().request, baking.stage_id(root)
    if request is None or file_name(request.stage) != file_name(stage_id):
        return Request(stage=stage_id, picks=campaign.bot_summons(stage_id, ruleset=game().ruleset))
    return request


def begin_battle(root: Node, stage: Node | None, request: Request) -> None:
    """`stage` is the scene composed for the battle's ground, if any: `root` or a child of it."""
    preparing.load_parts(
        root, "res://scenes/campaign/battle.tscn", lambda: scene("campaign/battle")
    )
    preparing.later(root, partial(_set_battle, root, stage, request))


def _set_battle(root: Node, stage: Node | None, request: Request) -> None:
    drawn = layout.read_geometry(stage) if stage is not None else None
    # The scene is the map's source, unless a pack brings another.
    file = f"geometry/{baking.stage_id(stage)}.toml" if stage is not None else None
    given = None if any(file in pack.files for pack in game().ruleset.packs) else drawn
    session = Session(request, lambda seed: _start(request, seed, given), CampaignStats())
    setup = cast(campaign.CampaignMatch, session.match).setup
    progress = progress_of(game().profile, game().ruleset)
    session.has_unearned_help = not loadout.is_earned(setup, progress)
    if stage is None or drawn is None or not _adapt(stage, drawn, setup.geometry):
        for part in root.get_children():
            part.free()
        stage = generic_stage(setup)
        root.add_child(stage)
    for form in setup.forms.values():
        preparing.later(stage, partial(_load_look, partial(looks.tower, form)))
    for kind in setup.enemies:
        preparing.later(stage, partial(_load_look, partial(enemy_looks.figure, kind)))
    preparing.later(stage, partial(_add_battle, stage, session))


def _load_look(make: Callable[[], Node]) -> None:
    """Its scene and pictures stay loaded, so that the battle's first frame need not read them."""
    make().free()


def _add_battle(stage: Node, session: Session) -> None:
    battle = spawn("campaign/battle", CampaignBattle)
    battle.session = session
    stage.add_child(battle)


def _start(request: Request, seed: int, geometry: Geometry | None) -> campaign.CampaignMatch:
    if not request.bot:
        return _start_for_person(request, seed, geometry)
    stage, difficulty, ruleset = request.stage, request.difficulty, game().ruleset
    summons = request.picks
    if summons is None:
        summons = campaign.bot_summons(stage, request.bot, ruleset, difficulty)
    talents = campaign.bot_talents(stage, request.bot, ruleset, difficulty)
    progress = campaign.progress_before(stage, ruleset)
    return campaign.start(stage, seed, difficulty, summons, geometry, ruleset, talents, progress)


def _start_for_person(
    request: Request, seed: int, geometry: Geometry | None
) -> campaign.CampaignMatch:
    stage, level, ruleset = request.stage, request.difficulty, game().ruleset
    rule = campaign.restriction_of(stage, seed, level, ruleset)
    summons, talents = request.picks, request.talents
    if summons is None:
        summons = suggested_summons(game().profile, ruleset, rule)
    if rule and rule.talents is not None:
        talents = ()
    elif talents is None:
        trim_stored_talents()
        talents = loadout.talents_of(game().profile, ruleset)
    progress = loadout.stretched(progress_of(game().profile, ruleset), talents, ruleset)
    return campaign.start(stage, seed, level, summons, geometry, ruleset, talents, progress)


def _adapt(stage: Node, drawn: Geometry, geometry: Geometry) -> bool:
    """False if the stage's scenery would stand in the way."""
    if geometry == drawn:
        return True
    if not fits_scenery(geometry, drawn):
        return False
    layout.rearrange(stage, geometry)
    for road in children(find(stage, Node, "Routes"), Road):
        road.lay()
    return True
