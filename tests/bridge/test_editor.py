"""Python scripts in the real editor."""

import pytest

from tests.editor_plugin import edit
from tests.engine_log import assert_clean


def test_exports_show_in_the_inspector_are_saved_and_follow_a_changed_script(engine, project):
    body = """
        assert exports(root) == ["speed", "title", "home", "bag", "colours", "friend", "health"]
        assert root.get("log") is None, "a script that is no tool must not run here"
        EditorInterface.inspect_object(root)
        yield from range(5)
        rows = EditorInterface.get_inspector().find_children("*", "EditorProperty", True, False)
        assert {"speed", "colours"} <= {row.get_edited_property() for row in rows}
        root.set("speed", 9.0)
        EditorInterface.save_scene_as("res://walker.tscn", False)

        import os, time
        WALKER = Path(ProjectSettings.globalize_path("res://python/samples/walker.py"))
        WALKER.write_text(WALKER.read_text() + "\\n    age = export(int)\\n")
        os.utime(WALKER, (time.time() + 5,) * 2)
        EditorInterface.get_resource_filesystem().scan_sources()
        for _ in range(300):
            if "age" not in exports(root):
                yield
        assert "age" in exports(root) and root.get("speed") == 9.0
    """
    assert_clean(edit(engine, project, body))
    saved = (project / "walker.tscn").read_text(encoding="utf-8")
    assert "speed = 9.0" in saved and 'title = "Ñandú"' in saved and "walker.py" in saved
    assert "home =" not in saved


BROKEN = {
    "syntax": ("x = 1\ndef broken(:\n", "SyntaxError", 2),
    "missing_import": ("\n\nimport no_such_module\n", "No module named 'no_such_module'", 3),
    "no_class": ("x = 1\n", "must have one @exposed class", 1),
    "exits": ("import sys\nsys.exit(3)\n", "tried to exit", 2),
}


def test_a_broken_script_is_reported_and_the_scene_keeps_its_values(engine, project):
    scene = (project / "walker.tscn").read_text(encoding="utf-8")
    for name, (source, _, _) in BROKEN.items():
        (project / f"python/{name}.py").write_text(source)
        (project / f"{name}.tscn").write_text(scene.replace("samples/walker", name), "utf-8")
    body = f"""
        for name in {list(BROKEN)}:
            EditorInterface.open_scene_from_path(f"res://{{name}}.tscn")
            yield from range(5)
            EditorInterface.save_scene_as(f"res://{{name}}_saved.tscn", False)
    """
    log = edit(engine, project, body)
    for name, (_, cause, line) in BROKEN.items():
        assert cause in log and f"res://python/{name}.py:{line})" in log
        saved = (project / f"{name}_saved.tscn").read_text(encoding="utf-8")
        assert f"{name}.py" in saved and "speed = 7.5" in saved and "health = 250" in saved


def test_the_editor_neither_runs_nor_blames_a_plain_module(engine, project):
    (project / "python/plain.py").write_text("print('RAN')")
    log = edit(engine, project, 'assert ResourceLoader.load("res://python/plain.py").source_code')
    assert_clean(log)
    assert "RAN" not in log


@pytest.mark.parametrize("indent", ["    ", "\t"])
def test_the_script_editor_colours_a_script_and_saves_it_as_indented(engine, project, indent):
    cook = project / "python/samples/cook.py"
    before = cook.read_text().replace("    ", indent)
    cook.write_text(before)
    body = """
        EditorInterface.edit_script(root.get_script())
        yield from range(10)
        text = EditorInterface.get_script_editor().get_current_editor().get_base_editor()
        text.insert_text("# edited\\n", 0, 0)
        yield from range(5)
        EditorInterface.save_all_scenes()
        yield from range(5)
        compile(text.text, "what the editor now shows", "exec")
        settings = EditorInterface.get_editor_settings()
        for words, kind in ("# edited", "comment"), ("Its doc", "string"), ("def ", "keyword"):
            line = next(n for n, each in enumerate(text.text.split("\\n")) if words in each)
            first, *_ = text.syntax_highlighter.get_line_syntax_highlighting(line).values()
            assert first["color"] == settings.get(f"text_editor/theme/highlighting/{kind}_color")
        assert text.has_theme_icon("PythonScript", "EditorIcons")
    """
    assert_clean(edit(engine, project, body, "cook.tscn"))
    assert cook.read_text() == "# edited\n" + before


def test_each_export_has_its_control_and_each_class_its_name(engine, project):
    for folder in ("north", "south"):
        (project / "python" / folder).mkdir()
        (project / "python" / folder / "gate.py").write_text(
            "from godot import exposed\nfrom samples import walker\n"
            "class Shared(walker.Walker): pass\n@exposed\nclass Gate(Shared): pass\n"
        )
    body = """
        EditorInterface.inspect_object(root)
        yield from range(5)
        rows = EditorInterface.get_inspector().find_children("*", "EditorProperty", True, False)
        rows = {row.get_edited_property(): row for row in rows}
        kinds = {"heat": "Enum", "tools": "Flags", "style": "TextEnum", "book": "Array"}
        assert all(rows[name].is_class(f"EditorProperty{kinds[name]}") for name in kinds)
        slider = rows["patience"].find_children("*", "Range", True, False)[0]
        assert (slider.max_value, slider.step) == (10, 0.5)
        picker = rows["favourite"].find_children("*", "EditorResourcePicker", True, False)[0]
        assert picker.base_type == "Recipe"
        assert rows["book"].find_children("*", "Button", True, False)[0].text.startswith(
            "Array[Recipe]"
        )
        recipe = Resource()
        recipe.set_script(ResourceLoader.load("res://python/samples/recipe.py"))
        recipe.set("servings", 9)
        root.set("favourite", recipe)
        EditorInterface.save_scene_as("res://cook.tscn", False)
        bases = {each["class"]: each["base"] for each in ProjectSettings.get_global_class_list()}
        assert bases["Walker"] == "Node2D" and bases["Recipe"] == "Resource"
        assert bases["RunnerUp"] == bases["Gate_north"] == bases["Gate_south"] == "Walker"
        assert "Counter" not in bases, "it would hide the autoload from GDScript"
    """
    assert_clean(edit(engine, project, body, "cook.tscn"))
    saved = (project / "cook.tscn").read_text(encoding="utf-8")
    assert "servings = 9" in saved and "steps" not in saved
