"""The campaign, as the title screen and the commands know it."""

from baluarte.app.campaign.achievements import ACHIEVEMENTS
from baluarte.app.campaign.adviser import CampaignAdviser
from baluarte.app.campaign.crowded_battle import TOWERS
from baluarte.app.campaign.loadout import check_talents
from baluarte.app.campaign.stage_adding import stage_problems
from baluarte.app.campaign.tower_parts import missing_parts
from baluarte.app.mode_description import Bench, ModeDescription

DESCRIPTION = ModeDescription(
    name_key="title.campaign",
    icon="icons/normal",
    menu_scene="campaign/menus/stage_map",
    plays_any_stage=True,
    check_talents=check_talents,
    check_project=lambda project: missing_parts(project) + stage_problems(project),
    achievements=ACHIEVEMENTS,
    adviser=CampaignAdviser(),
    screenshots={
        "forest": "forest-3 --bot expert --at 307.1",
        "desert": "desert-3 --bot expert --at 345.6",
        "ice": "ice-1 --bot expert --at 300.1",
        "boss": "ice-boss --bot expert --at 366.2",
    },
    bench=Bench(
        "{enemies} enemies: {frame_ms:.2f} ms a frame (99th percentile {p99_ms:.2f} ms), "
        "baseline {baseline_ms:.2f} ms, ratio {ratio:.2f}",
        baseline_towers=TOWERS,
        mixed_summary="{enemies} enemies: {mixed_ms:.2f} ms a frame with traits and guards, "
        "{plain_ms:.2f} ms plain, ratio {ratio:.2f}",
    ),
)
