"""A whole battle ends the same in any process."""

import os
import subprocess
import sys
from pathlib import Path

import baluarte_rules


def test_the_hash_is_the_same_under_any_python_hash_seed():
    code = "import baluarte_rules as r; print(r.simulate('ice-1', 'expert', 3).hash())"
    path = str(Path(baluarte_rules.__file__).parents[1])
    printed = {
        subprocess.check_output(
            [sys.executable, "-c", code],
            env=os.environ | {"PYTHONHASHSEED": seed, "PYTHONPATH": path},
            text=True,
        ).strip()
        for seed in ("1", "2")
    }
    assert printed == {baluarte_rules.simulate("ice-1", "expert", 3).hash()}
