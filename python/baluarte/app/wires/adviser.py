"""Wires' part in advice: its orders in words, and the parties that could have been taken."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from baluarte.app.advice.adviser import Adviser, Step, clock, listed, name_of
from baluarte.app.match_stats import Phrase
from baluarte.app.profile import Profile
from baluarte_rules import Command, Ruleset, wires
from baluarte_rules.kernel.rng import Rng
from baluarte_rules.wires import WiresMatch, middle_of

_STYLES = ("expert", "steady", *(f"expert-no-{id_}" for id_ in (*wires.SQUIRRELS, *wires.UPGRADES)))


class Site(NamedTuple):
    line: int
    distance: int = 0
    squirrel: str | None = None


class WiresAdviser(Adviser):
    minor_orders = (wires.Throw,)
    needed_orders = (wires.StartRound, wires.Retire)
    loose_fields = ("even_if_it_breaks", "distance")

    def other_style(self, match: WiresMatch, style: str, rng: Rng) -> str:
        return rng.choice(_STYLES)

    def headway(self, match: WiresMatch) -> int:
        return match.state.kills

    def is_near(self, match: WiresMatch, given: Command, advised: Command) -> bool:
        match given, advised:
            case wires.Throw(line, distance), wires.Throw(other_line, aim):
                return line == other_line and abs(distance - aim) <= wires.TILE
        return False

    def moment(self, match: WiresMatch) -> Phrase:
        key = "advice.back_to_round" if match.is_in_round else "advice.back_before_round"
        return Phrase(key, {"time": clock(match), "round": match.level, "money": match.state.money})

    def step(self, match: WiresMatch, command: Command) -> Step:
        match command:
            case wires.Place(line, tile, squirrel):
                name, site = (
                    name_of("wires.squirrel", squirrel),
                    Site(line, middle_of(tile), squirrel),
                )
                words = _words("advice.step.place", line, tile=tile + 1, squirrel=name)
                return Step(words, name, (f"wires/portraits/squirrel_{squirrel}",), site, True)
            case wires.Hire():
                name, picture = (
                    name_of("wires.squirrel", "worker"),
                    "wires/portraits/squirrel_worker",
                )
                return Step(Phrase("advice.step.hire"), name, (picture,), is_purchase=True)
            case wires.Upgrade(line, upgrade):
                return _bought(line, name_of("wires.upgrade", upgrade), f"upgrade_{upgrade}")
            case wires.BuyRescue(line):
                return _bought(line, name_of("wires.action", "rescue"), "rescue")
            case wires.Remove(line, tile):
                words = _words("advice.step.send_home", line, tile=tile + 1)
                return _act(words, "remove", Site(line, middle_of(tile)))
            case wires.Move(line, tile, to_line, to_tile):
                goal = {"to_line": to_line + 1, "to_tile": to_tile + 1}
                words = _words("advice.step.move", line, tile=tile + 1, **goal)
                return _act(words, "line", Site(to_line, middle_of(to_tile)))
            case wires.Shelter(line):
                return _act(_words("advice.step.shelter", line), "shelter", Site(line))
            case wires.Throw(line, distance):
                return _act(_words("advice.step.throw_acorn", line), "throw", Site(line, distance))
            case wires.Surge(line):
                return _act(_words("advice.step.surge", line), "surge", Site(line))
            case wires.StartRound():
                words = Phrase("advice.step.start_round", {"round": match.level})
                return _act(words, "round", None)._replace(starts_clock=True)
            case wires.Retire():
                return _act(Phrase("advice.step.retire"), "round", None)._replace(starts_clock=True)
        return super().step(match, command)

    def other_loadouts(
        self, match: WiresMatch, profile: Profile | None, ruleset: Ruleset | None
    ) -> Iterator[tuple[Phrase, WiresMatch]]:
        setup = match.setup
        if setup.stage in wires.NEIGHBOURHOODS:
            parties = [
                wires.bot_party(setup.stage),
                *combinations(wires.SQUIRRELS, wires.PARTY_SIZE),
            ]
            for party in dict.fromkeys(tuple(sorted(each)) for each in parties):
                if set(party) != set(setup.party):
                    names = listed([name_of("wires.squirrel", id_) for id_ in party])
                    yield names, wires.start(setup.seed, setup.stage, party)


def _words(key: str, line: int, **values: int | Phrase) -> Phrase:
    return Phrase(key, {"line": line + 1, **values})


def _act(words: Phrase, icon: str, site: Site | None) -> Step:
    return Step(words, None, (f"wires/icons/{icon}",), site)


def _bought(line: int, name: Phrase, icon: str) -> Step:
    step = _act(_words("advice.step.fit", line, upgrade=name), icon, Site(line))
    return step._replace(subject=name, is_purchase=True)
