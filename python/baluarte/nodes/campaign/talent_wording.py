"""A talent's name, icon and effect, with the figures that its data has."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import asdict

from baluarte.nodes.campaign import wording
from baluarte.nodes.common.lookup import art
from baluarte.nodes.common.text import as_typed, has_text, tr
from baluarte_rules.campaign import Attacks, Statuses, Talent
from godot import Texture2D


def name(talent: str) -> str:
    key = f"talent.{talent}.name"
    return tr(key) if has_text(key) else as_typed(talent)


def icon(talent: str) -> Texture2D:
    return art(f"talents/{talent}", "icons/star")


def text(talent: Talent) -> str:
    """`talent.ID.text`, whose blanks are the names of the talent's fields, however deep.

    Those of an attack or a status have its name in front: `{chain_jumps}`, `{tar_ticks}` ("6 s").
    Beside each `{X_percent}` is `{X_change}`, its distance from 100.
    """
    key = f"talent.{talent.id}.text"
    return tr(key, **dict(_blanks(talent))) if has_text(key) else ""


def _blanks(part: Struct, prefix: str = "") -> Iterator[tuple[str, object]]:
    for field, value in asdict(part).items():
        if isinstance(value, Struct):
            yield from _blanks(value, f"{field}_" if isinstance(part, Attacks | Statuses) else "")
        elif value is not None:
            yield prefix + field, _shown(field, value)
            if field.endswith("_percent"):
                yield f"{prefix}{field.removesuffix('percent')}change", abs(value - 100)


def _shown(field: str, value: object) -> object:
    if field in ("form", "summon"):
        return tr(f"{field}.{value}.name")
    if not isinstance(value, int):
        return value
    if field.endswith("ticks"):
        return wording.seconds(value)
    if field in ("radius", "reach"):
        return wording.distance(value)
    return wording.points(value) if field in ("damage", "most_damage") else value
