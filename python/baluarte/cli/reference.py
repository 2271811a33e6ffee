"""`baluarte reference`: the pages that list the rules' public names."""

from pathlib import Path

from baluarte.cli.errors import CommandError
from baluarte.toolchain import project
from baluarte.toolchain.reference import page, undocumented
from baluarte_rules import MODES

PACKAGES = ("baluarte_rules", *(f"baluarte_rules.{mode.id}" for mode in MODES))


def page_path(package: str) -> Path:
    return project.locate() / "docs" / "reference" / f"{package.rpartition('.')[2]}.md"


def reference() -> None:
    """Write docs/reference/ again from the docstrings, and fail if a public name has none."""
    if not project.is_checkout():
        raise CommandError("The reference is written in a checkout of the project.")
    for package in PACKAGES:
        path = page_path(package)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(page(package), encoding="utf-8", newline="\n")
        print(path)
    if names := [name for package in PACKAGES for name in undocumented(package)]:
        raise CommandError(f"These public names have no docstring: {', '.join(names)}")
