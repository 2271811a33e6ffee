"""The city and both armies, drawn from the state."""

from baluarte.nodes.citadel.army_view import ArmyView
from baluarte.nodes.citadel.tower import TowerSlot
from baluarte.nodes.citadel.wall import WallView
from baluarte.nodes.common.lookup import child, children, clear, find, spawn
from baluarte.nodes.effects.effects import Effects
from baluarte_rules.citadel import RESOURCES, CitadelMatch, City, Raid, Resource, Round, Scouting
from godot import AnimationPlayer, Color, Node2D, Vector2, export, exposed

_IMPROVEMENTS_FOR_LEVEL = {"Level1": 1, "Level2": 3, "Level3": 5}


@exposed
class CitadelField(Node2D):
    camp_offset = export(Vector2, default=Vector2(190, 40))
    """Where the raiders wait while the player plans."""
    camp_tint = export(Color, default=Color(0.5, 0.42, 0.56))

    guards = child(ArmyView, "Guards")
    raiders = child(ArmyView, "Raiders")
    effects = child(Effects, "Effects")
    flights = child(Node2D, "Flights")

    def set_city(self, city: Node2D) -> None:
        self._city = city
        self.slots = children(self, TowerSlot)
        for number, slot in enumerate(self.slots):
            slot.position = self.place_of(f"Slot{number}")
        self.wall = find(city, WallView, "Wall")
        self._market = spawn("citadel/works/market", Node2D, self)
        self._market.position = self.place_of("Market")
        self.works: dict[Resource, Node2D] = {}
        for name in RESOURCES:
            self.works[name] = spawn(f"citadel/works/{name}", Node2D, self)
            self.works[name].position = self.place_of(name.title())

    def place_of(self, marker: str) -> Vector2:
        return find(self._city, Node2D, marker).global_position

    def show_anew(self, match: CitadelMatch) -> None:
        state = match.state
        clear(self.flights)
        self.effects.clear()
        self.show_city(state.city, rising=False)
        self.show_wall(match)
        self._market.visible = match.is_open("market")
        self.raiders.follow(match.warlord.id if match.warlord else None)
        self.burn(state.phase == "fighting" and bool(state.raid and state.raid.ending == "fell"))
        for troops in (self.guards, self.raiders):
            troops.chargers.position = Vector2.ZERO
            troops.position, troops.modulate = troops.home, Color.WHITE
        if state.phase != "fighting" or state.raid is None:
            self.show_garrison(state.city)
            self.show_camp(state.scouted[0])
        else:
            self._show_raid(state.raid)
        self.guards.play("idle")
        self.raiders.play("idle")

    def show_city(self, city: City, *, rising: bool) -> None:
        for slot, tower in zip(self.slots, city.towers, strict=True):
            slot.show_tower(tower, rising=rising)
            slot.smother(0)
        for name, works in self.works.items():
            for part, needed in _IMPROVEMENTS_FOR_LEVEL.items():
                find(works, Node2D, part).visible = city.improvements[name] >= needed

    def show_wall(self, match: CitadelMatch) -> list[Vector2]:
        """Returns the places where it changed."""
        state = match.state
        raid = state.raid if state.phase == "fighting" else None
        share = (raid or state.city).wall / match.wall_strength if match.wall_strength else 1
        return self.wall.show_wall(state.city.wall_level, share, is_fighting=raid is not None)

    def show_garrison(self, city: City) -> None:
        self.guards.muster(city.garrison)
        self.guards.bless(any(tower and tower.kind == "magic" for tower in city.towers))

    def show_camp(self, report: Scouting) -> None:
        """Shadows, since only the scouts have seen them."""
        self.raiders.muster({kind: sum(bounds) // 2 for kind, bounds in report.items()})
        back = min(self.camp_offset.x, self.raiders.most_depth - self.raiders.depth)
        self.raiders.position = self.raiders.home + Vector2(back, self.camp_offset.y)
        self.raiders.modulate = self.camp_tint

    def slots_of(self, kind: str) -> list[TowerSlot]:
        return [slot for slot in self.slots if slot.tower and slot.tower.kind == kind]

    def smothered_share(self, terms: Round) -> float:
        simple = self.slots_of("simple")
        rolled = sum(n for slot, n in zip(self.slots, terms.towers, strict=True) if slot in simple)
        return terms.cancelled / rolled if rolled else 0.0

    def burn(self, is_lost: bool) -> None:
        player = find(self._city, AnimationPlayer, "AnimationPlayer")
        if is_lost or player.assigned_animation == "fall":
            player.play("fall" if is_lost else "RESET")

    def _show_raid(self, raid: Raid) -> None:
        self.guards.muster(raid.garrison)
        self.raiders.muster(raid.raiders)
        self.guards.thin_to(raid.garrison_left, seen=False)
        self.raiders.thin_to(raid.raiders_left, seen=False)
        self.guards.bless(bool(self.slots_of("magic")))
        for slot in self.slots_of("simple") if raid.rounds and raid.ending != "held" else ():
            slot.smother(self.smothered_share(raid.rounds[-1]))
