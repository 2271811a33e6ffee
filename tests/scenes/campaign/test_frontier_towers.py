"""Guards, abilities, plans and the priority `support`, by mouse, keyboard and gamepad."""

from msgspec.structs import replace

from baluarte.app.library import Library, read_recording
from baluarte_rules import campaign, encode_recording, record
from baluarte_rules.campaign import Build, Learn, Plan, Rally, SetTargeting
from tests.scenes.campaign_player import Gamepad, Keyboard, Mouse, buy, xp

TALENTS = ("guards", "tar", "conduit", "deep-tar", "boiling-tar")


def save_with_tar_works(library):
    """A rich battle against menders, whose first plot holds a Tar Works."""
    setup = campaign.stage_setup("forest-5", summons=["forest-light"], talents=TALENTS)
    match = campaign.CampaignMatch(replace(setup, start_xp=2000))
    match.apply(Plan(0, "tar-works"))
    while match.state.towers[0].form != "tar-works":
        match.step()
    library.write_save(
        library.new_save("forest-5"), "forest-5", encode_recording(record(match)), None
    )
    return match


def test_each_new_order_is_given_from_the_ring(start_game, baluarte_home):
    library = Library(baluarte_home)
    match = save_with_tar_works(library)
    forms, ability = match.setup.forms, match.abilities(0)["deep-tar"]
    game = start_game()
    game.click("Resume")
    game.wait_until(lambda s: "Xp" in s and xp(s) == match.state.xp and not s.busy)
    mouse, keyboard, pad = Mouse(game), Keyboard(game), Gamepad(game)

    game.click("Plot1")
    card = game.hover("Ring/.../learn deep-tar").text
    slowings = (each.inflicts.tar.slower_percent for each in (forms["tar-works"], ability))
    assert "Slows by | {}% | {}%".format(*slowings) in card
    assert xp(game.click()) == match.state.xp - ability.cost
    assert "Target: Support" in buy(pad, "Plot1", "targeting").text
    assert "Ring/.../learn deep-tar" not in game.look()
    pad.back()

    buy(keyboard, "Plot2", "plan")
    price = sum(step.cost for step in match.steps_to(1, "conduit-crown"))
    assert game.wait_for("plan conduit-crown")["plan conduit-crown/.../Amount"].text == str(price)
    keyboard.choose("plan conduit-crown")

    mouse.choose("Plot3")
    mouse.choose("Ring/.../guard-post")
    buy(keyboard, "Plot2", "unplan")
    game.click("Pause")
    game.click("Plot3")
    game.click("Ring/.../rally")
    x, y = game.look()["Plot3"].centre
    game.move_to(x + (300 if x < 480 else -300), y)
    assert "inside the tower's ring" in game.click().text
    game.move_to(x + 40, y)
    assert "Prompt" not in game.click()
    buy(pad, "Plot3", "rally")
    game.hold("Left", 0.1)
    pad.act("accept")

    game.click("CallWave")
    game.click("Plot1")
    game.wait_until(lambda s: "Damage done" in s.text)
    game.close()
    orders = [order.command for order in read_recording(library.saves()[0]).orders]
    assert orders[1:6] == [
        Learn(0, "deep-tar"),
        SetTargeting(0, "support"),
        Plan(1, "conduit-crown"),
        Build(2, "guard-post"),
        Plan(1, None),
    ]
    by_mouse, by_keys = (order.point for order in orders if isinstance(order, Rally))
    assert by_keys[0] < by_mouse[0] > match.setup.geometry.plots[2][0]
