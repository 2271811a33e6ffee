"""Turns a method of the API into a Python function with the same signature."""

from collections.abc import Callable
from typing import Any

from godot._api import INDEX, Spec, spec
from godot._codecs import codec
from godot._ffi import NULL, gd
from godot._strings import put_name
from godot._variant import put_variant

Function = Callable[..., Any]


class Lazy:
    """A class attribute that is built on first use: most of the API never is."""

    def __init__(self, build: Callable[..., Any], *arguments: Any) -> None:
        self._build = build
        self._arguments = arguments

    def __set_name__(self, owner: type, name: str) -> None:
        self._owner = owner
        self._name = name

    def __get__(self, instance: object, owner: type | None = None) -> Any:
        built = self._build(*self._arguments)
        setattr(self._owner, self._name, built)
        return built.__get__(instance, owner) if hasattr(built, "__get__") else built


def compile_call(label: str, method: Spec, call: str, scope: Spec, *, bound: bool) -> Function:
    """Compiles a function around `call`, a line with `{argv}` and `{result}` to fill in.

    Written out as source because a loop over codecs would double the cost of a call.
    """
    scope = {**scope, "_NULL": NULL}
    parameters = ["self"] if bound else []
    lines, pointers = [], []
    for number, (name, type_name, *default) in enumerate(method["arguments"]):
        scope[f"_put{number}"] = codec(type_name).put
        if default:
            scope[f"_default{number}"] = default_value(type_name, default[0])
        parameters.append(f"{name}=_default{number}" if default else name)
        lines.append(f"_argument{number} = _put{number}({name})")
        pointers.append(f"_argument{number},")
    argv = f"({' '.join(pointers)})" if pointers else "_NULL"
    if method["returns"]:
        _, scope["_blank"], scope["_take"], _, _ = codec(method["returns"])
        lines += ["_result = _blank()", call.format(argv=argv, result="_result")]
        lines.append("return _take(_result)")
    else:
        lines.append(call.format(argv=argv, result="_NULL"))
    source = "\n    ".join([f"def call({', '.join(parameters)}):", *lines])
    exec(compile(source, f"<godot {label}>", "exec"), scope)
    function: Function = scope["call"]
    function.__name__ = method["name"]
    function.__qualname__ = label
    return function


def default_value(type_name: str, text: str) -> Any:
    """Reads a default argument, which the API spells as in a scene file."""
    if text == "null":
        return None
    if type_name == "Array":
        return ()
    value = utility_function("str_to_var")(text)
    return {} if type_name == "Dictionary" else value


_utilities: dict[str, Function] = {}


def utility_function(name: str) -> Function:
    if name not in _utilities:
        method = spec("@utilities")[name]
        pointer = gd.variant_get_ptr_utility_function(put_name(name), method["hash"])
        if method["vararg"]:
            _utilities[name] = _vararg_utility(pointer, method)
        else:
            call = f"_call({{result}}, {{argv}}, {len(method['arguments'])})"
            _utilities[name] = compile_call(name, method, call, {"_call": pointer}, bound=False)
    return _utilities[name]


def _vararg_utility(pointer: Function, method: Spec) -> Function:
    returns = codec(method["returns"] or "Variant")

    def call(*arguments: Any) -> Any:
        variants = [put_variant(argument) for argument in arguments]
        result = returns.blank()
        pointer(result, variants or NULL, len(variants))
        return returns.take(result)

    call.__name__ = call.__qualname__ = method["name"]
    return call


def is_utility(name: str) -> bool:
    return name in INDEX["utilities"]
