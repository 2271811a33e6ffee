"""What the raiders are about to do, and the orders that can answer it."""

from functools import partial

from baluarte.app.citadel.orders import stance_offer, stance_text, tactic_text
from baluarte.nodes.citadel import wording
from baluarte.nodes.citadel.battle import CitadelBattle
from baluarte.nodes.citadel.offer_view import OfferView
from baluarte.nodes.common import controls, motion
from baluarte.nodes.common.lookup import art, child, find
from baluarte.nodes.common.text import say, tr
from baluarte.nodes.hud.battle_part import BattlePart
from baluarte_rules.citadel import STANCES, Raid, Stance, Tactic
from godot import Button, Control, Label, TextureRect, exposed

SHORTCUTS: dict[str, Stance] = {f"slot_{n}": stance for n, stance in enumerate(STANCES, 1)}


@exposed
class OrdersPanel(BattlePart[CitadelBattle]):
    captain = child(Button, "%Captain")
    tactic = child(Control, "%Tactic")
    _picture = child(TextureRect, "%TacticPicture")
    _leader = child(TextureRect, "%Leader")
    _name = child(Label, "%TacticName")
    _text = child(Label, "%TacticText")
    _round = child(Label, "%NextRound")

    def _ready(self) -> None:
        self.stances = {each: find(self, OfferView, f"%{each.title()}") for each in STANCES}
        for stance, view in self.stances.items():
            view.button.pressed.connect(partial(self.battle.give_order, stance))
        self.captain.pressed.connect(self.battle.hand_over)

    def refresh(self) -> None:
        battle, raid = self.battle, self.battle.match.state.raid
        # The round that is being shown stays up until its blows have landed.
        landed = battle.presenter.rounds_shown
        shown = raid.rounds[landed] if raid and landed < len(raid.rounds) else None
        tactic = None if battle.is_planning or raid is None else (shown or raid).tactic
        if self.changed("shown", tactic is not None):
            self.visible = tactic is not None
        if self.changed("captain", battle.captain_leads):
            self.captain.text = (
                "citadel.captain.leads" if battle.captain_leads else "citadel.captain"
            )
        given = shown.stance if shown else None
        if raid and tactic and self.changed("round", (battle.match.tick, landed, controls.device)):
            self._show(raid, landed, tactic, given)

    def _show(self, raid: Raid, landed: int, tactic: Tactic, given: Stance | None) -> None:
        match, systems = self.battle.match, self.battle.match.setup.systems
        assert systems is not None
        most = raid.most_rounds or match.setup.figures.most_rounds
        self._round.text = tr("citadel.report.round", round=landed + 1, rounds=most)
        self._picture.texture = wording.symbol(tactic)
        self._name.text = f"citadel.tactic.{tactic}.next"
        self._text.text = say(tactic_text(systems, tactic))
        self._leader.visible = match.warlord is not None
        if match.warlord:
            self._leader.texture = art(f"citadel/portraits/{match.warlord.id}")
        for action, stance in SHORTCUTS.items():
            view = self.stances[stance]
            view.dim(given not in (None, stance))
            key = "" if controls.device == "gamepad" else controls.binding_name(action)
            find(view, Label, "Choose/Key").text = key
            if given is None:
                view.put(stance_offer(match, raid, stance))
                view.button.tooltip_text = say(stance_text(match, raid, stance))
        if given is None:
            motion.bump(self._picture)
