"""Colours Python in the script editor, with the colours of the editor's theme."""

import builtins
import keyword
import re
from typing import Any

from godot._api import INDEX
from godot._classes import singleton
from godot._extension import Extension
from godot._language import CONTROL_FLOW

# Not `tokenize`, which gives up on the unfinished code that an editor mostly holds.
# Each group but `name` is named after its colour in the editor's settings.
_TOKEN = re.compile(
    r"""
      (?P<comment> \#.* )
    | (?P<string> (?i:\b[bfrtu]{1,2})? (?:
          (?P<triple>"{3}|'{3}) (?s:\\.|.)*? (?:(?P=triple)|\Z)
        | (?P<quote>["']) (?:\\(?s:.)|.)*? (?:(?P=quote)|$) ))
    | (?P<number> \b\d (?:[eE][-+]|[\w.])* )
    | (?P<user_type> (?<![^\n]) [ \t]* @[\w.]+ )
    | (?P<name> \w+ )
    | (?P<symbol> [^\w\s] )
    """,
    re.VERBOSE | re.MULTILINE,
)


def _colour_of_name(token: re.Match[str]) -> str:
    name, source = token[0], token.string
    is_called = source.startswith("(", token.end())
    if source.endswith(".", 0, token.start()):
        return "function" if is_called else "member_variable"
    if keyword.iskeyword(name) or name == "self":
        return "control_flow_keyword" if name in CONTROL_FLOW else "keyword"
    if name in INDEX["classes"]:
        return "engine_type"
    if name in INDEX["builtins"] or isinstance(getattr(builtins, name, None), type):
        return "base_type"
    if name[0].isupper() and not name.isupper():
        return "user_type"
    return "function" if is_called else "text"


def _colours_by_line(source: str) -> dict[int, dict[int, str]]:
    """For each line, the colour that begins at each column."""
    lines: dict[int, dict[int, str]] = {}
    line = counted = 0
    for token in _TOKEN.finditer(source):
        start = token.start()
        line += source.count("\n", counted, start)
        counted = start
        colour = _colour_of_name(token) if token["name"] else str(token.lastgroup)
        lines.setdefault(line, {})[start - source.rfind("\n", 0, start) - 1] = colour
        for later in range(token[0].count("\n")):
            lines[line + later + 1] = {0: colour}
    return lines


class PythonHighlighter(Extension):
    """The editor makes one for each open script."""

    engine_base = "EditorSyntaxHighlighter"

    def __init__(self) -> None:
        self._source = ""
        self._lines: dict[int, dict[int, str]] = {}

    def _get_name(self) -> str:
        return "Python"

    def _get_supported_languages(self) -> list[str]:
        return ["Python"]

    def _create(self) -> Any:
        return PythonHighlighter.create()

    def _get_line_syntax_highlighting(self, line: int) -> dict[int, Any]:
        source = self.handle.get_text_edit().text
        if source != self._source:
            self._source, self._lines = source, _colours_by_line(source)
        setting = singleton("EditorInterface").get_editor_settings().get_setting
        return {
            column: {"color": setting(f"text_editor/theme/highlighting/{colour}_color")}
            for column, colour in self._lines.get(line, {}).items()
        }
