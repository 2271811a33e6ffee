"""Tests the newest rules while new runs still begin with version 1."""

import pytest

from baluarte_rules.citadel import CitadelMatch, content


@pytest.fixture(autouse=True)
def newest_rules(monkeypatch):
    monkeypatch.setattr(content, "RULES_VERSION", 2)
    monkeypatch.setattr(CitadelMatch, "rules_version", 2)
