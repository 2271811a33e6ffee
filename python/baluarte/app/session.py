"""One sitting at a match of any mode: who plays it, how fast, and where in its timeline."""

import secrets
from collections.abc import Callable
from math import inf
from pathlib import Path

from msgspec import Struct

from baluarte.app import last_state
from baluarte.app.advice.guide import Guide
from baluarte.app.advice.line import Line
from baluarte.app.launch import SPEEDS
from baluarte.app.match_stats import Debrief, MatchStats
from baluarte.app.mode_description import descriptions
from baluarte.app.tick_limit import limited
from baluarte.app.timeline import Timeline
from baluarte_rules import (
    MODES,
    AnyMatch,
    Command,
    Event,
    Recording,
    RecordingError,
    Replay,
    advance,
)


class Request(Struct, frozen=True, kw_only=True):
    """The battle that a menu or the command line asks for."""

    stage: str
    difficulty: str = "normal"
    seed: int | None = None
    """None draws a new one."""
    picks: tuple[str, ...] | None = None
    """What the player chose beforehand, such as summons. None leaves it to the mode."""
    players: int | None = None
    """How many seats, the spare ones for bots. None leaves it to the mode."""
    bot: str | None = None
    recording: Recording | None = None
    """Is watched, unless it came from `save`."""
    save: Path | None = None
    speed: float = 1.0
    talents: tuple[str, ...] | None = None
    """None takes the profile's."""
    line: Line | None = None
    """Whose win `recording` is. It is watched from its mark."""

    @staticmethod
    def of(recording: Recording, save: Path | None = None, speed: float = 1.0) -> "Request":
        stage, difficulty = recording.setup.stage, recording.setup.difficulty
        return Request(
            stage=stage, difficulty=difficulty, recording=recording, save=save, speed=speed
        )


class Session:
    is_shared = False
    """Whether other machines play the match too, so that nothing here may stop or restart it."""
    has_unearned_help = False
    """Whether the match began with something that the profile could not have chosen."""

    def __init__(
        self,
        request: Request,
        start: Callable[[int], AnyMatch],
        stats: MatchStats | None = None,
    ) -> None:
        """`start` makes the match from a seed, unless a recording brings its own."""
        recording = request.recording
        self.request = request
        self.speed = request.speed
        self._has_strayed = False
        self.paused = request.save is not None
        self.is_watching = recording is not None and request.save is None
        self.rewinds = recording.notes.rewinds if recording else 0
        self.taken_over = recording.notes.taken_over if recording else False
        self._unread = Replay(recording) if recording else None
        seed = secrets.randbelow(2**31) if request.seed is None else request.seed
        self.match = self._unread.match if self._unread else start(seed)
        # A replay with no ticks has given its orders already.
        first = (
            type(self.match)(self.match.setup)
            if self._unread and self._unread.finished
            else self.match
        )
        self.timeline = Timeline(self.match, stats, first.snapshot())
        self._past = self.timeline
        """What the replay lays. It is another line than the match's while `is_checking`."""
        if recording and request.save and self._unread and not self.is_shared:
            resumed = None if self._unread.finished else last_state.resumed(request.save, recording)
            if resumed is not None:
                self.match, self.timeline = resumed, Timeline(resumed, stats, resumed.snapshot())
        self._stats = stats
        self.guide: Guide | None = None
        """Through the winning line that is marked on the timeline, if there is one."""
        self._is_waiting_for_step = False
        self.follow(request.line if recording else None)
        modes = {mode.id: mode for mode in MODES}
        self._bot = modes[self.match.mode].bot(request.bot, seed) if request.bot else None

    @property
    def is_played(self) -> bool:
        """Whether a person gives the orders."""
        return self._bot is None and not self.is_watching

    @property
    def earns_progress(self) -> bool:
        is_fair = not (self.taken_over or self.has_unearned_help or self.match.is_altered)
        return self.is_played and is_fair and not self.is_checking

    @property
    def can_rewind(self) -> bool:
        return self._bot is None

    @property
    def can_be_saved(self) -> bool:
        return self.is_played and not self._has_strayed

    @property
    def is_over(self) -> bool:
        if self.is_watching:
            return not self.is_loading and not self.timeline.is_in_past
        return self.match.outcome is not None

    @property
    def is_loading(self) -> bool:
        return self._unread is not None and self._past is self.timeline

    @property
    def is_checking(self) -> bool:
        """Whether it can be played, though `load` has yet to prove its past and lay it out."""
        return self._past is not self.timeline

    @property
    def steps_per_second(self) -> int:
        """Below normal speed steps come less often; above it each runs more ticks."""
        return max(1, round(self.match.ticks_per_second * min(self.speed, 1)))

    @property
    def ticks_per_step(self) -> int:
        return max(1, int(self.speed))

    def follow(self, line: Line | None) -> None:
        self.guide = line and Guide(line, self.match, descriptions()[self.match.mode].adviser)

    def wait_for_step(self) -> None:
        """Pauses if a step of the line has just fallen due. Giving it plays on."""
        if self.guide and self.is_played and self.guide.calls_for_wait():
            self.paused = self._is_waiting_for_step = True

    def change_speed(self, notches: int, *, wrap: bool = False) -> None:
        index = SPEEDS.index(self.speed) + notches
        self.speed = SPEEDS[index % len(SPEEDS) if wrap else max(0, min(index, len(SPEEDS) - 1))]

    def load(self, ticks: int, seconds: float = inf) -> float:
        """Plays some more of the recording, to check it and to lay its timeline.

        Stops early after `seconds` of work, and returns the share done. Raises `RecordingError`
        if it does not play as recorded, or asks for too much.
        """
        replay = self._unread
        if replay is None:
            return 1.0
        for _ in range(ticks):
            events, work = self._replay_tick(replay)
            self._past.note(events, keyframe=not replay.finished, work=work)
            if replay.finished:
                if self.is_checking:
                    self.timeline.put_after(self._past)
                self._unread, self._past = None, self.timeline
                if self.guide:
                    self.timeline.seek_before_orders(self.guide.line.tick)
                elif self.is_watching:
                    self.timeline.seek(0)
                return 1.0
            if (seconds := seconds - work) < 0:
                break
        return replay.match.tick / replay.recording.ticks

    def _replay_tick(self, replay: Replay) -> tuple[list[Event], float]:
        try:
            return limited(replay.match, replay.step)
        except RecordingError:
            if self.is_checking and self.request.save:
                self._has_strayed = True
                last_state.forget(self.request.save, self.match.setup.stage)
            raise

    def refusal(self, command: Command) -> str | None:
        return self.match.refusal(command) if self.is_played else "watching"

    def order(self, command: Command) -> str | None:
        """Gives the player's order, or returns why it is refused. Follow it with `take_events`."""
        self.finish_seek()
        reason = self.refusal(command)
        if reason is None:
            self.play_on()
            self.match.apply(self.guide.steadied(command) if self.guide else command)
            if self._is_waiting_for_step and self.guide and not self.guide.due():
                self.paused = self._is_waiting_for_step = False
        return reason

    def take_events(self) -> list[Event]:
        events = self.match.take_events()
        self.timeline.note(events)
        return events

    def run(self, ticks: int) -> list[Event]:
        """Raises `RecordingError`, and stays before it, at a tick that asks for too much."""
        events: list[Event] = []
        for _ in range(ticks):
            if self.is_over:
                break
            if self.is_watching:
                events += self.timeline.step()
            else:
                self.play_on()
                news, work = self._advance_within_limits()
                self.timeline.note(news, work=work)
                events += news
                self._is_waiting_for_step = False
                self.wait_for_step()
                if self._is_waiting_for_step:
                    break
        return events

    def _advance_within_limits(self) -> tuple[list[Event], float]:
        # A bot may think for as long as it likes, and a shared match has the game's own figures.
        if self._bot or self.is_shared:
            return self._advance(), 0
        try:
            return limited(self.match, self._advance)
        except RecordingError:
            self.timeline.seek(self.timeline.end_tick)
            raise

    def _advance(self) -> list[Event]:
        return advance(self.match, self._bot)

    def finish_seek(self) -> None:
        if self.timeline.goal is not None:
            self.timeline.seek(self.timeline.goal)

    def play_on(self) -> None:
        """Gives up the future, if the match stands in its past."""
        self.finish_seek()
        if self.timeline.is_in_past:
            # Taking back an order before any time has passed reveals nothing.
            self.rewinds += self.match.tick < self.timeline.end_tick
            self.timeline.branch()

    def undo(self) -> bool:
        """Goes back to just before the last order. False if there is none."""
        if not (self.is_played and self.can_rewind and self.timeline.seek_before_last_order()):
            return False
        self.play_on()
        return True

    def take_over(self) -> None:
        """Up to its mark, a winning line is still the player's own battle."""
        line, self.is_watching = self.request.line, False
        self.taken_over |= line is None or len(self.match.log) > line.own_orders
        self.play_on()

    def debrief(self) -> Debrief | None:
        if self._stats is None:
            return None
        return self._stats.debrief(self.match, self.timeline.notes)
