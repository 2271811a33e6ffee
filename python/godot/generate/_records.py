"""Boils the API dump down to an index and one small record per class."""

import keyword
import re
from typing import Any

Record = dict[str, Any]

NATIVE_IN_PYTHON = ("Nil", "bool", "int", "float", "String", "StringName")
AWAITED_SIGNALS = {"Timer": "timeout", "SceneTreeTimer": "timeout", "Tween": "finished"}
"""What awaiting an object of each of these classes waits for."""
_NARROW_ELEMENTS = {"PackedByteArray": "byte_element", "PackedInt32Array": "int32_element"}
# The API's spelling of each operator: Python's method, and the engine's Variant.Operator.
_OPERATORS = {
    "==": ("eq", "EQUAL"),
    "!=": ("ne", "NOT_EQUAL"),
    "<": ("lt", "LESS"),
    "<=": ("le", "LESS_EQUAL"),
    ">": ("gt", "GREATER"),
    ">=": ("ge", "GREATER_EQUAL"),
    "+": ("add", "ADD"),
    "-": ("sub", "SUBTRACT"),
    "*": ("mul", "MULTIPLY"),
    "/": ("truediv", "DIVIDE"),
    "%": ("mod", "MODULE"),
    "unary-": ("neg", "NEGATE"),
    "unary+": ("pos", "POSITIVE"),
}


def describe(api: Record) -> tuple[Record, dict[str, Record]]:
    sizes = {
        each["name"]: each["size"] for each in _for_64_bits(api["builtin_class_sizes"])["sizes"]
    }
    offsets = _for_64_bits(api["builtin_class_member_offsets"])["classes"]
    layouts = {each["name"]: each["members"] for each in offsets}
    enums = [_enum(each) for each in api["global_enums"]]
    operator_ids = next(each for each in enums if each["name"] == "VariantOperator")["values"]
    builtins = [each for each in api["builtin_classes"] if each["name"] not in NATIVE_IN_PYTHON]

    records = {
        each["name"]: _builtin(each, sizes, layouts.get(each["name"], [])) for each in builtins
    }
    _add_number_times_value(api, records)
    classes = {each["name"]: each for each in api["classes"]}
    records |= {name: _class(each, classes) for name, each in classes.items()}
    records["@utilities"] = {each["name"]: _method(each) for each in api["utility_functions"]}
    records["@enums"] = {"enums": enums}

    operators = {
        f"__{name}__": [operator_ids[f"OP_{op}"], False] for name, op in _OPERATORS.values()
    }
    index = {
        "version": [api["header"]["version_major"], api["header"]["version_minor"]],
        "variant_types": [name for name in sizes if name != "Variant"],
        "builtins": [each["name"] for each in builtins],
        "classes": {name: each["is_refcounted"] for name, each in classes.items()},
        "singletons": {each["name"]: each["type"] for each in api["singletons"]},
        "utilities": list(records["@utilities"]),
        "operators": operators | {"__rmul__": [operator_ids["OP_MULTIPLY"], True]},
    }
    return index, records


def _for_64_bits(configurations: list[Record]) -> Record:
    return next(each for each in configurations if each["build_configuration"] == "float_64")


def _type(name: str) -> str:
    """The type that decides how a value is passed."""
    if name.endswith("*"):
        return "pointer"
    prefix, _, _ = name.partition("::")
    plain = {
        "enum": "int",
        "bitfield": "int",
        "typedarray": "Array",
        "typeddictionary": "Dictionary",
    }
    return plain.get(prefix, name)


def _identifier(name: str) -> str:
    return name + "_" if keyword.iskeyword(name) or name == "self" else name


def _enum(enum: Record) -> Record:
    return {
        "name": enum["name"].replace(".", ""),
        "bitfield": enum.get("is_bitfield", False),
        "values": {each["name"]: each["value"] for each in enum["values"]},
    }


def _arguments(method: Record) -> list[list[str]]:
    """Each is a name, a type, and the default if it has one."""
    return [
        [_identifier(each["name"]), _narrowed(each.get("meta", "")) or _type(each["type"])]
        + ([each["default_value"]] if "default_value" in each else [])
        for each in method.get("arguments", [])
    ]


def _narrowed(c_type: str) -> str | None:
    """The type for an int that the engine keeps in fewer than 64 bits."""
    found = re.fullmatch(r"(?:u?int|char|encode_[su])(8|16|32)", c_type)
    return f"int{found[1]}" if found else None


def _method(method: Record) -> Record:
    returns = method.get("return_type") or method.get("return_value", {}).get("type")
    return {
        "name": method["name"],
        "hash": method.get("hash"),
        "arguments": _arguments(method),
        "returns": returns and _type(returns),
        "static": method.get("is_static", False),
        "vararg": method["is_vararg"],
        "virtual": method.get("is_virtual", False),
        "required": method.get("is_required", False),
    }


def _builtin(builtin: Record, sizes: dict[str, int], layout: list[Record]) -> Record:
    scalar_types = {each["meta"] for each in layout}
    is_row = scalar_types in ({"float"}, {"int32"})
    element = builtin.get("indexing_return_type")
    element_size = 4 if element in ("int", "float") else sizes.get(element or "", 1)
    operators: dict[str, dict[str, str]] = {}
    for each in builtin["operators"]:
        if each["name"] in _OPERATORS and each.get("right_type") != "Variant":
            overloads = operators.setdefault(f"__{_OPERATORS[each['name']][0]}__", {})
            overloads[each.get("right_type", "Nil")] = each["return_type"]
    methods = [_method(each) for each in builtin.get("methods", [])]
    element = _NARROW_ELEMENTS.get(builtin["name"], element)
    if builtin["name"] in _NARROW_ELEMENTS:
        for method in methods:
            for argument in method["arguments"]:
                if argument[:2] == ["value", "int"]:
                    encodes = method["name"].startswith("encode_")
                    argument[1] = (_narrowed(method["name"]) or "int") if encodes else element
    return {
        "size": sizes[builtin["name"]],
        "scalars": [each["member"] for each in layout] if is_row else [],
        "scalar_type": ("float" if "float" in scalar_types else "int32_t") if is_row else None,
        "element": element,
        "length": sizes[builtin["name"]] // element_size,
        "members": {each["name"]: each["type"] for each in builtin.get("members", [])},
        "constants": {each["name"]: each["type"] for each in builtin.get("constants", [])},
        "enums": [_enum(each) for each in builtin.get("enums", [])],
        "methods": methods,
        "constructors": [_arguments(each) for each in builtin["constructors"]],
        "operators": operators,
    }


def _add_number_times_value(api: Record, records: dict[str, Record]) -> None:
    for number in (each for each in api["builtin_classes"] if each["name"] in ("int", "float")):
        for each in number["operators"]:
            if each["name"] == "*" and each["right_type"] in records:
                overloads = records[each["right_type"]]["operators"].setdefault("__rmul__", {})
                overloads[number["name"]] = each["return_type"]


def _class(cls: Record, classes: dict[str, Record]) -> Record:
    methods: dict[str, Record] = {}
    ancestor: Record | None = cls
    while ancestor and cls.get("properties"):
        methods = {each["name"]: each for each in ancestor.get("methods", [])} | methods
        ancestor = classes.get(ancestor.get("inherits", ""))
    return {
        "base": cls.get("inherits"),
        "awaited": AWAITED_SIGNALS.get(cls["name"]),
        "constants": {each["name"]: each["value"] for each in cls.get("constants", [])},
        "enums": [_enum(each) for each in cls.get("enums", [])],
        "signals": [each["name"] for each in cls.get("signals", [])],
        "properties": [_property(each, methods) for each in cls.get("properties", [])],
        "methods": [_method(each) for each in cls.get("methods", [])],
    }


def _property(declared: Record, methods: dict[str, Record]) -> Record:
    """An accessor that the API hides is None: the property then goes through get and set."""
    getter, setter = (methods.get(declared.get(role, "")) for role in ("getter", "setter"))
    getter, setter = (None if not each or each["is_virtual"] else each for each in (getter, setter))
    return {
        "name": declared["name"],
        "type": _method(getter)["returns"] if getter else _type(declared["type"]),
        "getter": getter and getter["name"],
        "setter": setter and setter["name"],
        "read_only": "setter" not in declared,
        "index": [declared["index"]] if "index" in declared else [],
    }
