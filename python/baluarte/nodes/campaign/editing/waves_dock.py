"""Edits a stage's waves, and plays the stage."""

from collections import Counter
from collections.abc import Callable
from typing import Any

from baluarte.app.campaign.editing.items import Item, Section
from baluarte.app.campaign.editing.toml_edits import value_at
from baluarte.nodes.campaign.editing.bots_bar import BotsBar
from baluarte.nodes.campaign.editing.edits import Edits
from baluarte.nodes.campaign.editing.figures_form import FiguresForm
from baluarte.nodes.campaign.editing.wave_timeline import WaveTimeline
from baluarte.nodes.campaign.editing.widgets import added, button, label, offer, scaled
from baluarte_rules import ContentError
from baluarte_rules.campaign import DIFFICULTIES
from baluarte_rules.campaign.schemas import WaveEntry
from baluarte_rules.kernel.content import convert_content
from godot import (
    EditorDock,
    HBoxContainer,
    HFlowContainer,
    OptionButton,
    ScrollContainer,
    VBoxContainer,
    Vector2,
    exposed,
)


@exposed(tool=True)
class WavesDock(EditorDock):
    def __init__(self, edits: Edits, play_with: Callable[[list[str]], None]) -> None:
        self.name = self.title = "Waves"
        self.default_slot = self.DOCK_SLOT_BOTTOM
        self.available_layouts = self.DOCK_LAYOUT_HORIZONTAL | self.DOCK_LAYOUT_FLOATING
        self._edits, self._play_with = edits, play_with
        self._stage: Item | None = None
        self._list, self._waves = "waves", list[dict[str, Any]]()
        """The key of the waves that are shown, and those waves as the file has them."""
        self._wave = self._group = 0
        rows = added(self, VBoxContainer())
        self._message = label(rows, "Open a stage to see its waves.", wraps=True)
        self._body = added(rows, VBoxContainer(), fills=True)
        self._body.hide()
        self._build_tools(added(self._body, HFlowContainer()))
        self._bots = added(self._body, BotsBar())
        self._bots.shown.connect(self._refresh)
        columns = added(self._body, HBoxContainer(), fills=True)
        left, right = (
            added(columns, ScrollContainer(), fills=True),
            added(columns, ScrollContainer()),
        )
        left.horizontal_scroll_mode = right.horizontal_scroll_mode = left.SCROLL_MODE_DISABLED
        right.custom_minimum_size = Vector2(scaled(300), scaled(215))
        self._timeline = added(left, WaveTimeline(), fills=True)
        self._timeline.picked.connect(self._pick)
        self._timeline.moved.connect(
            lambda key, value: self._put(value, "groups", self._group, key)
        )
        self._form = added(right, FiguresForm(edits), fills=True)
        self.visibility_changed.connect(self._refresh)
        edits.changed.connect(self._refresh)
        edits.written.connect(self._bots.forget)

    def _build_tools(self, bar: HFlowContainer) -> None:
        self._name = label(bar)
        self._name.theme_type_variation = "HeaderSmall"
        self._level = offer(added(bar, OptionButton()), map(str.title, DIFFICULTIES), 1)
        self._level.item_selected.connect(self._change_level)
        button(bar, "Wave", "Add", self._add_wave, "Adds a copy of this wave at the end.")
        button(bar, "Group", "Add", self._add_group, "Adds a group to this wave.")
        self._removers = (
            button(bar, "Wave", "Remove", lambda: self._put(None), "Removes this wave."),
            button(bar, "Group", "Remove", self._remove_group, "Removes this group."),
        )
        button(bar, "Bots play", "AutoPlay", self._try, "Shows how three bots fare on this stage.")
        button(bar, "Play", "Play", self._play, "Plays this stage.")

    def show_stage(self, stage: Item) -> None:
        if stage != self._stage:
            self._stage, self._wave, self._group = stage, 0, 0
            self._bots.forget()
        self._refresh()

    @property
    def _difficulty(self) -> str:
        return DIFFICULTIES[self._level.selected]

    def _refresh(self) -> None:
        if (stage := self._stage) is None or not self.is_visible_in_tree():
            return
        try:
            values = stage.source.values(stage.file)
            has_own = self._difficulty == "heroic" and value_at(values, ("heroic_waves",))
            self._list = "heroic_waves" if has_own else "waves"
            self._waves = value_at(values, (self._list,)) or []
            waves = convert_content(stage.file, self._waves, tuple[WaveEntry, ...])
            trouble = (
                "" if waves else f"{stage.id} has no waves. Use New stage in the Content dock."
            )
        except ContentError as error:
            trouble = str(error)
        self._message.text, self._message.visible, self._body.visible = (
            trouble,
            bool(trouble),
            not trouble,
        )
        if trouble:
            return
        self._name.text = stage.id
        self._wave = min(self._wave, len(waves) - 1)
        groups = waves[self._wave].groups
        self._group = min(self._group, len(groups) - 1)
        for remover, entries in zip(self._removers, (waves, groups), strict=True):
            remover.disabled = len(entries) == 1
        leaks = Counter[int]()
        for leak in self._bots.result.leaks if self._bots.result else ():
            leaks[leak.wave - 1] += leak.count
        notes = {wave: f"{count} got through" for wave, count in leaks.items()}
        self._timeline.present(waves, (self._wave, self._group), notes)
        key = self._list, self._wave
        # The last wave's rest is the same in every stage.
        without = ("groups", "rest_seconds") if self._wave == len(waves) - 1 else ("groups",)
        group = Section(f"Group {self._group + 1}", stage.file, (*key, "groups", self._group))
        self._form.present(
            stage, [group, Section(f"Wave {self._wave + 1}", stage.file, key, (), without)]
        )

    def _pick(self, wave: int, group: int) -> None:
        self._wave, self._group = wave, group
        self._refresh()

    def _change_level(self, _place: int) -> None:
        self._bots.forget()
        self._refresh()

    def _put(self, value: object, *key: str | int) -> None:
        """At `key` within the picked wave."""
        if isinstance(value, float) and value.is_integer():
            value = int(value)
        if stage := self._stage:
            self._edits.set_value(stage.source, stage.file, (self._list, self._wave, *key), value)

    def _add_wave(self) -> None:
        copied, self._wave, self._group = self._waves[self._wave], len(self._waves), 0
        self._put(copied)

    def _add_group(self) -> None:
        groups = value_at(self._waves, (self._wave, "groups"))
        copied = {key.lower(): value for key, value in groups[self._group].items()}
        start = round(copied.get("at", 0) + copied["count"] * copied["spacing"]) + 1
        self._group = len(groups)
        self._put(copied | {"at": start}, "groups", self._group)

    def _remove_group(self) -> None:
        self._put(None, "groups", self._group)

    def _try(self) -> None:
        if self._stage:
            self._bots.start(self._stage, self._difficulty)

    def _play(self) -> None:
        if (stage := self._stage) is None:
            return
        options = [stage.id, "--difficulty", self._difficulty]
        options += ["--pack", str(stage.source.pack)] if stage.source.pack else []
        self._play_with(options)
