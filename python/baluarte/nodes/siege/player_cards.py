"""A card for each seat: health, gun and rounds, gold, turrets, grenades and ability."""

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
        state, figures = match.state, match.setup.figures
        if match.tick % _TICKS_BETWEEN_LOOKS and not (session.paused or session.is_over):
            return
        players = find(self.battle, SiegeInput, "%Input")
        owners = [turret.owner for turret in state.turrets]
        for seat, (card, player) in enumerate(zip(self._cards, state.players, strict=True)):
            texts = {
                "%Name": seat_name(seat, session.party[seat]),
                "%Ammo": number(0 if player.reloads_at else player.ammo),
                "%Gold": number(player.gold),
                "%Turrets": out_of(owners.count(seat), figures.turret.each_player),
            }
            if figures.grenade:
                texts["%Grenades"] = number(player.grenades) if player.grenades else ""
                self._show_kit(seat, card)
            if players.lacks_pad(seat):
                texts["%Name"] = tr("siege.hud.take_seat")
            for path, text in texts.items():
                if self.changed(f"{seat}{path}", text):
                    find(card, Label, path).text = text
            if self.changed(f"{seat}health", player.health):
                share = player.health / (figures.player.health * HEALTH_SCALE)
                find(card, Range, "%Health").value = share
                find(card, Control, "%Portrait").modulate = Color.WHITE if share else _DOWN
            is_bot = session.party[seat].control == "bot"
            if self.changed(f"{seat}marks", (is_bot, player.ready)):
                find(card, Control, "%Bot").visible = is_bot
                find(card, Control, "%Voted").visible = player.ready

    def _show_kit(self, seat: int, card: Control) -> None:
        match = self.battle.match
        player = match.state.players[seat]
        is_able = match.tick >= player.ability_ready_at
        if self.changed(f"{seat}kit", (player.gun, is_able, player.grenades > 0)):
            find(card, TextureRect, "%AmmoIcon").texture = emblem(player.gun)
            ability = find(card, TextureRect, "%Ability")
            ability.texture = emblem(f"ability_{match.characters[seat]}")
            ability.visible = is_able
            find(card, Control, "%GrenadesIcon").visible = player.grenades > 0
