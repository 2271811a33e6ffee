"""Where each tower form stands in a chart of evolutions."""

from collections.abc import Mapping
from itertools import count


def places(parents: Mapping[str, str | None]) -> dict[str, tuple[int, float]]:
    """Each form's column and row. A last form has a row, and any other faces its evolutions."""
    found: dict[str, tuple[int, float]] = {}
    free_rows = count()

    def place_evolutions(of: str | None, column: int) -> list[float]:
        rows = []
        for form in (form for form, parent in parents.items() if parent == of):
            later = place_evolutions(form, column + 1)
            rows.append((later[0] + later[-1]) / 2 if later else next(free_rows))
            found[form] = column, rows[-1]
        return rows

    place_evolutions(None, 0)
    return found
