"""What Siege teaches, and when."""

import math
from collections.abc import Callable

from baluarte.nodes.common import controls
from baluarte.nodes.common.lookup import find
from baluarte.nodes.hud.hint import Lesson
from baluarte.nodes.siege.battle import SiegeBattle
from baluarte_rules.siege import GUNS, HEALTH_SCALE, UNIT, Buy, Player, Upgrade
from godot import Control

_FIRST_KILLS = 3
_CROWD = 12
_PORTAL_MARGIN_PIXELS = 40


def siege_lessons(battle: SiegeBattle, seat: int) -> list[Lesson]:
    match, figures = battle.match, battle.match.setup.figures
    hint = find(battle, Control, "%Hint")
    ready_button = find(battle, Control, "%Status/%Ready")
    rewind_button = find(battle, Control, "%Controls/%Rewind")
    full_tower = match.state.tower_health

    def tool(name: str) -> Control:
        return find(battle, Control, f"%Tools/%{name}")

    def me() -> Player:
        return match.state.players[seat]

    def own_levels() -> list[int]:
        return [turret.level for turret in match.state.turrets if turret.owner == seat]

    def can_upgrade() -> bool:
        indexes = range(len(match.state.turrets))
        return match.is_break and any(not match.refusal(Upgrade(n), seat) for n in indexes)

    def is_about(kind: str) -> bool:
        return any(zombie.kind == kind for zombie in match.state.zombies.values())

    def lesson(
        name: str,
        applies: Callable[[], object],
        is_done: Callable[[], object] = bool,
        action: str = "ready",
        target: Control = hint,
    ) -> Lesson:
        return Lesson(
            f"siege_{name}",
            lambda: target if applies() else None,
            lambda: bool(is_done()),
            " ".join(f"siege__{each}" for each in action.split()),
            waits=name.startswith(("walk", "build", "ready", "shoot")),
        )

    def has_pad() -> bool:
        return controls.device == "gamepad"

    def has_shot() -> bool:
        return me().fire and me().kills >= _FIRST_KILLS

    def has_walked() -> bool:
        return bool(me().move or match.state.wave)

    def is_hurt() -> bool:
        return 0 < me().health < figures.player.health * HEALTH_SCALE

    def is_by_portal() -> bool:
        gap = math.dist((me().x / UNIT, me().y / UNIT), match.setup.geometry.portal)
        return figures.portal is not None and gap < figures.portal.reach + _PORTAL_MARGIN_PIXELS

    def can_buy_gun() -> bool:
        return match.state.wave > 0 and any(not match.refusal(Buy(gun), seat) for gun in GUNS)

    def is_crowded() -> bool:
        return len(match.state.zombies) >= _CROWD

    def is_friend_down() -> bool:
        return not me().respawns_at and any(each.respawns_at for each in match.state.players)

    first_rules = [lesson("eggs", lambda: match.state.eggs)]
    later_rules = [
        lesson("portal", is_by_portal),
        lesson("break_eggs", lambda: match.state.eggs),
        lesson("help", lambda: any(turret.work_left for turret in match.state.turrets)),
        lesson("revive", is_friend_down),
        lesson("feeding", lambda: match.state.boss and is_hurt(), action="dodge"),
        lesson("dodge", is_hurt, lambda: me().dodges_until, "dodge", tool("Dodge")),
        lesson("shop", can_buy_gun, lambda: me().guns, "swap", tool("Swap")),
        lesson("spitter", lambda: is_about("spitter")),
        lesson("leaper", lambda: is_about("leaper")),
        lesson("surge", lambda: match.state.surges),
        lesson("ability", is_crowded, lambda: me().ability_until, "ability", tool("Ability")),
        lesson(
            "grenade",
            lambda: me().grenades and is_crowded(),
            lambda: me().throw_ready_at,
            "grenade",
            tool("Grenade"),
        ),
        lesson("swap", lambda: len(me().guns) > 1 and not match.is_break, action="swap"),
        lesson(
            "barricade",
            lambda: match.is_break and match.state.wave > 1,
            lambda: any(each.owner == seat for each in match.state.barricades),
            "swap",
            tool("Barricade"),
        ),
    ]
    return [
        lesson("walk", lambda: not has_pad(), has_walked, "up left down right"),
        lesson("walk_pad", has_pad, has_walked),
        lesson("build", lambda: not match.state.wave, own_levels, "turret", tool("Rapid")),
        lesson("ready", lambda: not me().ready, lambda: match.state.wave, "ready", ready_button),
        lesson("shoot", lambda: match.state.zombies and not has_pad(), has_shot, "fire"),
        lesson("shoot_pad", lambda: match.state.zombies and has_pad(), has_shot, "fire"),
        lesson("boss", lambda: match.state.boss),
        *(first_rules if match.setup.rules_version == 1 else later_rules),
        lesson("bomber", lambda: is_about("bomber")),
        lesson("shield", lambda: is_about("shielded")),
        lesson("reload", lambda: 0 < 2 * me().ammo < match.gun_of(seat).magazine, action="reload"),
        lesson("upgrade", can_upgrade, lambda: max(own_levels(), default=0) > 1, "turret"),
        lesson(
            "auto_aim",
            lambda: match.state.wave > 1,
            lambda: me().assist,
            "auto_aim",
            tool("AutoAim"),
        ),
        lesson("carry", lambda: match.state.wave > 2 and own_levels(), action="carry"),
        lesson(
            "rewind",
            lambda: battle.session.can_rewind and 2 * match.state.tower_health < full_tower,
            lambda: battle.session.rewinds,
            "rewind",
            rewind_button,
        ),
    ]
