"""Has every text written again when a key's name changes, by rebinding or with the layout."""

from baluarte.nodes.common import bindings, controls
from baluarte.nodes.shell.game import game
from godot import Timer, exposed


@exposed
class KeyNameWatch(Timer):
    """A timer, since the engine does not announce a change of layout."""

    def _ready(self) -> None:
        self._names = _key_names()
        self.timeout.connect(self._look)
        game().settings_changed.connect(self._look)

    def _look(self) -> None:
        before, self._names = self._names, _key_names()
        if before != self._names:
            self.get_window().propagate_notification(self.NOTIFICATION_TRANSLATION_CHANGED)


def _key_names() -> list[object]:
    """Whatever the names are made from, which is cheaper to compare than they are."""
    settings = game().settings
    keys = {
        *bindings.default_keys().values(),
        *filter(bindings.is_bindable, settings.keys.values()),
    }
    return [settings.keys, settings.buttons, *map(controls.key_label, sorted(keys - {0}))]
