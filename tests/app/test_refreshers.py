import pytest

from baluarte.app.refreshers import Refreshers


@pytest.mark.parametrize(
    ("steps", "refreshed"),
    [
        ([0, 1, 2, 3, 4, 5, 8], [0, 4, 8]),
        ([0, 1, 1, 1], [0, 1, 1]),
        ([5, 6, 2, 3], [5, 2]),
        ([0, 1, "input", 2, 3], [0, 2]),
    ],
    ids=["running", "paused", "rewound", "after input"],
)
def test_a_panel_is_refreshed_now_and_then_and_a_follower_at_every_step(steps, refreshed):
    refreshers, panel, follower = Refreshers(ticks_between=4), [], []
    now = []
    refreshers.add(lambda: panel.append(now[-1]))
    refreshers.add(lambda: follower.append(now[-1]), follows=True)
    for step in steps:
        if step == "input":
            refreshers.hurry()
        else:
            now.append(step)
            refreshers.call(step)
    assert (panel, follower) == (refreshed, now)


def test_a_follower_that_was_removed_is_not_called_again():
    refreshers, calls = Refreshers(ticks_between=4), []

    def follow():
        calls.append("called")
        refreshers.remove(follow)

    refreshers.add(follow, follows=True)
    for tick in range(6):
        refreshers.call(tick)
    assert calls == ["called"]
