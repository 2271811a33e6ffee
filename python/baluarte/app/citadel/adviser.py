"""Citadel's part in advice. A site is a tower's slot."""

from baluarte.app.advice.adviser import Adviser, Step
from baluarte.app.match_stats import Phrase
from baluarte_rules import Command, citadel
from baluarte_rules.citadel import CitadelMatch


class CitadelAdviser(Adviser):
    needed_orders = (citadel.StartRaid,)
    loose_fields = ("count", "amount", "points", "level", "levels")

    def headway(self, match: CitadelMatch) -> int:
        return match.state.seasons_held

    def moment(self, match: CitadelMatch) -> Phrase:
        return Phrase("advice.back_to_season", {"season": match.state.season})

    def step(self, match: CitadelMatch, command: Command) -> Step:
        towers = match.state.city.towers
        match command:
            case citadel.Build(slot, kind, level):
                name = Phrase(f"citadel.tower.{kind}")
                step = _plan("advice.step.build_tower", kind, tower=name, level=level)
                return step._replace(subject=name, site=slot)
            case citadel.Upgrade(slot, levels) if tower := towers[slot]:
                name, level = Phrase(f"citadel.tower.{tower.kind}"), tower.level + levels
                step = _plan("advice.step.raise_tower", "upgrade", tower=name, level=level)
                return step._replace(subject=name, site=slot)
            case citadel.Demolish(slot) if tower := towers[slot]:
                name = Phrase(f"citadel.tower.{tower.kind}")
                return _plan("advice.step.demolish", "demolish", tower=name)._replace(site=slot)
            case citadel.Recruit(kind, count):
                name = Phrase(f"citadel.unit.{kind}.many")
                step = _plan("advice.step.recruit", "recruit", count=count, troops=name)
                return step._replace(subject=name, amount=count)
            case citadel.Improve(resource):
                name = Phrase(f"citadel.resource.{resource}")
                return _plan("advice.step.improve", resource, resource=name)
            case citadel.Dismiss(kind, count):
                name = Phrase(f"citadel.unit.{kind}.many")
                return _plan("advice.step.dismiss", "recruit", count=count, troops=name)
            case citadel.Fortify():
                return _plan("advice.step.fortify", "wall")
            case citadel.Repair():
                return _plan("advice.step.repair", "repair")
            case citadel.Buy(ware, amount) | citadel.Sell(ware, amount):
                is_sale = isinstance(command, citadel.Sell)
                key = "advice.step.sell_ware" if is_sale else "advice.step.buy_ware"
                name = Phrase(f"citadel.resource.{ware}")
                return _plan(key, "market", amount=amount, resource=name)
            case citadel.Invest(kind):
                return _plan("advice.step.invest", kind, work=Phrase(f"citadel.investment.{kind}"))
            case citadel.Answer(choice):
                answer = Phrase(f"citadel.dilemma.{match.state.city.dilemma}.{choice}")
                return _plan("advice.step.answer", "dilemma", answer=answer)
            case citadel.Scout():
                return _plan("advice.step.scout", "scout")
            case citadel.SetStance(stance):
                name = Phrase(f"citadel.stance.{stance}" if stance else "citadel.captain")
                words = Phrase("advice.step.stance", {"stance": name})
                return Step(words, None, (f"citadel/icons/{stance or 'captain'}",))
            case citadel.StartRaid():
                words = Phrase("advice.step.start_raid")
                return Step(words, None, ("citadel/icons/raid",), starts_clock=True)
        return super().step(match, command)


def _plan(key: str, icon: str, **values: int | Phrase) -> Step:
    pictures = f"citadel/icons/{icon}", "icons/hint"
    return Step(Phrase(key, values), None, pictures, is_purchase=True)
