"""The base of the controls in a battle's HUD."""

from functools import cached_property
from typing import Any, Generic, TypeVar, cast

from baluarte.nodes.hud.battle import Battle
from godot import Control, Node

BattleT = TypeVar("BattleT", bound=Battle[Any])
_NEVER_SHOWN = object()


def battle_of(node: Node) -> Battle[Any]:
    ancestor: Node | None = node
    while ancestor is not None:
        if isinstance(ancestor, Battle):
            return ancestor
        ancestor = ancestor.get_parent()
    raise LookupError(f"{node.name} works only inside a battle")


class BattlePart(Control, Generic[BattleT]):
    """Calls `refresh` as the battle runs and after each order, and `forget` when it jumps."""

    follows_every_step = False

    @cached_property
    def battle(self) -> BattleT:
        return cast(BattleT, battle_of(self))

    def _enter_tree(self) -> None:
        self._shown: dict[str, object] = {}
        self.battle.refreshers.add(self.refresh, follows=self.follows_every_step)
        self.battle.jumped.connect(self.forget)
        self.tree_exiting.connect(self._retire, self.CONNECT_ONE_SHOT)

    def _retire(self) -> None:
        self.battle.refreshers.remove(self.refresh)

    def refresh(self) -> None:
        pass

    def forget(self) -> None:
        pass

    def _notification(self, what: int) -> None:
        if what == self.NOTIFICATION_TRANSLATION_CHANGED:
            self._shown = {}

    def changed(self, name: str, value: object) -> bool:
        """True once for each new value, so that an unchanged label is not laid out again."""
        if self._shown.get(name, _NEVER_SHOWN) == value:
            return False
        self._shown[name] = value
        return True
