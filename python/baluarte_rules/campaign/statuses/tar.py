"""Tar slows an enemy, takes away its swiftness, and softens its armour."""

from typing import Annotated

from msgspec import Meta

from baluarte_rules.campaign.hooks import Status, Surroundings
from baluarte_rules.campaign.quantities import Ticks
from baluarte_rules.campaign.state import Enemy


class Tar(Status, frozen=True):
    ticks: Ticks
    slower_percent: Annotated[int, Meta(ge=0, le=90)]

    timers = ("tarred_until",)

    def inflict(self, field: Surroundings, enemy: Enemy) -> None:
        now = field.state.tick
        # The thickest tar counts, and a thinner one does not prolong it.
        if now >= enemy.tarred_until or self.slower_percent >= enemy.tarred_percent:
            enemy.tarred_percent = self.slower_percent
            enemy.tarred_until = max(enemy.tarred_until, now + self.ticks)
            enemy.hindered_until = max(enemy.hindered_until, enemy.tarred_until)

    def speed(self, field: Surroundings, enemy: Enemy, tick: int, speed: int) -> int:
        return speed * (100 - enemy.tarred_percent) // 100 if speed > 0 else speed
