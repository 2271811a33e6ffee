"""Each order that a mode's expert gives can be told to a person, in both languages."""

from functools import partial

import pytest

from baluarte.app.advice.wording import worded
from baluarte.app.mode_description import descriptions
from baluarte.cli.advise import _texts
from baluarte_rules import mode_of


def strictly(translate, key, /, **values):
    text = translate(key, **values)
    assert text, key
    return text


@pytest.mark.parametrize("stage", ["forest-6", "wires-7", "siege-yard", "citadel-desert"])
def test_every_order_of_the_expert_has_words_of_its_own(stage):
    mode = mode_of(stage)
    match, bot = mode.start_for_bot(stage, "expert", 1), mode.bot("expert", 1)
    adviser, steps = descriptions()[mode.id].adviser, []
    while match.outcome is None:
        for command in bot.commands(match):
            if not isinstance(command, adviser.steering_orders) and not match.refusal(command):
                steps.append(adviser.step(match, command))
            match.apply(command)
        match.step()
    assert len(steps) > 20 and "advice.order" not in {step.words.key for step in steps}
    for language in ("en", "es"):
        translate = partial(strictly, _texts(language))
        assert all(worded(step.words, translate) for step in steps)
