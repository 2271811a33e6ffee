"""Makes a package's reference page from the docstrings of the names in its `__all__`.

Signatures are quoted from the source, where types still have their short names.
"""

import ast
import inspect
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from itertools import pairwise

_NOTICE = "<!-- Made from the docstrings by `baluarte reference`. Edit those, not this page. -->"
_SECTIONS = ("Functions", "Classes", "Constants and types")


@dataclass(frozen=True)
class _Entry:
    section: str
    name: str
    signature: str
    doc: str
    members: tuple["_Entry", ...] = ()


def page(package: str) -> str:
    """The page, in Markdown."""
    entries = _entries(package)
    parts = [_NOTICE, f"# `{package}`", inspect.getdoc(import_module(package)) or ""]
    for section in _SECTIONS:
        parts.append(f"## {section}")
        for entry in (each for each in entries if each.section == section):
            if section == _SECTIONS[-1]:
                parts.append(_item(entry))
            else:
                parts += [f"### {entry.name}", f"`{entry.signature}`", entry.doc]
                parts.append("\n".join(map(_item, entry.members)))
    return "\n\n".join(filter(None, parts)) + "\n"


def undocumented(package: str) -> list[str]:
    """The public names, methods and properties that have no docstring."""
    entries = (each for entry in _entries(package) for each in (entry, *entry.members))
    return [f"{package}.{entry.name}" for entry in entries if not entry.doc]


def _item(entry: _Entry) -> str:
    return f"- `{entry.signature}`: {textwrap.indent(entry.doc, '  ').lstrip()}"


def _entries(package: str) -> list[_Entry]:
    module = import_module(package)
    return [_entry(package, name, getattr(module, name)) for name in sorted(module.__all__)]


def _entry(package: str, name: str, thing: object) -> _Entry:
    node, doc = _definition(package, name)
    if isinstance(node, ast.FunctionDef):
        return _Entry("Functions", name, _signature(node), doc)
    if isinstance(node, ast.ClassDef) and isinstance(thing, type):
        members = tuple(
            _Entry("", f"{name}.{each.name}", _signature(each), _member_doc(thing, each.name))
            for each in node.body
            if isinstance(each, ast.FunctionDef) and not each.name.startswith("_")
        )
        bases = [each.__name__ for each in thing.__bases__ if _is_public(each, package)]
        extends = f" Extends `{'`, `'.join(bases)}`." if bases and doc else ""
        signature = f"{name}({', '.join(_parameters(thing, package))})"
        return _Entry("Classes", name, signature, doc + extends, members)
    assert isinstance(node, ast.Assign | ast.AnnAssign) and node.value, f"{name} is not assigned"
    values = thing if isinstance(thing, tuple) else (thing,)
    is_plain = all(isinstance(each, int | str) for each in values)
    value = repr(thing) if is_plain else ast.unparse(node.value)
    return _Entry(_SECTIONS[-1], name, f"{name} = {value}", doc)


def _member_doc(cls: type, name: str) -> str:
    return inspect.getdoc(getattr(cls, name)) or ""


def _is_public(cls: type, package: str) -> bool:
    modules = map(import_module, (package, package.partition(".")[0]))
    return any(getattr(module, cls.__name__, None) is cls for module in modules)


def _signature(function: ast.FunctionDef) -> str:
    returns = ast.unparse(function.returns) if function.returns else "None"
    if any(ast.unparse(each).endswith("property") for each in function.decorator_list):
        return f"{function.name}: {returns}"
    return f"{function.name}({_arguments(function)}) -> {returns}"


def _arguments(function: ast.FunctionDef) -> str:
    text = ast.unparse(function.args).replace("=", " = ")
    first, _, rest = text.partition(", ")
    return rest if first in ("self", "cls") else text


def _parameters(cls: type, package: str) -> Iterator[str]:
    """Those of its `__init__`, or else its public fields."""
    fields: dict[str, str] = {}
    for base in cls.__mro__:
        if base.__module__.partition(".")[0] != package.partition(".")[0]:
            continue
        for node in ast.iter_child_nodes(_definition(base.__module__, base.__name__)[0]):
            if isinstance(node, ast.FunctionDef) and node.name == "__init__":
                yield _arguments(node)
                return
            if isinstance(node, ast.AnnAssign):
                default = f" = {ast.unparse(node.value)}" if node.value else ""
                fields.setdefault(ast.unparse(node.target), _bare_type(node.annotation) + default)
    is_past_positional = False
    has_public = any(not name.startswith("_") for name in fields)
    for each in inspect.signature(cls).parameters.values() if has_public else ():
        if each.kind == each.KEYWORD_ONLY and not is_past_positional:
            is_past_positional = True
            yield "*"
        if not each.name.startswith("_"):
            yield f"{each.name}: {fields[each.name]}"


def _bare_type(annotation: ast.expr) -> str:
    if isinstance(annotation, ast.Subscript) and ast.unparse(annotation.value) == "Annotated":
        assert isinstance(annotation.slice, ast.Tuple)
        annotation = annotation.slice.elts[0]
    return ast.unparse(annotation)


def _definition(module: str, name: str) -> tuple[ast.stmt, str]:
    """Follows imports. A constant's docstring is the string on the line after it."""
    for node, following in pairwise([*_statements(module), ast.Pass()]):
        match node:
            case ast.ImportFrom(module=str(source)):
                for alias in node.names:
                    if name == (alias.asname or alias.name):
                        return _definition(source, alias.name)
            case ast.FunctionDef() | ast.ClassDef() if node.name == name:
                return node, ast.get_docstring(node) or ""
            case ast.Assign(targets=[ast.Name(found)]) | ast.AnnAssign(ast.Name(found)):
                if found == name:
                    return node, ast.get_docstring(ast.Module([following], [])) or ""
    raise LookupError(f"{module} does not define {name}")


@cache
def _statements(module: str) -> list[ast.stmt]:
    return ast.parse(inspect.getsource(import_module(module))).body
