"""How a match stands, as a command prints it for a person to read."""

from baluarte_rules import Summary


def summary_line(summary: Summary) -> str:
    rest = dict(summary)
    stage, difficulty, seed, outcome, seconds = (
        rest.pop(key) for key in ("stage", "difficulty", "seed", "outcome", "seconds")
    )
    details = ", ".join(f"{key.replace('_', ' ')} {value}" for key, value in rest.items())
    ending = f"{outcome or 'unfinished'} after {seconds} s"
    return f"{stage} ({difficulty}, seed {seed}): {ending}; {details}"
