"""Real files of each released format, which every later version must open whole."""

import shutil
from pathlib import Path

from baluarte.app.library import read_recording
from baluarte.app.profile import Profile, Result, open_profile
from baluarte.app.session import Request
from baluarte.app.settings import Settings, open_settings
from tests.app.battles import open_session

FIXTURES = Path(__file__).parents[1] / "fixtures"


def test_a_version_1_profile_opens(tmp_path):
    shutil.copy(FIXTURES / "profile-v1.json", tmp_path / "profile.json")
    assert open_profile(tmp_path).value == Profile(
        results={
            "forest-1": {"normal": Result(3, ribbon=True), "heroic": Result(1)},
            "forest-2": {"casual": Result(2)},
        },
        scores={"forest-endless": 17},
        summons=("forest-medium",),
        lessons=("build",),
    )


def test_version_1_settings_open(tmp_path):
    shutil.copy(FIXTURES / "settings-v1.json", tmp_path / "settings.json")
    assert open_settings(tmp_path).value == Settings(
        language="es",
        music_percent=35,
        effects_percent=90,
        window="fullscreen",
        interface_percent=110,
        reduced_motion=True,
        hints=False,
        keys={"pause": 80},
    )


def test_a_version_1_save_continues():
    save = FIXTURES / "save-v1.baluarte"
    session = open_session(Request.of(read_recording(save), save))
    assert (session.match.tick, session.match.hash()) == (2400, "8eeec6be11d00576")
    assert session.earns_progress and session.rewinds == 1
