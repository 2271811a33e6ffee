"""What Wires adds to the result screen."""

from collections.abc import Callable

from baluarte.nodes.common.lookup import find, icon, spawn
from baluarte.nodes.common.text import tr
from baluarte.nodes.hud.result import ResultPanel
from baluarte_rules.wires import WiresMatch
from godot import Button, Control, Label, TextureRect


def list_stars(panel: ResultPanel, match: WiresMatch) -> None:
    """What each of a neighbourhood's stars needs, and whether it was earned."""
    lost, par = match.state.squirrels_lost, match.setup.par_losses
    needs = {
        "Won": match.is_won,
        "Unrescued": all(line.rescue != "spent" for line in match.state.lines),
        "Losses": lost <= par,
    }
    rows = spawn("wires/hud/star_needs", Control)
    for name, is_met in needs.items():
        find(rows, TextureRect, f"{name}Star").texture = icon("star" if is_met else "star_empty")
        find(rows, Label, name).text = tr(f"wires.needs.{name.lower()}", lost=lost, par=par)
    panel.add_row(rows)


def offer_round_again(panel: ResultPanel, match: WiresMatch, play: Callable[[], None]) -> None:
    button = spawn("wires/hud/round_again", Button)
    button.text = tr("wires.result.round_again", number=match.level)
    button.pressed.connect(panel.close)
    button.pressed.connect(play)
    panel.add_row(button, is_first=True)
