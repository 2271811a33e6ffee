import re
from pathlib import Path

CHECKOUT = Path(__file__).parents[2]


def test_every_test_that_the_pitfalls_page_names_exists():
    page = (CHECKOUT / "docs/pitfalls.md").read_text(encoding="utf-8")
    sources = (path.read_text(encoding="utf-8") for path in CHECKOUT.glob("tests/**/test_*.py"))
    defined = set(re.findall(r"^def (test_\w+)", "\n".join(sources), re.MULTILINE))
    named = set(re.findall(r"`(test_\w+)`", page))
    assert named and named - defined == set()
