from enum import IntEnum, IntFlag, StrEnum, auto

from samples.recipe import Recipe

from godot import Node, Timer, Vector2, export, exposed


class Heat(IntEnum):
    LOW = auto()
    VERY_HIGH = 5


class Tools(IntFlag):
    PAN = 1
    POT = 2


class Style(StrEnum):
    PLAIN = "plain"
    RICH = "rich"


@exposed(tool=True)
class Cook(Node):
    """Has one export of each kind.

    Its docstring is indented, too.
    """

    patience = export(float, default=1.0, range=(0, 10, 0.5), group="Temper")
    heat = export(Heat)
    tools = export(Tools, default=Tools.POT)
    style = export(Style)
    steps = export(list[Heat], default=[Heat.VERY_HIGH])
    spots = export(list[Vector2])
    timers = export(list[Timer])
    prices = export(dict[str, float])
    favourite = export(Recipe)
    book = export(list[Recipe])
    shouts = export(list[int], range=(0, 3), group="Temper/Voice")

    def taste(self, times=1):
        # A comment, a "string" and a number.
        return f"{self.style}" * len(range(times)) or None
