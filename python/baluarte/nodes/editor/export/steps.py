"""What happens during an export: pictures shrink, or the dialog's user is told what to run."""

from typing import Any

from baluarte.nodes.editor.export import pictures
from godot import OS, TYPE_BOOL, EditorExportPlatform, EditorExportPlugin, exposed

_FOR_BUILD = "--for-build"
_SHRINK = "--shrink"
_OPTION = "baluarte/needs_python"
_WHY_NOT = (
    "A build made here would not start, because the editor cannot bundle Python. "
    "Run `python3 run.py export linux` or `python3 run.py export windows` instead."
)


@exposed(tool=True)
class ExportSteps(EditorExportPlugin):
    def _get_name(self) -> str:
        return "Baluarte"

    def _supports_platform(self, _platform: EditorExportPlatform) -> bool:
        return True

    def _get_export_options(self, _platform: EditorExportPlatform) -> list[dict[str, Any]]:
        # The dialog shows a plugin's warnings only for its options, so there is a hidden one.
        option = {"name": _OPTION, "type": TYPE_BOOL, "usage": 0}
        return [{"option": option, "default_value": True}]

    def _get_export_option_warning(self, _platform: EditorExportPlatform, option: str) -> str:
        return _WHY_NOT if option == _OPTION and not _is_for_build() else ""

    def _export_begin(self, _features: Any, _debug: bool, _path: str, _flags: int) -> None:
        if not _is_for_build():
            kind = EditorExportPlatform.EXPORT_MESSAGE_ERROR
            self.get_export_platform().add_message(kind, "Baluarte", _WHY_NOT)

    def _export_file(self, path: str, kind: str, _features: Any) -> None:
        wanted = kind == "CompressedTexture2D" and _SHRINK in OS.get_cmdline_user_args()
        if wanted and (files := pictures.shrunk(path)):
            for name, content in files.items():
                self.add_file(name, content, False)
            self.skip()


def _is_for_build() -> bool:
    return _FOR_BUILD in OS.get_cmdline_user_args()
