"""What the debrief says of a run of Wires."""

from baluarte.app.match_stats import WAVE, Phrase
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
    assert len(debrief.field.deaths) == state.kills
    assert sum(bar.value for bar in damage.rows) >= 50 * state.kills
    assert [finding.key for finding in debrief.findings[:2]] == [
        "wires.finding.breach",
        losses.rows[0].label.key.replace("loss", "finding"),
    ]


def test_the_way_back_leads_to_before_the_lost_round():
    session = lost_run()
    starts = [note.tick for note in session.timeline.notes if note.kind == WAVE]
    assert starts[-2] < session.debrief().turning_tick < starts[-1]


def test_every_refusal_unit_and_loss_has_its_words():
    keys = [f"refusal.{reason}" for reason in wires.REFUSALS]
    for table, names in (
        ("squirrel", ("worker", *wires.SQUIRRELS)),
        ("bird", (*wires.BIRDS, *wires.BOSSES)),
        ("action", ("throw", "rescue", "surge")),
        ("twist", [wires.run_setup(stage=each).twist.name for each in wires.NEIGHBOURHOODS]),
        ("upgrade", wires.UPGRADES),
    ):
        keys += [f"wires.{table}.{name}.{part}" for name in names for part in ("name", "text")]
    for how in ("beaten", "electrocuted", "fell", "kidnapped"):
        keys += [f"wires.loss.{how}", f"wires.finding.{how}"]
    assert [key for key in keys if key not in ENGLISH] == []


def test_the_debrief_counts_false_alarms_and_the_players_own_damage():
    session = Session(Request(stage="wires", seed=1), wires.start, WiresStats())
    match = session.match
    session.order(wires.StartRound())
    while not match.burden(0).birds:
        session.run(1)
    assert session.order(wires.Throw(0, match.state.lines[0].birds[0].distance)) is None
    while not match.outcome:
        session.order(wires.Shelter(0))
        session.run(1)
    debrief = session.debrief()
    (dealt,) = debrief.bars[0].rows
    most = min(match.setup.actions.throw_damage, match.setup.birds["normal"].health)
    assert dealt.picture == "wires/icons/throw" and dealt.value == most
    alarms = sum(isinstance(order.command, wires.Shelter) for order in match.log)
    assert Phrase("wires.finding.false_alarm", {"count": alarms}) in debrief.findings
