"""Turns a part of a data file into the rows of a form, by the rules' own schema for it."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Literal

from msgspec import NODEFAULT, inspect

from baluarte.app.campaign.editing.fixed import is_fixed
from baluarte.app.campaign.editing.items import Item, Section
from baluarte.app.campaign.editing.source import Source
from baluarte.app.campaign.editing.toml_edits import Key, value_at
from baluarte_rules import RulesError, campaign
from baluarte_rules.campaign.schemas import SCHEMAS
from baluarte_rules.kernel.content import written_fields, written_type

_LISTS = inspect.TupleType, inspect.VarTupleType
_GROUPS = inspect.StructType, inspect.DictType, *_LISTS
_MEMBERS = {2: ("x", "y"), 3: campaign.WEIGHTS}
_LOOKS = {
    "enemies": ("common/rigs", "campaign/enemies"),
    "forms": ("campaign/towers",),
    "summons": ("campaign/summons",),
    "devices": ("campaign/devices/*",),
    "theme": ("campaign/themes",),
    "landmark": ("campaign/scenery/landmarks",),
}
"""By a `look`'s table, or by key: the folders of scenes/ that hold its choices."""


@dataclass(frozen=True)
class Row:
    """A value, or the heading of a group of them. Rows are equal if their controls are alike."""

    key: Key
    label: str
    depth: int
    control: Literal["group", "number", "choice", "text", "flag", "unset"]
    value: Any = field(default=None, compare=False)
    """If `unset`, what it would start as."""
    limits: tuple[float, float, float] = (0, 0, 1)
    words: tuple[str, ...] = ()
    """The choices, or what may stand in place of the number."""
    is_fixed: bool = False
    removes: Key | None = None
    """What to take out of the file to be rid of it, if it can be done without."""
    additions: tuple[tuple[str, Key, Any], ...] = field(default=(), compare=False)
    """For a group, what can be added: a label, a key and a first value."""


def rows_of(item: Item, section: Section) -> list[Row]:
    """The first is the section's heading. Raises `ContentError` if its file is not TOML."""
    kind = inspect.type_info(SCHEMAS[section.file.partition("/")[0]])
    for part in section.key:
        kind = written_type(kind)[0]
        if isinstance(kind, inspect.StructType):
            kind = written_fields(kind)[str(part)].type
        else:
            assert isinstance(kind, inspect.DictType | inspect.VarTupleType)
            kind = kind.value_type if isinstance(kind, inspect.DictType) else kind.item_type
    return list(_Form(item, section).rows(_Member(kind), section.key, section.title, -1, None))


@dataclass(frozen=True)
class _Member:
    kind: inspect.Type
    is_optional: bool = False
    default: Any = None


class _Form:
    def __init__(self, item: Item, section: Section) -> None:
        self._source, self._section = item.source, section
        self._values = item.source.values(section.file)
        self._examples = Source(item.source.project).values(section.file)
        ruleset = item.source.ruleset()
        self._names = dict(ruleset._names(section.file))
        if item.kind == "stages":
            with suppress(RulesError):
                routes = campaign.baked_geometry(item.id, ruleset).routes
                self._names["routes"] = [route.name for route in routes]
            if not value_at(self._values, ("enemies_of",)) and item.id not in campaign.STAGES:
                self._names["enemies"] = self._names.get("named enemies", ())

    def rows(
        self, member: _Member, key: Key, label: str, depth: int, removes: Key | None
    ) -> Iterator[Row]:
        kind, value = written_type(member.kind)[0], value_at(self._values, key)
        weight = self._section.weight
        if weight is not None and isinstance(kind, inspect.TupleType):
            yield self._row(_Member(kind.item_types[weight]), (*key, weight), label, depth, None)
        elif not isinstance(kind, _GROUPS):
            yield self._row(member, key, label, depth, removes)
        else:
            additions, rows = [], list[Row]()
            members = self._members(kind, value)
            for step, inner in members.items():
                at, name = (*key, *step), _label(kind, step)
                is_there = value_at(self._values, at) is not None
                if depth < 0 and not self._is_wanted(step):
                    continue
                if is_there or _is_always_shown(kind, inner, depth):
                    # With its last member goes the group, unless it means something when empty.
                    is_last = is_there and len(value) == 1 and _is_set(kind) and member.is_optional
                    target = (key if is_last else at) if is_there and inner.is_optional else None
                    rows += self.rows(inner, at, name, depth + 1, target)
                else:
                    additions.append((name, at, self._first_value(inner, at)))
            yield Row(key, label, depth, "group", removes=removes, additions=tuple(additions))
            yield from rows

    def _members(self, kind: inspect.Type, value: Any) -> dict[Key, _Member]:
        """Those that it has, and those that it could have."""
        if isinstance(kind, inspect.StructType):
            return {
                tuple(name.split(".")): _member_for(name, each)
                for name, each in written_fields(kind).items()
            }
        if isinstance(kind, inspect.DictType):
            names = self._choices(kind.key_type, ()) or list(value or ())
            needs_all = isinstance(kind.key_type, inspect.LiteralType)
            return {(name,): _Member(kind.value_type, not needs_all, 0) for name in names}
        if isinstance(kind, inspect.TupleType):
            return {(place,): _Member(each) for place, each in enumerate(kind.item_types)}
        assert isinstance(kind, inspect.VarTupleType)
        count = len(value) if isinstance(value, list) else 0
        places = range(count + (count != kind.max_length))
        return {(n,): _Member(kind.item_type, count > (kind.min_length or 0)) for n in places}

    def _is_wanted(self, step: Key) -> bool:
        only = self._section.only
        return (not only or step[0] in only) and step[0] not in self._section.without

    def _row(self, member: _Member, key: Key, label: str, depth: int, removes: Key | None) -> Row:
        kind, value = written_type(member.kind)[0], value_at(self._values, key)
        value = member.default if value is None else value
        words, limits = self._choices(member.kind, key), (0.0, 0.0, 1.0)
        control: Any = (
            "choice" if words else "flag" if isinstance(kind, inspect.BoolType) else "text"
        )
        if number := _number(kind):
            step = number.multiple_of or (1 if isinstance(number, inspect.IntType) else 0.01)
            control, limits = "number", (number.ge or 0, number.le or 0, step)
        if value is None:
            control, value = "unset", self._first_value(member, key)
        fixed = not self._source.pack and is_fixed(self._section.file, key)
        removes = None if fixed else removes
        return Row(key, label, depth, control, value, limits, tuple(words), fixed, removes)

    def _choices(self, annotated: inspect.Type, key: Key) -> list[str]:
        kind, extra = written_type(annotated)
        for each in kind.types if isinstance(kind, inspect.UnionType) else (kind,):
            if isinstance(each, inspect.LiteralType):
                usual = (*campaign.WEIGHTS, *campaign.MAGICS, *campaign.DIFFICULTIES, *each.values)
                return sorted(map(str, each.values), key=usual.index)
        if "one_of" in extra:
            return list(self._names.get(extra["one_of"], ()))
        folders = _LOOKS.get(str(key[0] if key[-1] == "look" else key[-1]), ()) if key else ()
        scenes = self._source.project / "scenes"
        found = [path.stem for each in folders for path in sorted(scenes.glob(f"{each}/*.tscn"))]
        return [name.replace("_", "-") for name in found if name != "scaffold"]

    def _first_value(self, member: _Member, key: Key) -> Any:
        """A copy of its neighbour in a list, or of the game's first like it, or else the least."""
        kind = written_type(member.kind)[0]
        if isinstance(key[-1], int) and key[-1] and isinstance(kind, inspect.StructType):
            return value_at(self._values, (*key[:-1], key[-1] - 1))
        if "/" not in self._section.file and len(key) > 2:
            for entry in self._examples.get(str(key[0]), {}).values():
                if (example := value_at(entry, key[2:])) is not None:
                    return example
        if isinstance(kind, _GROUPS):
            members = self._members(kind, None)
            firsts = {
                step[0]: self._first_value(each, (*key, *step))
                for step, each in members.items()
                if not each.is_optional
            }
            return list(firsts.values()) if isinstance(kind, _LISTS) else firsts
        if number := _number(kind):
            return min(max(1, number.ge or 0), number.le or 1)
        return next(iter(self._choices(member.kind, key)), "unnamed")


def _member_for(name: str, each: inspect.Field) -> _Member:
    extra: Mapping[str, Any] = written_type(each.type)[1]
    default = extra.get("default", each.default)
    if default is NODEFAULT or not isinstance(default, int | float | str):
        default = None
    elif "convert" in extra and name.endswith("seconds") and not isinstance(default, str):
        default /= campaign.TICKS_PER_SECOND
    return _Member(each.type, "default" in extra or not each.required, default)


def _number(kind: inspect.Type) -> inspect.IntType | inspect.FloatType | None:
    kinds = kind.types if isinstance(kind, inspect.UnionType) else (kind,)
    return next((k for k in kinds if isinstance(k, inspect.IntType | inspect.FloatType)), None)


def _is_set(kind: inspect.Type) -> bool:
    """Whether it only holds things that may be chosen, as an enemy's traits do."""
    if isinstance(kind, inspect.StructType):
        inner = [written_type(each.type)[0] for each in kind.fields]
        return all(isinstance(each, inspect.StructType) for each in inner)
    return isinstance(kind, inspect.DictType | inspect.VarTupleType)


def _is_always_shown(holder: inspect.Type, member: _Member, depth: int) -> bool:
    if isinstance(holder, inspect.VarTupleType):
        return False
    kind = written_type(member.kind)[0]
    is_list = isinstance(kind, inspect.VarTupleType)
    return not isinstance(kind, _GROUPS) or (depth < 0 and _is_set(kind) and not is_list)


def _label(holder: inspect.Type, step: Key) -> str:
    name = step[-1]
    if isinstance(name, int) and isinstance(holder, inspect.TupleType):
        name = _MEMBERS[len(holder.item_types)][name]
    if isinstance(name, int):
        return f"Number {name + 1}"
    return name.replace("_", " ").capitalize().replace("Xp", "XP").replace(" xp", " XP")
