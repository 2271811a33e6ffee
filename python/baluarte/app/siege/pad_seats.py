"""Which gamepad plays which seat."""

from collections.abc import Mapping

from baluarte.app.siege.roster import Seat


class PadSeats:
    """A gamepad takes a seat by its first press, and keeps it while the same people play."""

    def __init__(self) -> None:
        self._seats: dict[int, Seat] = {}
        self._pads: dict[int, int] = {}
        self._last: dict[int, tuple[str, int]] = {}
        """The model and number of the gamepad that each seat has or last had."""

    def offer(self, seats: Mapping[int, Seat]) -> None:
        """The seats of the people at this screen, by number."""
        if seats != self._seats:
            self._seats, self._pads, self._last = dict(seats), {}, {}

    def pad_of(self, seat: int) -> int | None:
        return self._pads.get(seat)

    def seat_of(self, pad: int) -> int | None:
        return next((seat for seat, held in self._pads.items() if held == pad), None)

    def press(self, pad: int, model: str = "") -> None:
        """A lone player is obeyed on whichever gamepad was pressed last."""

        def claim(seat: int) -> tuple[bool, bool, bool]:
            # The system may give a gamepad another number when it comes back.
            last_model, last_pad = self._last.get(seat, (None, None))
            is_alike = last_model == model
            return self._seats[seat].control == "gamepad", is_alike, is_alike and last_pad == pad

        free = [seat for seat in self._seats if seat not in self._pads or len(self._seats) == 1]
        if free and self.seat_of(pad) is None:
            seat = max(free, key=claim)
            self._pads[seat], self._last[seat] = pad, (model, pad)

    def unplug(self, pad: int) -> None:
        self._pads = {seat: held for seat, held in self._pads.items() if held != pad}
