"""The shop between waves, open for one player. It holds a match that is not shared."""

import math
from functools import partial

from baluarte.nodes.audio import sound
from baluarte.nodes.common.lookup import child, children, find, spawn
from baluarte.nodes.common.modal import Modal
from baluarte.nodes.common.text import number, out_of, tr
from baluarte.nodes.menus import focus_navigation
from baluarte.nodes.siege.battle import SiegeBattle
from baluarte.nodes.siege.space import emblem, seat_name
from baluarte.nodes.siege.wave_preview import WavePreview
from baluarte.nodes.siege.wording import change, damage_a_second
from baluarte_rules import Command
from baluarte_rules.siege import GUNS, UNIT, Buy, Equip
from godot import Button, Control, InputEvent, Label, TextureRect, exposed


@exposed
class Shop(Modal):
    _title = child(Label, "%Title")
    _gold = child(Label, "%Gold")
    _note = child(Label, "%Note")
    _cards = child(Control, "%Cards")
    _preview = child(WavePreview, "%Preview")
    _done = child(Button, "%Done")

    def serve(self, battle: SiegeBattle, seat: int) -> None:
        self._battle, self._match, self._seat = battle, battle.match, seat
        self._title.text = tr("siege.shop.title", name=seat_name(seat, battle.session.party[seat]))
        self._preview.show_next(self._match)
        find(self, Control, "%Coming").visible = self._preview.get_child_count() > 0
        self._orders = [*map(Buy, GUNS), Buy("grenade")]
        for order in self._orders:
            card = spawn("siege/hud/shop_card", Control, self._cards)
            card.name = order.item.title()
            find(card, TextureRect, "%Picture").texture = emblem(order.item)
            find(card, Label, "%Name").text = f"siege.{order.item}.name"
            find(card, Label, "%Text").text = f"siege.{order.item}.text"
            find(card, Button, "%Buy").pressed.connect(partial(self._order, order))
            if order.item != "grenade":
                find(card, Button, "%Take").pressed.connect(partial(self._order, Equip(order.item)))
        self._done.pressed.connect(self.close)
        battle.jumped.connect(self.close)
        self._shown: object = None
        self._refusal = ""
        self._physics_process(0)

    def first_control(self) -> Control:
        return find(self._cards.get_child(0), Button, "%Buy")

    def _unhandled_input(self, event: InputEvent) -> None:
        super()._unhandled_input(event)
        if event.is_action_pressed("siege__swap") and self.get_viewport().is_input_handled():
            self.close()

    def _physics_process(self, _delta: float) -> None:
        match = self._match
        state, player = match.state, match.state.players[self._seat]
        if not match.is_break or match.outcome:
            self.close()
            return
        seconds = math.ceil((state.next_wave_at - state.tick) / match.ticks_per_second)
        note = tr("siege.shop.closes", count=seconds) if seconds > 0 else tr("siege.shop.open")
        note = note if self._battle.session.is_shared else tr("siege.shop.note")
        shown = player.gold, player.gun, dict(player.guns), player.grenades, self._refusal or note
        if shown != self._shown:
            self._shown = shown
            self._gold.text, self._note.text = number(player.gold), self._refusal or note
            self._note.theme_type_variation = "SmallWarningLabel" if self._refusal else "SmallLabel"
            self._show_cards()

    def _order(self, command: Command) -> None:
        reason = self._match.refusal(command, self._seat)
        self._refusal = tr(f"refusal.{reason}") if reason else ""
        if reason:
            sound.play("refused")
        else:
            self._battle.order_for(self._seat, command)

    def _show_cards(self) -> None:
        match, player = self._match, self._match.state.players[self._seat]
        cards = children(self._cards, Control)
        for card, order in zip(cards, self._orders, strict=True):
            buy, take = find(card, Button, "%Buy"), find(card, Button, "%Take")
            price, is_owned = match.price(order, self._seat), order.item in player.guns
            deed = "full" if price is None else "upgrade" if is_owned else "buy"
            buy.text = tr(f"siege.shop.{deed}", gold=price or 0)
            buy.theme_type_variation = "" if match.refusal(order, self._seat) else "PrimaryButton"
            take.visible = is_owned
            take.text = "siege.shop.in_hand" if order.item == player.gun else "siege.shop.take"
            take.set_pressed_no_signal(order.item == player.gun)
            rows = children(find(card, Control, "%Figures"), Control)
            for row, (key, value) in zip(rows, self._figures(order).items(), strict=True):
                find(row, Label, "What").text, find(row, Label, "Value").text = key, value
        buttons = [[find(card, Button, name) for card in cards] for name in ("%Take", "%Buy")]
        stops: list[list[Control]] = [[each for each in row if each.visible] for row in buttons]
        focus_navigation.link_rows([*filter(None, stops), [self._done]])

    def _figures(self, order: Buy) -> dict[str, str]:
        """As they are, and as buying would make them."""
        match, player = self._match, self._match.state.players[self._seat]
        if order.item == "grenade":
            grenade = match.setup.figures.grenade
            assert grenade
            more = match.setup.figures.perks.damage_percent * match.setup.perks[self._seat].damage
            return {
                "siege.stat.carried": out_of(player.grenades, grenade.most),
                "siege.perk.damage": number(round(grenade.damage * (1 + more / 100))),
                "stat.range": number(grenade.range),
                "siege.stat.blast": number(grenade.blast_radius),
            }
        levels, level = match.arms[self._seat].guns[order.item], player.guns.get(order.item, 0)
        guns = levels[max(0, level - 1) : level + 1]
        return {
            "siege.stat.level": out_of(level, len(levels)),
            "siege.stat.per_second_short": change(map(damage_a_second, guns)),
            "stat.range": number(guns[0].range // UNIT),
            "siege.perk.magazine": number(guns[0].magazine),
        }
