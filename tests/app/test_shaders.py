"""What the project's shaders must keep to on every graphics driver."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_no_shader_has_an_instance_uniform():
    """The Compatibility renderer has room for only 16 nodes that use one."""
    sources = [
        path
        for folder in ("assets", "scenes", "python/baluarte")
        for path in (ROOT / folder).rglob("*")
        if path.suffix in {".gdshader", ".gdshaderinc", ".tres", ".tscn", ".py"}
    ]
    assert any(path.name == "enemies.gdshader" for path in sources)
    declares_one = re.compile(rb"\binstance\s+uniform\b").search
    assert [path for path in sources if declares_one(path.read_bytes())] == []
