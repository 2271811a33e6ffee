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
    actions: stats.Actions


class LevelsFile(Frozen, frozen=True):
    start_money: stats.Amount
    first_bird_ticks: stats.Ticks
    endless_health_percent: stats.Growth
    levels: stats.Rounds


class NeighbourhoodFile(Frozen, frozen=True):
    start_money: stats.Amount
    par_losses: stats.Amount
    twist: stats.Twist
    rounds: stats.Rounds
    gap_percent: stats.Growth = 100  # of the usual time between discharges
    shock_percent: stats.Growth = 100
