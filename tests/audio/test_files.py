"""Measures of the committed Ogg files, and their agreement with the sources."""

import ast
import re
from functools import cache
from pathlib import Path

import numpy as np
import pytest

from baluarte.toolchain.audio import library, measures, notation, recipe, samples, score
from baluarte.toolchain.audio.layers import Notes

CHECKOUT = Path(__file__).parents[2]
RECIPES = library.recipes(CHECKOUT)
SCORES = library.scores(CHECKOUT)
WEIGHTS = ("light", "medium", "heavy")
FREQUENT = [name for name in RECIPES if re.match("shot_|hit_|hover|click|xp|death_light", name)]
SYNTHESISED = [
    name for name in RECIPES if not any(isinstance(each, Notes) for each in RECIPES[name].layers)
]


@cache
def sound(name):
    return samples.read(CHECKOUT / f"assets/audio/{name}.ogg")


@pytest.fixture(scope="module", params=SCORES)
def music(request):
    """A score and its samples, of which only one piece's are held at a time."""
    return SCORES[request.param], samples.read(CHECKOUT / f"assets/music/{request.param}.ogg")


def files(folder):
    return {path.stem for path in CHECKOUT.glob(f"assets/{folder}/*.ogg")}


def literals(node):
    if isinstance(node, ast.IfExp):
        return literals(node.body) + literals(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) and isinstance(node.value, str) else []


def names_given_to(function):
    """The literals in the game's `function(NAME)` and `partial(function, NAME)`."""
    found = set()
    for path in CHECKOUT.glob("python/baluarte/nodes/**/*.py"):
        source = path.read_text("utf-8")
        for node in ast.walk(ast.parse(source)) if function in source else ():
            terms = [node.func, *node.args] if isinstance(node, ast.Call) else []
            for index, term in enumerate(terms[:-1]):
                if ast.unparse(term) == function:
                    found.update(literals(terms[index + 1]))
    return found


@pytest.mark.parametrize(("function", "folder"), [("play", "audio"), ("music", "music")])
def test_every_sound_that_the_game_names_exists(function, folder):
    named = names_given_to(f"sound.{function}")
    assert named
    assert named <= files(folder)


def test_the_names_that_the_campaign_puts_together_exist():
    magics = ("wind", "frost", "fire", "lightning")
    names = {f"shot_{form}{evo}" for form in ("base", "a", "b") for evo in ("", "_evo")}
    names |= {f"{event}_{weight}" for event in ("death", "summon") for weight in WEIGHTS}
    names |= {f"{event}_{magic}" for event in ("cast", "burst") for magic in magics}
    assert names <= files("audio")
    assert {"forest", "desert", "ice"} <= files("music")


def test_every_source_has_its_file_and_every_file_its_source():
    assert files("audio") == set(RECIPES)
    assert files("music") == set(SCORES)


@pytest.mark.parametrize(("group", "folder"), [("Effects", "audio"), ("Music", "music")])
def test_every_player_in_the_scene_has_a_file_and_the_right_bus(group, folder):
    scene = "".join(file.read_text() for file in CHECKOUT.glob("scenes/**/sound*.tscn"))
    players = dict(
        re.findall(rf'\[node name="(\w+)"[^\]]* parent="{group}"[^\]]*\]([^\[]*)', scene)
    )
    assert set(players) - files(folder) == {"Default"}
    assert all(f'bus = &"{group}"' in properties for properties in players.values())


def test_all_the_sound_stays_small():
    sizes = [path.stat().st_size for path in CHECKOUT.glob("assets/*/*.ogg")]
    assert sum(sizes) < 1_000_000 * len(SCORES) + 20_000 * len(RECIPES)


@pytest.mark.parametrize("name", RECIPES)
def test_an_effect_is_prompt_unclipped_and_as_loud_as_its_recipe_says(name):
    effect = sound(name)
    assert measures.loudest_moment_lufs(effect) == pytest.approx(RECIPES[name].lufs, abs=1)
    assert measures.peak_db(effect) < -1
    assert np.abs(effect[[0, -1]]).max() < 0.01
    assert np.abs(effect[: samples.frames(0.05)]).max() > 0.01 * np.abs(effect).max()


@pytest.mark.parametrize("name", RECIPES)
def test_an_effect_carries_on_a_small_speaker(name):
    without_bass = samples.band(sound(name), 250, 12000)
    assert measures.loudest_moment_lufs(without_bass) > RECIPES[name].lufs - 6


@pytest.mark.parametrize("name", FREQUENT)
def test_a_frequent_effect_is_short_and_soft(name):
    assert len(sound(name)) < samples.frames(0.6)
    assert measures.loudest_moment_lufs(sound(name)) < -25


@pytest.mark.parametrize("name", SYNTHESISED)
def test_a_synthesised_effect_is_what_its_recipe_makes(name):
    fresh, stored = recipe.render(name, RECIPES[name]), sound(name)
    length = min(len(fresh), len(stored))
    assert np.corrcoef(fresh[:length], stored[:length])[0, 1] > 0.95


def test_a_piece_is_a_seamless_unclipped_loop_of_a_minute_or_more(music):
    written, piece = music
    assert len(piece) == samples.frames(written.seconds) >= samples.frames(60)
    assert measures.loudness_lufs(piece) == pytest.approx(written.lufs, abs=0.5)
    assert measures.peak_db(piece) < -1
    assert measures.seam_jump(piece) < 1
    moment = samples.frames(0.03)
    assert piece[:moment].std() / piece[-moment:].std() == pytest.approx(1.25, abs=0.75)


@pytest.mark.parametrize("name", SCORES)
def test_the_engine_loops_a_piece(name):
    assert "\nloop=true" in (CHECKOUT / f"assets/music/{name}.ogg.import").read_text()


def test_a_piece_swells_and_rests_without_vanishing(music):
    written, piece = music
    steps = np.cumsum([written.steps_in(each) for each in written.sections.values()])
    starts = [samples.frames(step * written.step_seconds) for step in steps[:-1]]
    levels = [measures.loudness_lufs(each) for each in np.split(piece @ (0.5, 0.5), starts)]
    assert 3 < max(levels) - min(levels) < 9


@pytest.mark.parametrize("name", SCORES)
def test_the_tunes_fit_their_scale_and_chords(name):
    scale = {notation.pitch_class(note) for note in SCORES[name].scale.split()}
    tune = [each for each in score.written(SCORES[name]) if each.is_tune]
    passing = [each for each in tune if not each.chord.holds(each.keys[0])]
    assert sum(each.steps for each in passing) < 0.2 * sum(each.steps for each in tune)
    assert [each for each in passing if each.keys[0] % 12 not in scale] == []
    held = [each for each in passing if each.steps >= 2]
    assert [e for e in held if e.chord.holds(e.keys[0] - 1) or e.chord.holds(e.keys[0] + 1)] == []


def test_the_file_sounds_the_notes_of_the_tunes(music):
    written, piece = music
    held = [each for each in score.written(written) if each.is_tune and each.steps >= 2]
    found, step = 0, written.step_seconds
    for note in held:
        heard = piece[samples.frames(note.step * step + 0.06) :][: samples.frames(2 * step)]
        mono = heard[::3].sum(axis=1)  # A third of the rate still holds the highest note.
        spectrum = np.abs(np.fft.rfft(mono * np.hanning(len(mono)), samples.RATE_HZ // 3))
        hz = 440 * 2 ** ((note.keys[0] + np.array([-1, 0, 1]) - 69) / 12)
        below, on, above = (spectrum[int(at * 0.99) : int(at * 1.01) + 1].max() for at in hz)
        found += on > max(below, above)
    assert found > 0.9 * len(held)
