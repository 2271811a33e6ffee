"""Every term of a finished raid, in all and round by round."""

from collections.abc import Sequence
from functools import partial

from baluarte.app.citadel.terms import Term, city_terms, ending_key, raider_terms
from baluarte.nodes.citadel import wording
from baluarte.nodes.common.lookup import art, child, clear, find, spawn
from baluarte.nodes.common.modal import Modal
from baluarte.nodes.common.text import number, say, signed, tr
from baluarte.nodes.menus.stat import MenuStat
from baluarte_rules.citadel import Army, CitadelMatch, Raid, plunder
from godot import Button, Control, Label, Range, TextureRect, exposed


@exposed
class RaidReport(Modal):
    _title = child(Label, "%Title")
    _page_name = child(Label, "%Page")
    _plunder = child(Control, "%Plunder")
    _continue = child(Button, "%Onward")

    def tell(self, match: CitadelMatch, raid: Raid) -> None:
        setup = match.setup
        self._setup, self._raid = setup, raid
        self._page = 0
        self._title.text = ending_key(match)
        self._continue.pressed.connect(self.close)
        for path, step in (("%Earlier", -1), ("%Later", 1)):
            find(self, Button, path).pressed.connect(partial(self._turn, step))
        percent = setup.city.plunder_percent if setup.city else 100
        taken = {
            name: gain * percent // 100
            for name, gain in plunder(setup.figures, raid).items()
            if gain
        }
        self._plunder.visible = bool(taken)
        for name, gain in taken.items():
            chip = spawn("citadel/hud/term_chip", MenuStat, self._plunder)
            chip.put(signed(gain), wording.symbol(name))
        self._turn(0)

    def first_control(self) -> Control:
        return self._continue

    def _turn(self, step: int) -> None:
        """Page 0 is the whole raid."""
        raid, terrain = self._raid, self._setup.terrain
        page = self._page = (self._page + step) % (len(raid.rounds) + 1)
        rounds = raid.rounds[page - 1 : page] if page else raid.rounds
        key = "citadel.report.round" if page else "citadel.report.whole"
        self._page_name.text = tr(key, round=page, rounds=len(raid.rounds))
        if page and rounds[0].stance:
            self._page_name.text += "\n" + tr(
                "citadel.report.orders",
                stance=tr(f"citadel.stance.{rounds[0].stance}"),
                tactic=tr(f"citadel.tactic.{rounds[0].tactic}"),
            )
        ours, theirs = city_terms(raid, rounds, terrain), raider_terms(rounds, terrain)
        longest = max(1, *(abs(term.amount) for term in (*ours, *theirs)))
        self._list("Guards", ours, longest)
        self._list("Raiders", theirs, longest)
        before = raid.rounds[page - 2] if page > 1 else None
        guards = before.garrison_left if before else raid.garrison
        raiders = before.raiders_left if before else raid.raiders
        self._count("Guards", wording.GUARD, guards, rounds[-1].garrison_left)
        self._count("Raiders", wording.RAIDER, raiders, rounds[-1].raiders_left)

    def _list(self, side: str, terms: Sequence[Term], longest: int) -> None:
        rows = find(self, Control, f"%{side}Terms")
        clear(rows)
        for term in terms:
            row = spawn("citadel/hud/term_row", Control, rows)
            row.name = term.id
            find(row, TextureRect, "Picture").texture = art(term.picture)
            find(row, Label, "Name").text = say(term.label)
            find(row, Range, "Length").value = abs(term.amount) / longest
            value = find(row, Label, "Value")
            value.text = signed(term.amount)
            if term.amount < 0:
                value.theme_type_variation = "WarningLabel"
                find(row, Range, "Length").theme_type_variation = "HealthBar"
        total = number(sum(term.amount for term in terms))
        find(self, Label, f"%{side}Dealt").text = tr("citadel.report.dealt", damage=total)

    def _count(self, side: str, faces: str, before: Army, after: Army) -> None:
        row = find(self, Control, f"%{side}Fallen")
        clear(row)
        for kind, came in before.items():
            if came:
                tally = spawn("citadel/hud/tally", Control, row)
                find(tally, TextureRect, "Portrait").texture = wording.portrait(faces, kind)
                find(tally, Label, "Numbers/Left").text = number(after[kind])
                find(tally, Label, "Numbers/Fallen").text = number(after[kind] - came)
