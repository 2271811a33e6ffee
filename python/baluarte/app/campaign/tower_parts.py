"""What each tower form needs besides its figures. docs/extending.md says how to make each part."""

from collections.abc import Iterator
from pathlib import Path

from baluarte.app.launch import LANGUAGES
from baluarte_rules import ContentError, Problem, campaign

STAND_IN_PICTURE = "icons/stand_in"

_NOT_A_TOWER = "scaffold"  # It shares their folders.


def models(form: campaign.Form) -> list[str]:
    """The towers whose scene, shot and sound it may have, best first. The last always exists."""
    most_alike = "b" if form.splash_radius else "base-evo"
    names = form.id, form.look, _line_like(form), most_alike
    return [each for each in names if each and each != _NOT_A_TOWER]


def _line_like(form: campaign.Form) -> str | None:
    if has_guards(form):
        return "guard-post"
    if form.attack and form.attack.conduit:
        return "conduit"
    return "tar-pot" if form.inflicts and form.inflicts.tar else None


def has_guards(form: campaign.Form) -> bool:
    return bool(form.attack and form.attack.guards)


def icon_paths(form: campaign.Form) -> tuple[str, ...]:
    """Under assets/art/, best first."""
    return *(f"towers/icon_{each}" for each in (form.id, form.look) if each), STAND_IN_PICTURE


def missing_parts(project: Path) -> list[Problem]:
    """Of the game's own towers. A battle would show a stand-in for each."""
    try:
        forms = campaign.forms(talents=campaign.talent_kinds())
    except ContentError:
        return []  # The data's own check reports this.
    return [problem for form in forms.values() for problem in _missing_for(form, project)]


def _missing_for(form: campaign.Form, project: Path) -> Iterator[Problem]:
    names = [each.replace("-", "_") for each in (form.id, form.look) if each]
    for pattern, part in (
        ("scenes/campaign/towers/{}.tscn", "scene"),
        ("assets/art/guards/{}.svg", "guard")
        if has_guards(form)
        else ("scenes/campaign/shots/{}.tscn", "shot"),
        ("assets/art/towers/icon_{}.svg", "icon"),
        ("assets/audio/shot_{}.ogg", "sound"),
    ):
        if not any((project / pattern.format(name)).is_file() for name in names):
            cause = f"is missing: it is the {part} of the tower {form.id!r}"
            yield Problem(pattern.format(names[0]), "", cause)
    for language in LANGUAGES:
        folder = f"assets/text/{language}"
        texts = "".join(map(_text_of, (project / folder).glob("*.po")))
        for key in (f"form.{form.id}.name", f"form.{form.id}.flavour"):
            if f'msgid "{key}"' not in texts:
                yield Problem(f"{folder}/campaign_names.po", key, "is missing")


def _text_of(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace") if path.is_file() else ""
