"""Python scripts in the real editor."""

from tests.editor_plugin import edit
from tests.engine_log import assert_clean


def test_exports_show_in_the_inspector_and_are_saved(engine, project):
    body = """
        assert exports(root) == ["speed", "title", "home", "bag", "colours", "friend", "health"]
        assert root.get("log") is None, "a script that is no tool must not run here"
        EditorInterface.inspect_object(root)
        yield from range(5)
        rows = EditorInterface.get_inspector().find_children("*", "EditorProperty", True, False)
        assert {"speed", "colours"} <= {row.get_edited_property() for row in rows}
        root.set("speed", 9.0)
        EditorInterface.save_scene_as("res://walker.tscn", False)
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


def test_a_changed_script_reloads(engine, project):
    body = """
        import os, time
        WALKER = Path(ProjectSettings.globalize_path("res://python/samples/walker.py"))
        WALKER.write_text(WALKER.read_text() + "\\n    age = export(int)\\n")
        os.utime(WALKER, (time.time() + 5,) * 2)
        EditorInterface.get_resource_filesystem().scan_sources()
        for _ in range(300):
            if "age" not in exports(root):
                yield
        assert "age" in exports(root) and root.get("speed") == 7.5
    """
    assert_clean(edit(engine, project, body))


def test_the_script_editor_saves_a_script_and_keeps_its_spaces(engine, project):
    walker = project / "python/samples/walker.py"
    before = walker.read_text()
    body = """
        EditorInterface.edit_script(root.get_script())
        yield from range(10)
        text = EditorInterface.get_script_editor().get_current_editor().get_base_editor()
        text.insert_text("# edited\\n", 0, 0)
        yield from range(5)
        EditorInterface.save_all_scenes()
    """
    assert_clean(edit(engine, project, body))
    assert walker.read_text() == "# edited\n" + before
