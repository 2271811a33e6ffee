"""Follows one enemy with a card of its health, traits, resistances and effects."""

import math

from baluarte.nodes.audio import sound
from baluarte.nodes.campaign import abilities, wording
from baluarte.nodes.campaign.battle import CampaignBattle
from baluarte.nodes.common.lookup import child
from baluarte.nodes.common.text import out_of, tr
from baluarte.nodes.hud.battle_part import BattlePart
from baluarte.nodes.hud.info_card import Card, InfoCard, Stat
from baluarte_rules import campaign as rules
from baluarte_rules.campaign import HEALTH_SCALE, TICKS_PER_SECOND, shown_health
from godot import Node2D, Rect2, Vector2, exposed

_EFFECT_MAGIC = {"blown": "wind", "slowed": "wind", "frozen": "frost", "burning": "fire"}
_EFFECT_MAGIC |= {"paralysed": "lightning", "weakened": "lightning"}


@exposed
class Inspector(BattlePart[CampaignBattle]):
    follows_every_step = True

    _card = child(InfoCard, "Card")
    _marker = child(Node2D, "%EnemyMarker")

    def __init__(self) -> None:
        self.enemy: int | None = None

    def inspect(self, enemy: int | None) -> None:
        self.enemy = enemy
        if enemy is not None:
            sound.play("select")
        self.refresh()

    def inspect_next(self) -> None:
        """From the oldest enemy to the youngest, then none."""
        later = (e for e in self.battle.match.state.enemies if self.enemy is None or e > self.enemy)
        self.inspect(next(later, None))

    def forget(self) -> None:
        self.enemy = None

    def refresh(self) -> None:
        match = self.battle.match
        enemy = None if self.enemy is None else match.state.enemies.get(self.enemy)
        if self.changed("enemy", enemy and enemy.id):
            self._marker.visible = enemy is not None
            self._card.present(None)
            self._subject: Rect2 | None = None
        if enemy is None:
            self.enemy = None
            return
        x, y, _, height = self.battle.field.crowd.figure_of(enemy)
        self._marker.position = Vector2(x, y)
        self._marker.scale = Vector2.ONE * (height / 100 + 0.1)
        # The card moves only when its enemy has walked well away, so that it can be read.
        on_screen = self.battle.camera.to_screen * Vector2(x, y)
        if self._subject is None or not self._subject.grow(-40).has_point(on_screen):
            self._subject = Rect2(on_screen, Vector2()).grow(170)
        self._card.present(_card_of(match, enemy), self._subject)


def _card_of(match: rules.CampaignMatch, enemy: rules.Enemy) -> Card:
    kind = match.setup.enemies[enemy.kind]
    full = match.full_health(enemy)
    attack = tr("card.per_second", amount=kind.attack_per_second / HEALTH_SCALE)
    stats = [
        Stat("health", tr("stat.health"), out_of(shown_health(enemy.health), shown_health(full))),
        Stat("attack", tr("stat.attack"), attack),
        Stat("speed", tr("stat.speed"), wording.speed(wording.pace_of(kind, match.setup))),
    ]
    for magic in rules.MAGICS:
        stats.append(Stat(magic, tr(f"magic.{magic}.name"), _resistance(kind.resistance[magic])))
    for effect, left in match.effects_on(enemy).items():
        time = tr("common.seconds", seconds=math.ceil(left))
        stats.append(Stat(_effect_icon(effect), tr(f"effect.{effect}"), time))
    if match.tick < enemy.burst_until:
        left = math.ceil((enemy.burst_until - match.tick) / TICKS_PER_SECOND)
        time = tr("common.seconds", seconds=left)
        stats.append(Stat("trait_warden", tr("creature.bubble_burst"), time))
    if not match.can_be_targeted(enemy):
        stats.append(Stat("trait_burrower", tr("creature.underground"), ""))
    traits = (
        f"{tr(f'trait.{trait}.name')}. {text}\n{abilities.trait_answers(trait)}"
        for trait, text in abilities.trait_texts(kind).items()
    )
    return Card(tr(f"enemy.{kind.id}.name"), "\n".join(traits), tuple(stats))


def _effect_icon(effect: str) -> str:
    return _EFFECT_MAGIC.get(effect, f"effect_{effect}")


def _resistance(resistance: int | None) -> str:
    if resistance is None:
        return tr("magic.no_damage")
    key = "card.resists" if resistance > 0 else "card.weak" if resistance else "card.unprotected"
    return tr(key, amount=abs(resistance) / HEALTH_SCALE)
