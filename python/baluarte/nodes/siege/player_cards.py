"""A card for each seat: health, gun and rounds, gold, turrets, grenades and ability."""

from functools import cached_property

from baluarte.nodes.common.lookup import child, find, spawn
from baluarte.nodes.common.text import number, out_of, tr
from baluarte.nodes.hud.battle_part import BattlePart
from baluarte.nodes.siege.battle import SiegeBattle
from baluarte.nodes.siege.input import SiegeInput
from baluarte.nodes.siege.space import SEAT_COLOURS, emblem, portrait, seat_name
from baluarte_rules.siege import HEALTH_SCALE
from godot import Color, Control, Label, Range, TextureRect, exposed

_DOWN = Color(0.45, 0.4, 0.5)
_TICKS_BETWEEN_LOOKS = 3


@exposed
class PlayerCards(BattlePart[SiegeBattle]):
    _row = child(Control, "Row")

    def _ready(self) -> None:
        self._cards = [
            spawn("siege/hud/player_card", Control, self._row) for _ in self.battle.match.arms
        ]
        for seat, card in enumerate(self._cards):
            card.name = f"Seat{seat + 1}"
            find(card, TextureRect, "%Portrait").texture = portrait(
                self.battle.match.characters[seat]
            )
            find(card, Label, "%Name").self_modulate = SEAT_COLOURS[seat].lightened(0.35)

    def refresh(self) -> None:
        match, session = self.battle.match, self.battle.session
        if match.tick % _TICKS_BETWEEN_LOOKS and not (session.paused or session.is_over):
            return
        state, figures = match.state, match.setup.figures
        owners = [turret.owner for turret in state.turrets]
        for seat, (card, player) in enumerate(zip(self._cards, state.players, strict=True)):
            if self.changed(f"{seat}ammo", ammo := 0 if player.reloads_at else player.ammo):
                find(card, Label, "%Ammo").text = number(ammo)
            if self.changed(f"{seat}gold", player.gold):
                find(card, Label, "%Gold").text = number(player.gold)
            if self.changed(f"{seat}turrets", turrets := owners.count(seat)):
                find(card, Label, "%Turrets").text = out_of(turrets, figures.turret.each_player)
            if self.changed(f"{seat}health", player.health):
                share = player.health / (figures.player.health * HEALTH_SCALE)
                find(card, Range, "%Health").value = share
                find(card, Control, "%Portrait").modulate = Color.WHITE if share else _DOWN
            self._show_holder(seat, card)
            if figures.grenade:
                self._show_kit(seat, card)

    @cached_property
    def _players(self) -> SiegeInput:
        return find(self.battle, SiegeInput, "%Input")

    def _show_holder(self, seat: int, card: Control) -> None:
        holder, lacks_pad = self.battle.session.party[seat], self._players.lacks_pad(seat)
        is_ready = self.battle.match.state.players[seat].ready
        if self.changed(f"{seat}holder", (holder.name, holder.control, lacks_pad, is_ready)):
            name = tr("siege.hud.take_seat") if lacks_pad else seat_name(seat, holder)
            find(card, Label, "%Name").text = name
            find(card, Control, "%Bot").visible = holder.control == "bot"
            find(card, Control, "%Voted").visible = is_ready

    def _show_kit(self, seat: int, card: Control) -> None:
        match = self.battle.match
        player = match.state.players[seat]
        is_able = match.tick >= player.ability_ready_at
        if self.changed(f"{seat}kit", (player.gun, is_able, player.grenades)):
            find(card, Label, "%Grenades").text = number(player.grenades) if player.grenades else ""
            find(card, TextureRect, "%AmmoIcon").texture = emblem(player.gun)
            ability = find(card, TextureRect, "%Ability")
            ability.texture = emblem(f"ability_{match.characters[seat]}")
            ability.visible = is_able
            find(card, Control, "%GrenadesIcon").visible = player.grenades > 0
