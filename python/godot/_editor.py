"""The editor plugin that gives scripts their colours and icon, and keeps their indentation."""

import re
from typing import Any

from godot._classes import engine_class, singleton
from godot._extension import Extension
from godot._ffi import gd
from godot._highlighter import PythonHighlighter
from godot._script import PythonScript
from godot._strings import put_name

_CONNECT_DEFERRED = 1
_INDENT = 4
_FIRST_BLOCK = re.compile(r"^(?:class|def) .*:.*\n\s*?^([ \t])", re.MULTILINE)
_ICON = """<svg xmlns="http://www.w3.org/2000/svg" width="16" height="16">
<path d="M2 13.5h8.5a2.75 2.75 0 0 0 0-5.5h-5a2.5 2.5 0 0 1 0-5h5" fill="none"
 stroke="#5aa7e8" stroke-width="2.6" stroke-linecap="round"/>
<ellipse cx="11.5" cy="3" rx="3" ry="2.3" fill="#f5c842"/>
<circle cx="12.2" cy="2.5" r="0.7" fill="#222"/></svg>"""


class PythonEditorPlugin(Extension):
    engine_base = "EditorPlugin"

    def _enter_tree(self) -> None:
        editor = singleton("EditorInterface")
        self._highlighter = PythonHighlighter.create()
        editor.get_script_editor().register_syntax_highlighter(self._highlighter)
        for changed, react in self._reactions():
            changed.connect(react, _CONNECT_DEFERRED)
        _add_icon()

    def _exit_tree(self) -> None:
        for changed, react in self._reactions():
            changed.disconnect(react)
        script_editor = singleton("EditorInterface").get_script_editor()
        script_editor.unregister_syntax_highlighter(self._highlighter)
        del self._highlighter

    @staticmethod
    def _reactions() -> list[tuple[Any, Any]]:
        editor = singleton("EditorInterface")
        return [
            (editor.get_script_editor().editor_script_changed, _keep_indentation),
            (editor.get_editor_settings().settings_changed, _keep_indentation),
            (editor.get_base_control().theme_changed, _add_icon),
        ]


def _keep_indentation(*_script: Any) -> None:
    """Sets each open script to indent as its file does, whatever the editor's setting.

    Saving converts all lines to that setting, except a docstring's. Python refuses the mixture.
    """
    script_editor = singleton("EditorInterface").get_script_editor()
    tabs = script_editor.get_open_script_editors()
    script_tabs = [each for each in tabs if each.is_class("ScriptTextEditor")]
    for script, tab in zip(script_editor.get_open_scripts(), script_tabs, strict=False):
        if PythonScript.behind(script) is not None:
            text = tab.get_base_editor()
            block = _FIRST_BLOCK.search(text.text)
            text.indent_use_spaces = block is None or block[1] == " "
            text.indent_size = _INDENT


def _add_icon() -> None:
    editor = singleton("EditorInterface")
    theme = editor.get_editor_theme()
    if not theme.has_icon(PythonScript.__name__, "EditorIcons"):
        icon = engine_class("DPITexture").create_from_string(_ICON, editor.get_editor_scale())
        # Telling every control of the editor about it would take seconds.
        theme.set_block_signals(True)
        theme.set_icon(PythonScript.__name__, "EditorIcons", icon)
        theme.set_block_signals(False)


def register() -> None:
    PythonHighlighter.register()
    PythonEditorPlugin.register()
    gd.editor_add_plugin(put_name(PythonEditorPlugin.__name__))


def unregister() -> None:
    gd.editor_remove_plugin(put_name(PythonEditorPlugin.__name__))
    PythonEditorPlugin.unregister()
    PythonHighlighter.unregister()
