import re
from importlib import import_module
from pathlib import Path

import pytest

from baluarte_rules import MODES

DOCS = Path(__file__).parents[2] / "docs"


def words_of(text):
    return set(re.findall(r"\w+", text))


@pytest.mark.parametrize("mode", ["", *(mode.id for mode in MODES)])
def test_every_public_name_is_in_the_docs(mode):
    package = import_module(f"baluarte_rules.{mode}".rstrip("."))
    index = (DOCS / "names.md").read_text(encoding="utf-8")
    section = index.partition(f"## `{mode or 'baluarte_rules'}`")[2].partition("\n## ")[0]
    page = DOCS / f"{'rules' if mode in ('', 'campaign') else mode}.md"
    assert set(package.__all__) - words_of(section + page.read_text(encoding="utf-8")) == set()
