"""What Siege teaches, and when."""

from collections.abc import Callable

from baluarte.nodes.common import controls
from baluarte.nodes.common.lookup import find
from baluarte.nodes.hud.hint import Lesson
from baluarte.nodes.siege.battle import SiegeBattle
from baluarte_rules.siege import Player, Upgrade
from godot import Control

_FIRST_KILLS = 3


def siege_lessons(battle: SiegeBattle, seat: int) -> list[Lesson]:
    match = battle.match
    hint = find(battle, Control, "%Hint")
    ready_button = find(battle, Control, "%Status/%Ready")
    build_button = find(battle, Control, "%Tools/%Build")
    aim_button = find(battle, Control, "%Tools/%AutoAim")
    rewind_button = find(battle, Control, "%Controls/%Rewind")
    full_tower = match.state.tower_health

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

    return [
        lesson("walk", lambda: not has_pad(), has_walked, "up left down right"),
        lesson("walk_pad", has_pad, has_walked),
        lesson("build", lambda: not match.state.wave, own_levels, "turret", build_button),
        lesson("ready", lambda: not me().ready, lambda: match.state.wave, "ready", ready_button),
        lesson("shoot", lambda: match.state.zombies and not has_pad(), has_shot, "fire"),
        lesson("shoot_pad", lambda: match.state.zombies and has_pad(), has_shot, "fire"),
        lesson("boss", lambda: match.state.boss),
        lesson("eggs", lambda: match.state.eggs),
        lesson("bomber", lambda: is_about("bomber")),
        lesson("shield", lambda: is_about("shielded")),
        lesson("reload", lambda: 0 < 2 * me().ammo < match.arms[seat].magazine, action="reload"),
        lesson("upgrade", can_upgrade, lambda: max(own_levels(), default=0) > 1, "turret"),
        lesson(
            "auto_aim", lambda: match.state.wave > 1, lambda: me().assist, "auto_aim", aim_button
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
