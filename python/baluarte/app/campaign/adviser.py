"""The campaign's part in advice: its styles of play, its loadouts and the orders worth trying."""

from collections.abc import Iterator
from math import dist

from baluarte.app.advice.adviser import Adviser, Option, Step, clock, listed, name_of
from baluarte.app.campaign import loadout
from baluarte.app.campaign.advice_steps import step_for
from baluarte.app.campaign.advice_styles import PLAIN, AdviceStyle, StyledExpert, varied
from baluarte.app.campaign.clearance import PIXELS_PER_UNIT
from baluarte.app.campaign.progress import progress_of
from baluarte.app.match_stats import Phrase
from baluarte.app.profile import Profile
from baluarte_rules import Bot, Command, Ruleset
from baluarte_rules import campaign as rules
from baluarte_rules.campaign import CampaignMatch
from baluarte_rules.campaign.bots.expert import Expert
from baluarte_rules.campaign.bots.loadouts import Choices
from baluarte_rules.campaign.ruleset import game_ruleset
from baluarte_rules.kernel.rng import Rng

_PURCHASES_TRIED = 3
_HANDS_AIM = 80 / PIXELS_PER_UNIT * rules.DISTANCE_SCALE  # the ring of a ghost
_REASONS: dict[type[Command], str] = {
    rules.Summon: "advice.why.summon",
    rules.Pin: "advice.why.pin",
    rules.Rally: "advice.why.rally",
    rules.Use: "advice.why.device",
    rules.CallWave: "advice.why.call",
}


class CampaignAdviser(Adviser):
    tries = 150
    first_style = AdviceStyle()
    plain_styles = (PLAIN,)
    minor_orders = (rules.SetTargeting,)
    needed_orders = (rules.CallWave,)
    loose_fields = ("slot", "pin", "point")
    suggests_orders = True

    def can_be_won(self, match: CampaignMatch) -> bool:
        return match.setup.endless is None

    def bot(self, match: CampaignMatch, style: AdviceStyle, seat: int) -> Bot:
        return StyledExpert(seat, style)

    def other_style(self, match: CampaignMatch, style: AdviceStyle, rng: Rng) -> AdviceStyle:
        return varied(style, match.setup, rng)

    def margin(self, match: CampaignMatch) -> float:
        return match.state.core_health / match.setup.core_health

    def margin_words(self, match: CampaignMatch, margin: float) -> Phrase:
        health = rules.shown_health(round(margin * match.setup.core_health))
        return Phrase("advice.core_health", {"health": health})

    def headway(self, match: CampaignMatch) -> int:
        return match.state.kills

    def step(self, match: CampaignMatch, command: Command) -> Step:
        return step_for(match, command) or super().step(match, command)

    def is_near(self, match: CampaignMatch, given: Command, advised: Command) -> bool:
        match given, advised:
            case rules.Summon(slot, circle, None), rules.Summon(other_slot, other_circle):
                bar = dict(enumerate(match.state.bar))
                return circle == other_circle and bar.get(slot) == bar[other_slot]
            case (rules.Pin(site, point), rules.Pin(other_site, aim)) | (
                rules.Rally(site, point),
                rules.Rally(other_site, aim),
            ) if point and aim:
                return site == other_site and dist(point, aim) <= _HANDS_AIM
        return False

    def moment(self, match: CampaignMatch) -> Phrase:
        wave = match.state.waves_started
        key = "advice.back_to_wave" if wave else "advice.back_to_first_wave"
        return Phrase(key, {"time": clock(match), "wave": wave, "xp": match.state.xp})

    def other_loadouts(
        self, match: CampaignMatch, profile: Profile | None, ruleset: Ruleset | None
    ) -> Iterator[tuple[Phrase, CampaignMatch]]:
        """The expert's summons and then those of each weight, with talents to suit."""
        setup, ruleset = match.setup, ruleset or game_ruleset()
        stage, level = setup.stage, setup.difficulty
        if stage not in ruleset.stages or level not in (*rules.DIFFICULTIES, rules.TRIAL):
            return
        progress = (
            progress_of(profile, ruleset) if profile else rules.progress_before(stage, ruleset)
        )
        choices = Choices(stage, level, ruleset)
        owned = rules.summons_unlocked_by(progress.won, ruleset)
        choices.summons = list(filter(choices.allows, owned))
        parties = [choices.best_summons(), *map(choices.summons_of_weight, rules.WEIGHTS)]
        seen = [(set(setup.summons), {talent.id for talent in setup.talents})]
        for summons in parties:
            wishes = loadout.trimmed(choices.useful_talents(summons), progress, ruleset)
            other = rules.start(stage, setup.seed, level, summons, None, ruleset, wishes, progress)
            talents = [talent.id for talent in other.setup.talents]
            if (set(summons), set(talents)) not in seen:
                seen.append((set(summons), set(talents)))
                names = [name_of("summon", id_) for id_ in summons]
                names += [name_of("talent", id_) for id_ in talents]
                yield listed(names or [Phrase("advice.bare")]), other

    def options(self, match: CampaignMatch) -> list[Option]:
        """The best few purchases that can be paid for, and whatever else the expert would do."""
        expert = Expert(0, 0)
        ranking = [
            each for each in expert._plans_for(match)[1].ranking(match) if not each.sells_first
        ]
        open_now = [each for each in ranking if match.refusal(each.order) is None]
        options = [
            Option(
                each.order, Phrase("advice.why.best" if each is ranking[0] else "advice.why.good")
            )
            for each in open_now[:_PURCHASES_TRIED]
        ]
        soon = match.fork()
        while soon.tick % expert.style.think_ticks and soon.outcome is None:
            soon.step()
        for command in expert.commands(soon):
            is_new = all(type(command) is not type(each.command) for each in options)
            if type(command) in _REASONS and is_new and match.refusal(command) is None:
                options.append(Option(command, Phrase(_REASONS[type(command)])))
        return options
