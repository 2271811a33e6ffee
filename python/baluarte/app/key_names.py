"""What is printed on a key."""

_FIRST_SPECIAL_KEY = 1 << 22
_KEYPAD_SIGNS = {"Multiply": "*", "Divide": "/", "Subtract": "-", "Add": "+", "Period": "."}


def printed_name(physical_key: int, label: int, engine_name: str) -> str:
    """`label` is the key's code in the player's layout, which the engine calls `engine_name`."""
    # The top row has its digits printed on it even where, as in France, they need Shift.
    if ord("0") <= physical_key <= ord("9"):
        return chr(physical_key)
    if ord(" ") < label < _FIRST_SPECIAL_KEY:
        return chr(label)
    if engine_name.startswith("Kp "):
        sign = engine_name.removeprefix("Kp ")
        return f"Num {_KEYPAD_SIGNS.get(sign, sign)}"
    return engine_name
