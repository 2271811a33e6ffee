"""Every stage's HUD: within reach of the focus, inside the window, and clear of the sites."""

import re
from itertools import combinations

from msgspec.structs import replace

from baluarte.app.settings import open_settings
from baluarte_rules.campaign import DISTANCE_SCALE, STAGES, start

PANELS = ("Counters", "WavePanel", "Controls/Buttons", "SummonBar/Frame")


def unreachable(screen):
    leads_to = {each.path: each.neighbours for each in screen.controls if each.neighbours}
    reached, frontier = set(), [screen.focused.path]
    while frontier:
        here = frontier.pop()
        if here not in reached:
            reached.add(here)
            frontier += leads_to.get(here, ())
    return [path.rpartition("/")[2] for path in leads_to.keys() - reached]


def overlap(one, other):
    return all(
        one[axis] < other[axis] + other[axis + 2] and other[axis] < one[axis] + one[axis + 2]
        for axis in (0, 1)
    )


def layout_faults(screen):
    panels = [screen[name] for name in PANELS]
    faults = [(a.name, b.name) for a, b in combinations(panels, 2) if overlap(a.box, b.box)]
    for panel in panels:
        x, y, width, height = panel.box
        if min(x, y) < 0 or x + width > screen.size[0] or y + height > screen.size[1]:
            faults.append((panel.name, "the window's edge"))
        for site in screen.controls:
            is_site = re.fullmatch(r"(Plot|Circle)\d+", site.name)
            if is_site and overlap(panel.box, [*site.centre, 1, 1]):
                faults.append((panel.name, site.name))
    return faults


def test_every_stage_is_laid_out_for_every_window(start_game, baluarte_home):
    store = open_settings(baluarte_home)
    store.update(lambda old: replace(old, language="es", interface_percent=120, hints=False))
    game, faults = start_game(), {}
    for stage in (each.replace("-", "_") for each in STAGES):
        game.look(go=f"campaign/stages/{stage}")
        game.wait_for_scene(stage)
        for size in ((1260, 540), (720, 540), (864, 540), (960, 540)):
            game.look(size=size)
            screen = game.look(neighbours=True)
            assert screen.size == list(size)
            faults[stage, size] = layout_faults(screen) + unreachable(screen)
    assert {where: found for where, found in faults.items() if found} == {}


def test_the_tallest_enemy_clears_the_hud_on_a_high_road(start_game):
    match, pixels = start("ice-2", seed=1), 15 / DISTANCE_SCALE / 2
    screen = start_game("ice-2").wait_for("WavePanel")
    field_top = screen["Sites"].box[1]
    road = [(x * pixels, field_top + y * pixels) for t in match.tracks for x, y in t.points[::100]]
    # In this half-size window a heavy's health bar is up to 64 px above the middle of its road.
    figures = [[x, y - 63, 1, 80] for x, y in road]
    assert not [name for name in PANELS for box in figures if overlap(screen[name].box, box)]
