"""Lists what programs may rely on. Run beside a release, it prints that release's fixture."""

import inspect
import json
import re
from importlib import import_module
from typing import Literal, get_args, get_origin

import typer

from baluarte.cli.main import _COMMANDS
from baluarte_rules import MODES

# The names of `godot` itself exist only inside the engine, where tests/bridge uses them.
PACKAGES = ["baluarte_rules", *(f"baluarte_rules.{mode.id}" for mode in MODES), "godot.generate"]


def surface():
    """By dotted name: `positional` parameters in order, `keywords`, `defaults` and `values`."""
    things = {
        f"{package}.{name}": getattr(import_module(package), name)
        for package in PACKAGES
        for name in import_module(package).__all__
    }
    found = {}
    for name, thing in things.items():
        found[name] = _described(thing)
        if _is_our_class(thing):
            for member in _members(thing):
                found[f"{name}.{member}"] = _described(getattr(thing, member, None))
    return found | {f"baluarte {name}": _command(name) for name in _COMMANDS}


def breaks(old, new):
    """Each way in which a program written against `old` could fail against `new`."""
    found = [f"{name} is gone" for name in old if name not in new]
    for name in old.keys() & new.keys():
        found += [f"{name}: {cause}" for cause in _changes(old[name], new[name])]
    return sorted(found)


def _changes(old, new):
    before, after = (each.get("positional", []) for each in (old, new))
    if after[: len(before)] != before:
        yield f"its parameters no longer begin with {', '.join(before)}"
    before, after = before + old.get("keywords", []), after + new.get("keywords", [])
    yield from (f"{name} is gone" for name in before if name not in after)
    defaults = new.get("defaults", {})
    for name in after:
        if name not in before and name not in defaults:
            yield f"the new {name} has no default"
    for name, default in old.get("defaults", {}).items():
        if name not in defaults or (default is not None and defaults[name] != default):
            yield f"the default of {name} has changed"
    yield from (f"{v} is gone" for v in old.get("values", []) if v not in new.get("values", []))


def _is_our_class(thing):
    return inspect.isclass(thing) and thing.__module__.startswith(("baluarte_rules", "godot"))


def _members(cls):
    names = set()
    for base in filter(_is_our_class, cls.__mro__):
        names |= {*vars(base), *inspect.get_annotations(base)}
        if inspect.isfunction(start := vars(base).get("__init__")):
            names |= set(re.findall(r"self\.(\w+)(?::[^=\n]+)? = ", _source(start)))
    return sorted(name for name in names if not name.startswith("_"))


def _source(function):
    try:
        return inspect.getsource(function)
    except OSError:  # Made by `dataclass`, whose fields are annotations.
        return ""


def _described(thing):
    if get_origin(thing) is Literal:
        thing = get_args(thing)
    if isinstance(thing, tuple) and all(isinstance(each, str) for each in thing):
        return {"values": list(thing)}
    if not (inspect.isfunction(thing) or inspect.ismethod(thing) or _is_our_class(thing)):
        return {}
    try:
        parameters = inspect.signature(thing).parameters.values()
    except ValueError:  # A subclass of a built-in, with its constructor.
        return {}
    public = [each for each in parameters if not each.name.startswith("_")]
    return _entry(
        [each.name for each in public if each.kind != each.KEYWORD_ONLY],
        [each.name for each in public if each.kind == each.KEYWORD_ONLY],
        {each.name: each.default for each in public if each.default is not each.empty},
    )


def _command(name):
    module, app = name.replace("-", "_"), typer.Typer(add_completion=False)
    app.command(name)(getattr(import_module(f"baluarte.cli.{module}"), module))
    positional, flags, defaults = [], [], {}
    for parameter in typer.main.get_command(app).params:
        names = [*parameter.opts, *parameter.secondary_opts]
        (flags if names[0].startswith("-") else positional).extend(names)
        if not parameter.required:
            defaults |= dict.fromkeys(names, parameter.default)
    return _entry(positional, flags, defaults)


def _entry(positional, keywords, defaults):
    """A default that is not a plain value is listed as None, which stands for any."""
    plain = {k: v if isinstance(v, int | float | str) else None for k, v in defaults.items()}
    entry = {"positional": positional, "keywords": keywords, "defaults": plain}
    return {key: value for key, value in entry.items() if value}


if __name__ == "__main__":
    lines = (f"{json.dumps(name)}: {json.dumps(entry)}" for name, entry in surface().items())
    print("{\n" + ",\n".join(lines) + "\n}")
