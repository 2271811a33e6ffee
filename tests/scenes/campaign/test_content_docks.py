"""The Content and Waves docks and the inspector's figures, in the real editor."""

import tomllib

from tests.editor_plugin import edit
from tests.engine_log import assert_clean

DATA = "python/baluarte_rules/campaign/data"
STEPS = """
    base = EditorInterface.get_base_control()

    def shown(kind, wanted):
        found = base.find_children("*", kind, True, False)
        return [each for each in found if each.is_visible_in_tree() and wanted(each)]

    def press(text):
        shown("Button", lambda each: each.text == text)[0].pressed.emit()
        yield from range(10)

    def field(row, kind):
        return shown(kind, lambda each: each.get_parent().get_parent().name == row)[0]

    def create(noun, name):
        yield from press(f"New {noun}")
        (dialog,) = dock.find_children("*", "Window", False, False)
        dialog.gui_get_focus_owner().text = name
        dialog.hide()
        dialog.confirmed.emit()
        yield from range(20)

    dock = base.find_child("Content", True, False)
    dock.make_visible()
    yield from range(5)
    yield from create("enemy", "Marsh Rat")
    for row, value in ("Health", 320), ("Attack", 9):
        slider = field(row, "EditorSpinSlider")
        slider.grabbed.emit()  # These two are what a click on it sends.
        slider.value_focus_entered.emit()
        slider.value = value
        yield from range(3)
    history = EditorInterface.get_editor_undo_redo()
    history.get_history_undo_redo(history.GLOBAL_HISTORY).undo()

    yield from create("stage", "Rat Ford")
    choice = field("Enemy", "OptionButton")
    choice.item_selected.emit(choice.item_count - 1)
    yield from press("Bots play")
    while shown("Label", lambda each: each.text == "The bots are playing..."):
        yield
    assert len(shown("Button", lambda each: "got through" in each.text)) == 3
"""


def test_a_new_enemy_is_edited_put_in_a_new_stage_and_played_by_the_bots(engine, project_copy):
    plugin = "python/baluarte/nodes/campaign/editing"
    assert_clean(edit(engine, project_copy, STEPS, "scenes/main.tscn", beside=[plugin]))
    enemies, stage = (
        tomllib.loads((project_copy / DATA / name).read_text(encoding="utf-8"))
        for name in ("enemies.toml", "stages/rat-ford.toml")
    )
    rat = enemies["enemies"]["marsh-rat"]
    assert (rat["health"], rat["attack"]) == (320, 3)
    assert stage["waves"][0]["groups"][0]["enemy"] == "marsh-rat"
