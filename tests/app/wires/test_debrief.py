"""What the debrief says of a run of Wires."""

from baluarte.app.match_stats import WAVE
from baluarte.app.session import Request, Session
from baluarte.app.wires.match_stats import WiresStats
from baluarte_rules import wires
from tests.app.battles import play
from tests.app.test_text import ENGLISH


def lost_run():
    session = Session(Request(stage="wires", seed=1), wires.start, WiresStats())
    return play(session, like="novice")


def test_the_debrief_of_a_lost_run_adds_up_and_names_the_breach():
    session = lost_run()
    state, debrief = session.match.state, session.debrief()
    damage, losses = debrief.bars
    assert sum(bar.value for bar in losses.rows) == state.squirrels_lost > 0
    assert len(debrief.field.deaths) == state.kills and damage.rows[0].value >= 50 * state.kills
    assert [finding.key for finding in debrief.findings[:2]] == [
        "wires.finding.breach",
        "wires.finding.electrocuted",
    ]


def test_the_way_back_leads_to_before_the_lost_round():
    session = lost_run()
    starts = [note.tick for note in session.timeline.notes if note.kind == WAVE]
    assert starts[-2] < session.debrief().turning_tick < starts[-1]


def test_every_refusal_unit_and_loss_has_its_words():
    keys = [f"refusal.{reason}" for reason in wires.REFUSALS]
    for table, names in (
        ("squirrel", ("worker", *wires.SQUIRRELS)),
        ("bird", wires.BIRDS),
        ("upgrade", wires.UPGRADES),
    ):
        keys += [f"wires.{table}.{name}.{part}" for name in names for part in ("name", "text")]
    for how in ("beaten", "electrocuted", "fell", "kidnapped"):
        keys += [f"wires.loss.{how}", f"wires.finding.{how}"]
    assert [key for key in keys if key not in ENGLISH] == []
