"""The leanings that tell one good player from another. `planner` searches among them."""

from msgspec import Struct

from baluarte_rules.campaign.units import TICKS_PER_SECOND


class Style(Struct, frozen=True):
    """The defaults are the expert's."""

    think_ticks: int = TICKS_PER_SECOND // 2
    tastes: tuple[tuple[str, int], ...] = ()  # the percent at which it values a form; 0 is never
    plot_seed: int = 0
    plot_percent: int = 5  # how far its liking for one plot may differ from the forecast
    final_form_percent: int = 135  # It would rather finish a tower than start another.
    later_waves_percent: int = 85  # what each wave counts, against the one before
    most_evolving: int = 2  # while enemies are on the field
    pack: int = 4  # how many enemies under fire are worth a summon
    pins: bool = True
    is_practised: bool = True  # It times reactions, rallies guards and answers a boss's signal.
    calls_waves: bool = True  # as soon as the field is clear
