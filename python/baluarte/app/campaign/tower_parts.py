"""What each tower form needs besides its figures. docs/extending.md says how to make each part."""

from collections.abc import Iterator
from pathlib import Path

from baluarte.app.launch import LANGUAGES
from baluarte_rules import ContentError, Problem, campaign

_TREE = "scenes/menus/parts/evolution_tree.tscn"


def missing_parts(project: Path) -> list[Problem]:
    """The game would meet each only once that tower is offered, built or looked up."""
    try:
        forms = campaign.forms()
    except ContentError:
        return []  # The data's own check reports this.
    return [problem for form in forms for problem in _missing_for(form, project)]


def _missing_for(form: str, project: Path) -> Iterator[Problem]:
    name = form.replace("-", "_")
    for path, part in (
        (f"scenes/campaign/towers/{name}.tscn", "scene"),
        (f"scenes/campaign/shots/{name}.tscn", "shot"),
        (f"assets/art/towers/icon_{name}.svg", "icon"),
        (f"assets/audio/shot_{name}.ogg", "sound"),
    ):
        if not (project / path).is_file():
            yield Problem(path, "", f"is missing: it is the {part} of the tower {form!r}")
    for language in LANGUAGES:
        folder = f"assets/text/{language}"
        texts = "".join(map(_text_of, (project / folder).glob("*.po")))
        for key in (f"form.{form}.name", f"form.{form}.flavour"):
            if f'msgid "{key}"' not in texts:
                yield Problem(f"{folder}/campaign_names.po", key, "is missing")
    panel = form.title().replace("-", "")
    if f'[node name="{panel}" ' not in _text_of(project / _TREE):
        yield Problem(_TREE, panel, f"is missing: it is the codex's panel for the tower {form!r}")


def _text_of(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace") if path.is_file() else ""
