"""The list of packs, with a switch for each and the way to its stages."""

from functools import partial
from pathlib import Path

from baluarte.app import files, pack_list, packs
from baluarte.app.campaign import progress
from baluarte.nodes.campaign import wording
from baluarte.nodes.campaign.menus.briefing import Briefing
from baluarte.nodes.common import controls, pack_files
from baluarte.nodes.common.dialog import Dialog
from baluarte.nodes.common.lookup import child, children, clear, file_name, find, icon, spawn
from baluarte.nodes.common.modal import Modal
from baluarte.nodes.common.text import tr
from baluarte.nodes.shell.game import game
from godot import OS, Button, Control, Label, TextureRect, exposed

_MOST_MISTAKES = 200  # `baluarte check` lists them all.


@exposed
class PacksPage(Modal):
    _rows = child(Control, "%Rows")
    _empty = child(Control, "%Empty")
    _back = child(Button, "%Back")
    _folder = child(Button, "%Folder")
    _look_again = child(Button, "%LookAgain")

    def _ready(self) -> None:
        super()._ready()
        self._back.pressed.connect(self.close)
        self._folder.pressed.connect(self._open_folder)
        self._look_again.pressed.connect(game().load_packs)
        game().packs_changed.connect(self._list)
        game().load_packs()

    def first_control(self) -> Control:
        return next(iter(self._stage_buttons), self._back)

    def _list(self) -> None:
        clear(self._rows)
        self._switches: dict[Path, Button] = {}
        self._stage_buttons: list[Button] = []
        paths = {path.resolve(): path for path in packs.installed(files.home())}
        paths |= {path.resolve(): path for path in game().launch.pack}
        loaded = packs.Loaded(game().ruleset, game().broken_packs)
        found = pack_list.listing(list(paths.values()), loaded, pack_files.undecodable)
        for listed in sorted(found, key=lambda each: bool(each.problems)):
            self._add_row(listed)
        self._empty.visible = not paths
        if self.get_viewport().gui_get_focus_owner() is None:
            self._focus_first()

    def _add_row(self, listed: pack_list.Listed) -> None:
        row, pack = spawn("campaign/menus/pack_row", Control, self._rows), listed.pack
        row.name = f"Pack{self._rows.get_child_count()}"
        author = tr("packs.by", author=pack.author) if pack and pack.author else ""
        heading = (pack.name if pack else "", author, listed.path.name)
        find(row, Label, "%Name").text = " · ".join(dict.fromkeys(filter(None, heading)))
        _show(find(row, Label, "%About"), pack.about if pack else "")
        is_given = listed.path in game().launch.pack
        notes = {
            "packs.broken": bool(listed.problems),
            "packs.changes_game": listed.changes_game,
            "packs.from_command": is_given and listed.is_on,
        }
        _show(find(row, Label, "%Note"), " ".join(tr(key) for key in notes if notes[key]))
        mistakes = find(row, Control, "%Mistakes")
        for problem in listed.problems[:_MOST_MISTAKES]:
            spawn("campaign/menus/pack_mistake", Label, mistakes).text = f"• {problem}"
        if len(listed.problems) > _MOST_MISTAKES:
            more = tr("packs.more_mistakes", count=len(listed.problems) - _MOST_MISTAKES)
            spawn("campaign/menus/pack_mistake", Label, mistakes).text = more
        switch = self._switches[listed.path] = find(row, Button, "%Switch")
        switch.set_pressed_no_signal(listed.is_on)
        switch.disabled = bool(listed.problems) or is_given
        switch.toggled.connect(partial(self._switch, listed.path))
        ruleset = game().ruleset
        for stage in ruleset.stages:
            if pack is not None and ruleset.pack_of(stage) is pack:
                self._add_stage(stage, find(row, Control, "%Stages"))

    def _add_stage(self, stage: str, parent: Control) -> None:
        entry, profile = spawn("campaign/menus/pack_stage", Control, parent), game().profile
        entry.name = file_name(stage)
        button = find(entry, Button, "%Open")
        button.text = wording.stage_name(stage)
        button.pressed.connect(partial(self._open_stage, stage))
        if not progress.is_open(profile, stage, ruleset=game().ruleset):
            button.icon, button.theme_type_variation = icon("lock"), ""
        for place, star in enumerate(children(find(entry, Control, "%Stars"), TextureRect)):
            star.texture = icon("star" if place < profile.stars(stage) else "star_empty")
        self._stage_buttons.append(button)

    def _open_stage(self, stage: str) -> None:
        before = progress.stage_before(stage, game().ruleset)
        if before and not game().profile.has_won(before):
            locked = tr("map.locked", stage=wording.stage_name(before))
            Dialog.tell(self, wording.stage_name(stage), locked)
        else:
            self._shade.hide()
            Briefing.open(self.get_parent(), stage).closed.connect(self._come_back)

    def _come_back(self) -> None:
        self._shade.show()
        self._focus_first()

    def _switch(self, path: Path, is_on: bool) -> None:
        game().switch_pack(path, is_on)
        if path in self._switches:
            controls.focus(self._switches[path])

    def _open_folder(self) -> None:
        folder = packs.folder(files.home())
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            Dialog.tell(self, "trouble.title", f"{error.strerror}\n{folder}")
        else:
            OS.shell_open(folder.as_uri())


def _show(label: Label, text: str) -> None:
    label.text, label.visible = text, bool(text)
