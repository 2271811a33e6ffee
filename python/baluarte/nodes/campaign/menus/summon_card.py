"""A summon to take or leave, with what it would do to the stage's enemies."""

from collections.abc import Sequence

from baluarte.app.campaign import outlook
from baluarte.nodes.campaign import looks, wording
from baluarte.nodes.common.lookup import child, icon
from baluarte.nodes.common.text import tr
from baluarte.nodes.menus.stat import MenuStat
from baluarte_rules.campaign import EnemyKind, SummonKind
from godot import Button, Color, Control, Label, TextureRect, exposed

_FADED = (0.72, 0.68, 0.72, 0.6)
_MOST_NAMED = 4
_MOST_TRAITS = 2


@exposed
class SummonCard(Button):
    _portrait = child(TextureRect, "%Portrait")
    _name = child(Label, "%Name")
    _magic = child(MenuStat, "%Magic")
    _times = child(Control, "%Times")
    _stay = child(MenuStat, "%Stay")
    _lock = child(MenuStat, "%Lock")
    _outlook = child(Control, "%Outlook")
    _answers = child(Label, "%Answers")
    _damage = child(Label, "%Damage")
    _locked = child(Control, "%Locked")
    _reason = child(TextureRect, "%Reason")
    _earn = child(Label, "%Earn")

    def show_summon(self, summon: SummonKind, enemies: Sequence[EnemyKind]) -> None:
        self._introduce(summon)
        stay, lock = wording.seconds(summon.stay_ticks), wording.seconds(summon.lock_ticks)
        self._stay.put(stay)
        self._lock.put(lock)
        traits = [tr(f"trait.{each}.name") for each in outlook.traits_answered(summon, enemies)]
        self._answers.text = tr("briefing.answers", traits=", ".join(traits[:_MOST_TRAITS]))
        self._answers.visible = bool(traits)
        damages = outlook.damages(summon, enemies)
        amounts = sorted(set(damages.values()))
        span = "-".join(map(wording.points, dict.fromkeys(amounts[:1] + amounts[-1:])))
        reach = "all" if len(damages) == len(enemies) else "some" if damages else "none"
        self._damage.text = tr(
            f"briefing.hurts_{reach}", damage=span, hurt=len(damages), kinds=len(enemies)
        )
        sentences = [wording.effect(summon.magic), tr("briefing.timing", stay=stay, lock=lock)]
        if hardest := sorted(damages, key=lambda enemy: -damages[enemy])[:_MOST_NAMED]:
            hits = (
                f"{tr(f'enemy.{each}.name')} {wording.points(damages[each])}" for each in hardest
            )
            sentences.append(tr("briefing.damages", hits=", ".join(hits)))
        self.explanation = " ".join(sentences)

    def show_locked(self, summon: SummonKind, is_this_stages_prize: bool) -> None:
        stage = wording.stage_that_earns(summon.id)
        self.explanation = tr("briefing.earn", stage=stage)
        if is_this_stages_prize:
            self._withhold(summon, tr("briefing.win_here"), is_faded=False)
            self._earn.theme_type_variation = "GoodLabel"
        else:
            self._withhold(summon, tr("briefing.win", stage=stage))

    def show_barred(self, summon: SummonKind) -> None:
        self.explanation = tr("briefing.barred_text")
        self._withhold(summon, tr("briefing.barred"))
        self._reason.texture = icon("trial")
        self._earn.theme_type_variation = "SmallWarningLabel"

    def _withhold(self, summon: SummonKind, reason: str, *, is_faded: bool = True) -> None:
        self._introduce(summon)
        self.theme_type_variation = "LockedCardButton"
        self._times.hide()
        self._outlook.hide()
        self._locked.show()
        self._earn.text = reason
        for part in (self._portrait, self._name, self._magic):
            part.modulate = Color(*_FADED) if is_faded else Color.WHITE

    def _introduce(self, summon: SummonKind) -> None:
        self._portrait.texture = looks.summon_portrait(summon.id)
        self._name.text = tr(f"summon.{summon.id}.name")
        self._magic.put(f"magic.{summon.magic}.gist", icon(summon.magic))
