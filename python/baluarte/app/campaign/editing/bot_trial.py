"""Has bots play a stage, in a process of their own so that the editor goes on answering."""

import os
import subprocess
import sys
from collections import Counter
from pathlib import Path

from msgspec import Struct, json

from baluarte.app import packs
from baluarte.app.campaign.editing.toml_edits import EditError
from baluarte_rules import RulesError, advance, campaign, mode_of

BOTS = ("novice", "steady", "expert")
_SEED = 1


class Job(Struct):
    stage: str
    difficulty: str
    pack: str | None = None
    geometry: campaign.Geometry | None = None
    """That of the open scene, which may not have been saved."""


class Leak(Struct):
    """Enemies that reached the core. `wave` counts from 1, and was under way as they appeared."""

    wave: int
    enemy: str
    route: str
    count: int


class Result(Struct):
    bot: str
    has_won: bool
    core_percent: int
    last_wave: int
    leaks: list[Leak]
    kills: list[campaign.Point]

    def summary(self) -> str:
        through = sum(leak.count for leak in self.leaks)
        ending = (
            f"won, core {self.core_percent}%" if self.has_won else f"lost in wave {self.last_wave}"
        )
        return f"{self.bot.title()} {ending}: {through or 'none'} got through"


def play(job: Job, bot: str) -> Result:
    stage, level = job.stage, job.difficulty
    ruleset = packs.require([Path(job.pack)] if job.pack else [])
    summons = campaign.bot_summons(stage, bot, ruleset, level)
    talents = campaign.bot_talents(stage, bot, ruleset, level)
    progress = campaign.progress_before(stage, ruleset)
    match = campaign.start(stage, _SEED, level, summons, job.geometry, ruleset, talents, progress)
    player, setup = mode_of(stage, ruleset).bot(bot, _SEED), match.setup
    wave, wave_of, arrivals, kills = 0, {}, {}, []
    while match.outcome is None:
        for event in advance(match, player):
            if isinstance(event, campaign.WaveStarted):
                wave = event.number
            elif isinstance(event, campaign.EnemySpawned):
                wave_of[event.enemy] = wave
            elif isinstance(event, campaign.EnemyKilled):
                kills.append(event.at)
            elif isinstance(event, campaign.EnemyArrived):  # Wind can make one arrive twice.
                names = setup.enemies[event.kind].id, setup.geometry.routes[event.route].name
                arrivals[event.enemy] = wave_of.get(event.enemy, wave), *names
    leaks = [Leak(*where, count) for where, count in sorted(Counter(arrivals.values()).items())]
    core = match.state.core_health * 100 // setup.core_health
    return Result(bot, match.outcome == "won", core, wave, leaks, kills)


def start() -> "subprocess.Popen[bytes]":
    """The process, for `results`."""
    # In the editor, the executable is the bare interpreter, which has none of the packages.
    environment, pipe = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}, subprocess.PIPE
    command = [sys.executable, "-P", "-m", __name__]
    return subprocess.Popen(command, env=environment, stdin=pipe, stdout=pipe, stderr=pipe)


def results(process: "subprocess.Popen[bytes]", job: Job) -> list[Result]:
    """Waits for them. Raises `EditError` if the stage cannot be played."""
    output, errors = process.communicate(json.encode(job))
    if process.returncode:
        raise EditError(errors.decode(errors="replace").strip())
    return json.decode(output, type=list[Result])


if __name__ == "__main__":
    try:
        given = json.decode(sys.stdin.buffer.read(), type=Job)
        sys.stdout.buffer.write(json.encode([play(given, bot) for bot in BOTS]))
    except RulesError as error:
        sys.exit(str(error))
