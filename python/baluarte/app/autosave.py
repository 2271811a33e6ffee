"""Keeps a battle on disk while it is played, without holding up a frame."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from baluarte.app import last_state
from baluarte.app.library import Library
from baluarte.app.session import Session
from baluarte.app.store import Trouble
from baluarte_rules import Notes, Recorder, RecordingError

SECONDS_BETWEEN_SAVES = 3
"""Of the match's own time, so that a crash costs no more at a high speed."""
MOST_SAVES_A_SECOND = 4


class Autosave:
    def __init__(self, library: Library, session: Session) -> None:
        self._library = library
        self._session = session
        self._recorder = Recorder(session.match)
        self._path = session.request.save
        recording = session.request.recording
        # For the writer: where each save really is, and the hash that this copy left there.
        self._written: dict[Path, tuple[Path, str | None]] = {}
        if self._path and recording:
            self._written[self._path] = self._path, recording.hash
        self._has_orders = session.request.recording is not None
        self._is_changed = False
        self._saved_tick = 0
        self._saved_at = -1.0
        self._writer = ThreadPoolExecutor(max_workers=1)
        self._writing: Future[None] | None = None
        self._write_again: Callable[[], None] | None = None
        self._has_rivals = False
        self._trouble: Trouble | None = None
        self._has_told = False

    @property
    def will_keep(self) -> bool:
        """Whether leaving now leaves a battle to continue."""
        return self._has_orders and self._session.can_be_saved and not self._session.is_over

    def note_order(self) -> None:
        """A battle is worth keeping from its first order on."""
        self._has_orders = self._is_changed = True

    def keep_up(self) -> None:
        """While a long save loads, so that the first saving need not go through all of it."""
        if self._session.can_be_saved:
            self._recorder._catch_up()

    def poll(self, now_seconds: float) -> None:
        """Saves if it is time to. `now_seconds` is any steady clock."""
        match = self._session.match
        is_due = (
            abs(match.tick - self._saved_tick) >= SECONDS_BETWEEN_SAVES * match.ticks_per_second
        )
        is_free = self._writing is None or self._writing.done()
        is_rested = now_seconds - self._saved_at >= 1 / MOST_SAVES_A_SECOND
        if (is_due or self._is_changed) and is_free and is_rested:
            self._saved_at = now_seconds
            self.save()

    def save(self) -> None:
        """Saves now if anything is new. A finished battle moves to the recordings."""
        session = self._session
        match = session.match
        is_new = self._is_changed or match.tick != self._saved_tick
        is_live = session.can_be_saved and not (session.is_loading or session.timeline.is_in_past)
        # An ending earns nothing until the past is checked, so the save must stay until then.
        if not (self._has_orders and is_new and is_live) or (
            session.is_over and session.is_checking
        ):
            return
        self._is_changed, self._saved_tick = False, match.tick
        is_first = self._path is None
        path = self._path or self._library.new_save(match.setup.stage)
        # Playing on from before the end makes another battle, with a recording of its own.
        self._path = None if session.is_over else path
        when = datetime.now(UTC).isoformat(timespec="seconds")
        notes = Notes(recorded_at=when, rewinds=session.rewinds, taken_over=session.taken_over)
        try:
            encode = self._recorder.capture(notes)
        except RecordingError as error:
            self._trouble = Trouble.of("unsaved", path, error)
            return
        if match.tick >= last_state.FEWEST_TICKS and not session.is_over:
            self._writer.submit(last_state.keep, path, match.setup.stage, match.snapshot().state)
        replaces_rivals = is_first and session.earns_progress
        state_hash = self._recorder._captured_hash
        self._writing = self._writer.submit(
            self._write, path, encode, state_hash, replaces_rivals, session.is_over
        )

    def close(self) -> None:
        """Saves, and waits until it is on disk. A save that failed gets another try."""
        if self.will_keep and self._path is None and self._session.timeline.is_in_past:
            # Rewound from its end, which is with the recordings by now.
            self._session.play_on()
            self._is_changed = True
        self.save()
        if self._writing is not None:
            self._writing.result()
        if self._write_again is not None:
            self._write_again()

    def take_trouble(self) -> Trouble | None:
        """Only the first, since a full disk would fail every few seconds."""
        if self._trouble is None or self._has_told:
            return None
        self._has_told = True
        return self._trouble

    def _write(
        self,
        name: Path,
        encode: Callable[[], bytes],
        state_hash: str,
        replaces_rivals: bool,
        is_over: bool,
    ) -> None:
        self._write_again = None
        self._has_rivals |= replaces_rivals
        path, last_hash = self._written.get(name, (name, None))
        try:
            stage = self._session.match.setup.stage
            path = self._library.write_save(path, stage, encode(), last_hash)
            self._written[name] = path, state_hash
            if self._has_rivals:
                self._library.file_away_rivals(path)
                self._has_rivals = False
            if is_over:
                self._library.file_away(path)
        except (OSError, RecordingError) as error:
            self._write_again = partial(
                self._write, name, encode, state_hash, replaces_rivals, is_over
            )
            self._trouble = Trouble.of("unsaved", path, error)
