"""The campaign's orders as advice tells and draws them."""

from typing import NamedTuple

from baluarte.app.advice.adviser import Step, name_of, region
from baluarte.app.campaign.match_stats import place_on_field
from baluarte.app.campaign.tower_parts import STAND_IN_PICTURE, icon_paths
from baluarte.app.match_stats import Phrase
from baluarte_rules import Command
from baluarte_rules import campaign as rules
from baluarte_rules.campaign import CampaignMatch


class Site(NamedTuple):
    point: rules.Point
    figure: rules.Form | rules.SummonKind | None = None


def step_for(match: CampaignMatch, command: Command) -> Step | None:
    setup, state = match.setup, match.state
    plots, circles = setup.geometry.plots, setup.geometry.circles

    def on_plot(key: str, plot: int, picture: str, **values: Phrase) -> Step:
        tower = state.towers[plot]
        old = {"tower": name_of("form", tower.form)} if tower and tower.form else {}
        return _at(key, plots[plot], picture, **old, **values)

    match command:
        case rules.Build(plot, form):
            name, kind = name_of("form", form), setup.forms[form]
            key = "advice.step.evolve" if state.towers[plot] else "advice.step.build"
            words = on_plot(key, plot, "", form=name).words
            return Step(words, name, icon_paths(kind), Site(plots[plot], kind), is_purchase=True)
        case rules.Learn(plot, ability):
            name = name_of("talent", ability)
            step = on_plot("advice.step.learn", plot, f"talents/{ability}", ability=name)
            return step._replace(subject=name, is_purchase=True)
        case rules.Sell(plot):
            return _at("advice.step.sell", plots[plot], "icons/sell")._replace(is_purchase=True)
        case rules.SetTargeting(plot, targeting):
            name, picture = Phrase(f"targeting.{targeting}"), f"icons/target_{targeting}"
            return _at("advice.step.target", plots[plot], picture, targeting=name)
        case rules.Rally(_, point):
            return _at("advice.step.rally", point, "icons/rally")
        case rules.Summon(slot, circle):
            summon = setup.summons[state.bar[slot]]
            name, picture = name_of("summon", summon.id), f"portraits/summon_{summon.id}"
            step = _at("advice.step.summon", circles[circle], picture, summon=name)
            return step._replace(subject=name, site=Site(circles[circle], summon))
        case rules.Pin(circle, None):
            return _at("advice.step.unpin", circles[circle], "icons/unpin")
        case rules.Pin(circle, point) if point and (caster := state.casters[circle]):
            return _at(
                "advice.step.pin", point, "icons/pin", summon=name_of("summon", caster.summon)
            )
        case rules.Use(number):
            device = setup.devices[number]
            name = name_of("device", device.look)
            if device.rubble:
                step = _at("advice.step.clear", device.at, "icons/device_rubble")
                return step._replace(is_purchase=True)
            picture = "icons/device_trap" if device.trap else "icons/device_switch"
            return _at("advice.step.use", device.at, picture, device=name)._replace(subject=name)
        case rules.CallWave():
            words = Phrase("advice.step.call", {"wave": state.waves_started + 1})
            return Step(words, None, ("icons/wave",), starts_clock=not state.waves_started)
    return None


def _at(key: str, point: rules.Point, picture: str, **values: Phrase) -> Step:
    words = Phrase(key, {"where": region(place_on_field(point)), **values})
    return Step(words, None, (picture, STAND_IN_PICTURE), Site(point))
