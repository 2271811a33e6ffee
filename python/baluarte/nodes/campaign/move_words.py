"""What a boss's move does and what answers it, in words made from its settings."""

from msgspec.structs import astuple

from baluarte.nodes.campaign import wording
from baluarte.nodes.common.text import as_typed, has_text, tr
from baluarte_rules.campaign import Move


def name(move: Move) -> str:
    key = f"move.{move.name}.name"
    return tr(key) if has_text(key) else as_typed(move.name)


def text(move: Move) -> str:
    statuses = filter(None, astuple(move.inflicts)) if move.inflicts else ()
    effects = (tr(f"effect.{each.timers[0].removesuffix('_until')}") for each in statuses)
    blanks = {
        "seconds": wording.seconds(move.silence_ticks),
        "effects": ", ".join(effects).lower(),
        "percent": move.heal_percent,
        "count": move.count,
        "enemy": tr(f"enemy.{move.calls}.name"),
    }
    return " ".join(tr(f"move.{deed}", **blanks) for deed in _deeds(move))


def answers(move: Move) -> str:
    keys = (f"move.{deed}.answers" for deed in _deeds(move))
    return " ".join(map(tr, filter(has_text, keys)))


def _deeds(move: Move) -> list[str]:
    settings = {
        "silences": move.silence_ticks,
        "fells_guards": move.fells_guards,
        "calls": move.calls,
        "inflicts": move.inflicts,
        "heals": move.heal_percent,
        "banishes": move.banishes,
    }
    return [deed for deed, setting in settings.items() if setting]
