import pytest

from baluarte.cli.reference import PACKAGES, page_path
from baluarte.toolchain.reference import page, undocumented

SAMPLE = '''"""A sample."""
__all__ = ["LIMIT", "BARE", "Box", "weigh"]
LIMIT = 1_000
"""The most."""
BARE = 2
class Box:
    """Holds things."""
    def __init__(self, size: int = 1) -> None: ...
    def open(self) -> bool: ...
    def _hide(self): ...
def weigh(box: Box, *, wet: bool = False) -> int:
    """In grams."""
'''


@pytest.mark.parametrize("package", PACKAGES)
def test_the_reference_is_whole_and_up_to_date(package):
    assert undocumented(package) == []
    assert page_path(package).read_text("utf-8") == page(package), "run `baluarte reference`"


def test_a_page_quotes_signatures_and_missing_docstrings_are_found(tmp_path, monkeypatch):
    (tmp_path / "reference_sample.py").write_text(SAMPLE)
    monkeypatch.syspath_prepend(tmp_path)
    assert undocumented("reference_sample") == [
        "reference_sample.BARE",
        "reference_sample.Box.open",
    ]
    text = page("reference_sample")
    assert "`weigh(box: Box, *, wet: bool = False) -> int`\n\nIn grams." in text
    assert "`Box(size: int = 1)`\n\nHolds things." in text
    assert "- `LIMIT = 1000`: The most." in text
    assert "_hide" not in text
