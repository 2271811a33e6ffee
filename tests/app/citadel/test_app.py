"""Typed counts, the report's terms, and Citadel in a session."""

import re
from pathlib import Path

import pytest

from baluarte.app.citadel.headcount import HeadcountError, parse_headcount
from baluarte.app.citadel.match_stats import CitadelStats
from baluarte.app.citadel.terms import city_terms, raider_terms
from baluarte.app.match_stats import PURCHASE
from baluarte.app.session import Request, Session
from baluarte_rules import record, simulate
from baluarte_rules.citadel import REFUSALS, Build, Recruit, StartRaid, start
from tests.rules.citadel.scenario import battle, magic, simple

TEXT = Path(__file__).parents[3] / "assets" / "text"
CAUSES = {
    "empty": ["", "  "],
    "negative": ["-5", "\N{MINUS SIGN}5"],
    "not-digits": ["many", "2e4", "20k", "1_000", ",", "5-"],
    "fraction": ["1.5", "20,00", "0.500", "1,000.5", "1.000,000"],
    "grouping": ["2 0000", "20 00", "20,", "2000 000"],
    "huge": ["1 000 000 000", "9" * 5000],
}


def session(bot=None):
    request = Request(stage="citadel-steppe", seed=3, bot=bot)
    return Session(request, lambda seed: start(request.stage, seed), CitadelStats())


@pytest.mark.parametrize(
    "typed", ["20000", "20 000", "20.000", "20,000", "20\xa0000", "20\u202f000", " +20'000 "]
)
def test_counts_are_read_as_people_type_them(typed):
    assert parse_headcount(typed) == 20_000


@pytest.mark.parametrize("cause", CAUSES)
def test_anything_else_is_refused_with_its_cause(cause):
    for typed in CAUSES[cause]:
        with pytest.raises(HeadcountError, match=f"^{cause}$"):
            parse_headcount(typed)


@pytest.mark.parametrize("language", ["en", "es"])
def test_every_refusal_has_its_words(language):
    keys = re.findall(r'msgid "refusal\.(.*)"', (TEXT / language / "citadel.po").read_text("utf-8"))
    assert {*keys, "top-level"} == {
        *REFUSALS,
        "scouts-have-seen",
        *(f"count-{cause}" for cause in (*CAUSES, "too-dear")),
    }


def test_the_report_lists_every_term_and_they_add_up():
    raid = battle({"archer": 300}, {"flyer": 300, "rider": 50, "mage": 9}, simple(3), magic(2))
    ours, theirs = city_terms(raid, raid.rounds, "forest"), raider_terms(raid.rounds, "forest")
    names = ["troops", "terrain", "doubled", "tower1", "tower2", "cancelled"]
    assert [term.id for term in ours if term.amount] == names
    assert sum(term.amount for term in ours) == sum(each.dealt for each in raid.rounds)
    assert sum(term.amount for term in theirs) == sum(each.taken for each in raid.rounds)


def test_undoing_a_purchase_returns_all_of_it_and_is_no_rewind():
    sitting = session()
    untouched = sitting.match.hash()
    assert not (sitting.order(Build(0, "simple")) or sitting.order(Recruit("flyer", 9)))
    assert sitting.undo() and sitting.undo() and not sitting.undo()
    assert (sitting.match.hash(), sitting.rewinds) == (untouched, 0)


def test_the_debrief_of_a_lost_run_leads_back_to_its_last_planning():
    sitting = session("novice")
    sitting.run(1000)
    assert sitting.match.hash() == simulate("citadel-steppe", "novice", 3).hash()
    debrief, last_season = sitting.debrief(), sitting.match.state.season
    assert "citadel.finding.smothered" in [finding.key for finding in debrief.findings]
    sitting.timeline.seek(debrief.turning_tick)
    sitting.timeline.seek_before_last_order()
    assert sitting.match.state.season == last_season
    assert sitting.match.refusal(StartRaid()) is None


def test_a_purchase_is_marked_in_its_own_season_when_a_run_is_continued():
    played = session()
    assert played.order(Build(0, "simple")) is None
    played.take_events()
    played.order(StartRaid())
    played.run(2)
    request = Request.of(record(played.match), Path("save"))
    continued = Session(request, lambda seed: start(request.stage, seed), CitadelStats())
    continued.load(10)
    assert [note.tick for note in continued.timeline.notes if note.kind == PURCHASE] == [0]
