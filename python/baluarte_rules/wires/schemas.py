"""Which of a setup's figures each data file holds."""

from baluarte_rules.kernel.contract import Frozen
from baluarte_rules.wires import stats
from baluarte_rules.wires.ids import BirdId, SquirrelId, UpgradeId


class SquirrelsFile(Frozen, frozen=True):
    worker: stats.WorkerFigures
    squirrels: dict[SquirrelId, stats.SquirrelKind]


class BirdsFile(Frozen, frozen=True):
    habits: stats.Habits
    birds: dict[BirdId, stats.BirdKind]


class LinesFile(Frozen, frozen=True):
    cable: stats.LineFigures
    discharge: stats.DischargeFigures
    line_upgrades: dict[UpgradeId, stats.UpgradeKind]


class LevelsFile(Frozen, frozen=True):
    start_money: stats.Amount
    first_bird_ticks: stats.Ticks
    endless_health_percent: stats.Growth
    levels: stats.Rounds
