import pytest

from baluarte.app.campaign.next_star import star_remarks
from baluarte.app.earnings import Earnings
from baluarte.app.profile import Profile
from baluarte_rules import campaign


def remarks(profile, stars, difficulty="normal"):
    setup = campaign.stage_setup("forest-1", difficulty=difficulty)
    return dict(star_remarks(Earnings("forest-1", difficulty, stars), setup, profile))


def stars_with(health):
    match = campaign.start("forest-1")
    match.state.outcome, match.state.core_health = "won", round(health * campaign.HEALTH_SCALE)
    return match.summary()["core_health"], match.stars


@pytest.mark.parametrize("stars", [1, 2])
def test_the_health_that_the_result_asks_for_earns_the_star_as_soon_as_it_is_shown(stars):
    health = remarks(Profile(), stars)["result.next_star"]["health"]
    assert stars_with(health - 0.9) == (health, stars + 1)
    assert stars_with(health - 1) == (health - 1, stars)


def test_only_new_stars_are_told_and_the_next_is_heroic_and_then_the_trial():
    profile = Profile().with_win("forest-1", "normal", 2)
    assert remarks(profile, 1).keys() == {"result.next_star"}
    assert remarks(profile, 3) == {
        "result.stars_gained": {"gained": 1, "total": 3},
        "result.next_star_heroic": {},
    }
    assert "result.next_star_trial" in remarks(profile, 3, "heroic")
    assert remarks(profile, 0) == {}
