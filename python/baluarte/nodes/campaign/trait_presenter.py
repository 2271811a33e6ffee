"""The passing sights and sounds of enemies' traits. What lasts is drawn by the crowd."""

from baluarte.nodes.audio import sound
from baluarte.nodes.campaign.field import CampaignField
from baluarte.nodes.campaign.space import PIXELS, to_pixels
from baluarte_rules import Event
from baluarte_rules import campaign as rules
from godot import Vector2

_TICKS_BETWEEN_LOOKS = 4
_BUBBLE_DRAWN_PIXELS = 120
_EFFECTS = "clang", "bubble_burst", "split", "dig"


class TraitPresenter:
    """The rules have no event for digging, drumming, mending or a burst, so it watches for them."""

    def __init__(self, match: rules.CampaignMatch, field: CampaignField) -> None:
        self._match, self._field = match, field
        self._traits = [kind.traits or rules.Traits() for kind in match.setup.enemies]
        self._has_traits = any(kind.traits for kind in match.setup.enemies)
        if self._has_traits:
            for name in _EFFECTS:
                field.effects.expect(f"effects/{name}")
            sound.expect(*_EFFECTS, "drumbeat", "mend")
        self.forget()

    def forget(self) -> None:
        self._looked_tick: int | None = None
        self._clanged_tick = -1
        self._buried: set[int] = set()
        self._burst: set[int] = set()

    def present(self, events: list[Event]) -> None:
        """Call it once the crowd has been drawn."""
        if not self._has_traits:
            return
        for event in events:
            if isinstance(event, rules.EnemyHit):
                self._hit(event)
            elif isinstance(event, rules.EnemyKilled):
                self._kill(event)
        now, before = self._match.tick, self._looked_tick
        if before is None or now // _TICKS_BETWEEN_LOOKS != before // _TICKS_BETWEEN_LOOKS:
            self._look_round(before)

    def _kill(self, kill: rules.EnemyKilled) -> None:
        if self._traits[kill.kind].splitter and kill.cause != "fire":
            self._show("split", to_pixels(kill.at))

    def _hit(self, hit: rules.EnemyHit) -> None:
        """One clang a step is enough, however many a blast hits."""
        now = self._match.tick
        if now == self._clanged_tick or hit.magic or hit.source.kind != "tower":
            return
        enemy = self._match.state.enemies.get(hit.enemy)
        if enemy and self._traits[enemy.kind].armoured and now >= enemy.stripped_until:
            self._clanged_tick = now
            self._show("clang", self._field.chest_of(hit.enemy, hit.at))

    def _look_round(self, before: int | None) -> None:
        now, enemies = self._match.tick, self._match.state.enemies
        buried = self._field.crowd.buried
        burst = {enemy.id for enemy in enemies.values() if now < enemy.burst_until}
        if before is not None:
            for id_ in (buried ^ self._buried) & enemies.keys():
                self._show("dig", self._foot_of(enemies[id_]))
            for id_ in burst - self._burst:
                if warden := self._traits[enemies[id_].kind].warden:
                    size = warden.radius * PIXELS / _BUBBLE_DRAWN_PIXELS
                    self._show("bubble_burst", self._foot_of(enemies[id_]), size)
            if now // rules.TICKS_PER_SECOND != before // rules.TICKS_PER_SECOND:
                self._sound_the_second()
        self._looked_tick, self._buried, self._burst = now, buried, burst

    def _sound_the_second(self) -> None:
        match, traits = self._match, self._traits
        enemies = match.state.enemies.values()
        if any(traits[each.kind].herald and match.tick >= each.slowed_until for each in enemies):
            sound.play("drumbeat")
        is_mender_about = any(traits[each.kind].mender and each.stride for each in enemies)
        if any(
            (is_mender_about or (traits[each.kind].regrowing and match.tick >= each.burning_until))
            and each.health < match.full_health(each)
            for each in enemies
        ):
            sound.play("mend")

    def _foot_of(self, enemy: rules.Enemy) -> Vector2:
        x, y, _, _ = self._field.crowd.figure_of(enemy)
        return Vector2(x, y)

    def _show(self, name: str, at: Vector2, size: float = 1.0) -> None:
        self._field.effects.play(name, at, size)
        sound.play(name)
