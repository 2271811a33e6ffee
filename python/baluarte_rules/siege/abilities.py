"""What each character can do once in a while."""

from baluarte_rules.siege import building
from baluarte_rules.siege.arena import Arena, character_of, zombies_within
from baluarte_rules.siege.events import AbilityUsed, BarricadeChanged
from baluarte_rules.siege.players import raise_player
from baluarte_rules.siege.state import Player
from baluarte_rules.siege.stats import AbilityFigures
from baluarte_rules.siege.units import HEALTH_SCALE, UNIT, angle_of, length, ticks
from baluarte_rules.siege.zombies import knock_back


def use_ability(field: Arena, seat: int) -> None:
    character, now = character_of(field.setup, seat), field.state.tick
    player, figures = field.state.players[seat], field.figures.abilities[character]
    player.ability_until = now + ticks(figures.lasts_ms)
    player.ability_ready_at = now + ticks(figures.cooldown_ms)
    field.events.append(AbilityUsed(seat))
    match character:
        case "ranger":  # The rest of it is in `guns.work_gun`.
            player.ammo, player.reloads_at = field.arms[seat].in_hand(player).magazine, 0
        case "mechanic":
            _overhaul(field, player, figures)
        case "farmer":
            _stomp(field, player, figures)
        case "scholar":
            _heal(field, player, figures)


def _overhaul(field: Arena, player: Player, figures: AbilityFigures) -> None:
    reach, whole = figures.reach * UNIT, field.figures.barricade
    for index, turret in enumerate(field.state.turrets):
        if length(turret.x - player.x, turret.y - player.y) <= reach:
            turret.damage, turret.hastened_until = 0, player.ability_until
            if turret.work_left:
                building.finish(field, index)
    for barricade in field.state.barricades:
        if whole and length(barricade.x - player.x, barricade.y - player.y) <= reach:
            barricade.health, barricade.work_left = whole.health * HEALTH_SCALE, 0
            field.events.append(BarricadeChanged(barricade, "finished"))


def _stomp(field: Arena, player: Player, figures: AbilityFigures) -> None:
    for zombie in zombies_within(field.state, player.x, player.y, figures.reach * UNIT):
        if zombie.kind != "boss":
            away = angle_of(zombie.x - player.x, zombie.y - player.y)
            knock_back(field, zombie, away, figures.push * UNIT)
            zombie.halts_until = zombie.stunned_until = zombie.attacks_at = player.ability_until
            zombie.leaps_until = 0


def _heal(field: Arena, player: Player, figures: AbilityFigures) -> None:
    for seat, each in enumerate(field.state.players):
        if length(each.x - player.x, each.y - player.y) <= figures.reach * UNIT:
            if each.respawns_at:
                raise_player(field, seat)
            each.health = field.figures.player.health * HEALTH_SCALE
            each.safe_until = max(each.safe_until, player.ability_until)
