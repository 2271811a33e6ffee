"""One choice on a page, or one piece of news: a picture, some words and a price."""

from collections.abc import Callable

from baluarte.app.citadel.pages import Offer
from baluarte.nodes.citadel import wording
from baluarte.nodes.common.lookup import art, child, clear, spawn
from baluarte.nodes.common.text import say, signed
from baluarte.nodes.menus.stat import MenuStat
from baluarte_rules.citadel import Resource
from godot import Button, Color, Control, Label, MarginContainer, TextureRect, export, exposed


@exposed
class OfferView(MarginContainer):
    """Its button lies behind its words, since a button does not grow to fit what it holds."""

    dimmed = export(Color, default=Color(0.76, 0.73, 0.78))

    button = child(Button, "Choose")
    _picture = child(TextureRect, "%Picture")
    _title = child(Label, "%Title")
    _lines = child(Label, "%Lines")
    _bill = child(Control, "%Bill")

    def put(self, offer: Offer, is_lacking: Callable[[Resource], bool] = lambda _: False) -> None:
        self._picture.visible = bool(offer.picture)
        if offer.picture:
            self._picture.texture = art(offer.picture)
        self._title.text = say(offer.title)
        self._lines.text = "\n".join(map(say, offer.lines))
        self._lines.visible = bool(offer.lines)
        clear(self._bill)
        self._bill.visible = bool(offer.gain)
        for name, amount in (offer.gain or {}).items():
            style = "GoodLabel" if amount > 0 else "WarningLabel" if is_lacking(name) else ""
            chip = spawn("citadel/hud/price_chip", MenuStat, self._bill)
            chip.put(signed(amount), wording.symbol(name), style)

    def dim(self, is_dimmed: bool) -> None:
        """A dimmed offer still takes a press, so that the refusal can say why."""
        self.modulate = self.dimmed if is_dimmed else Color.WHITE
