"""String and StringName, both of which are `str` in Python."""

from godot._api import TYPE_IDS
from godot._ffi import NULL, Pointer, ffi, gd
from godot._main_thread import on_main_thread

_WORD = ffi.typeof("uintptr_t[1]")
_WORD_POINTER = ffi.typeof("uintptr_t *")
_NAMES_KEPT = 4096

destroy_string = gd.variant_get_ptr_destructor(TYPE_IDS["String"])
destroy_name = gd.variant_get_ptr_destructor(TYPE_IDS["StringName"])
_drop_string, _drop_name = on_main_thread(destroy_string), on_main_thread(destroy_name)
_string_from_name = gd.variant_get_ptr_constructor(TYPE_IDS["String"], 2)

_names: dict[str, Pointer] = {}
# Keyed by the engine's interned address, which the stored StringName keeps from being reused.
_texts: dict[int, tuple[str, Pointer]] = {}


class StringName(str):
    """A `str` that becomes a StringName, not a String, when passed as a Variant."""

    __slots__ = ()


def blank_string() -> Pointer:
    return ffi.gc(ffi.new(_WORD), _drop_string)


def blank_name() -> Pointer:
    return ffi.gc(ffi.new(_WORD), _drop_name)


def _encode(text: str) -> bytes:
    if not isinstance(text, str):
        raise TypeError(f"expected str, got {type(text).__name__}")
    return text.encode("utf-32-le", "replace")


def put_string(text: str) -> Pointer:
    # UTF-32, since the engine's UTF-8 reader drops a leading U+FEFF.
    encoded = _encode(text)
    string = blank_string()
    if encoded:
        gd.string_new_with_utf32_chars_and_len(
            string, ffi.from_buffer("char32_t[]", encoded), len(text)
        )
    return string


def read_string(string: Pointer) -> str:
    length = gd.string_to_utf32_chars(string, NULL, 0)
    if not length:
        return ""
    text: str = ffi.unpack(gd.string_operator_index_const(string, 0), length)
    return text


def put_name(text: str) -> Pointer:
    name = _names.get(text)
    if name is None:
        if not isinstance(text, str):
            raise TypeError(f"expected str, got {type(text).__name__}")
        if len(_names) >= _NAMES_KEPT:
            _names.clear()
        name = blank_name()
        gd.string_name_new_with_utf8_chars(name, text.encode("utf-8", "replace"))
        _names[text] = name
    return name


def read_name(name: Pointer) -> str:
    interned = ffi.cast(_WORD_POINTER, name)[0]
    known = _texts.get(interned)
    if known is None:
        if len(_texts) >= _NAMES_KEPT:
            _texts.clear()
        string = blank_string()
        _string_from_name(string, (name,))
        text = read_string(string)
        kept = put_name(text)
        if kept[0] != interned:
            return text
        known = _texts[interned] = (text, kept)
    return known[0]


def forget_names() -> None:
    _names.clear()
    _texts.clear()
