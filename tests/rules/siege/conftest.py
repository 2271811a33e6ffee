import pytest

from baluarte_rules.siege import files, match


@pytest.fixture(autouse=True)
def second_rules(monkeypatch):
    for module in (files, match):
        monkeypatch.setattr(module, "IS_NEXT", True)
