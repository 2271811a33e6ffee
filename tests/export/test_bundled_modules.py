import fnmatch

import pytest

from baluarte.toolchain.errors import ToolchainError
from baluarte.toolchain.export import imports, packages, python_files


@pytest.fixture
def used_by(tmp_path):
    def used_by(source):
        (tmp_path / "game").mkdir(exist_ok=True)
        (tmp_path / "game/net.py").write_text(source)
        return set(imports.in_scripts(tmp_path))

    return used_by


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Puts a package ahead of this environment's own."""
    site = tmp_path / "site"
    site.mkdir()
    monkeypatch.syspath_prepend(site)

    def install(name, requires=(), files=None):
        info = f"{name}-1.dist-info"
        needs = "".join(f"Requires-Dist: {each}\n" for each in requires)
        files = {f"{info}/METADATA": f"Name: {name}\nVersion: 1\n{needs}", **(files or {})}
        for path, text in (files | {f"{info}/RECORD": ",,\n".join([*files, ""])}).items():
            (site / path).parent.mkdir(parents=True, exist_ok=True)
            (site / path).write_text(text)

    return install


def left_out(used, files):
    patterns = imports.unused_standard_files(used)
    return [file for file in files if any(fnmatch.fnmatch(file, each) for each in patterns)]


def test_a_large_standard_module_travels_only_once_a_script_imports_it(used_by):
    files = ["ssl.py", "_ssl.pyd", "sqlite3", "hmac.py", "secrets.py", "_socket.pyd", "queue.py"]
    assert left_out(used_by("import game, msgspec.json"), files) == files[:3]
    assert left_out(used_by("def connect():\n    from ssl import SSLError"), files) == ["sqlite3"]


def test_a_script_that_does_not_compile_stops_the_export(used_by):
    with pytest.raises(ToolchainError, match=r"python/game/net\.py, line 2"):
        used_by("\ndef broken(:")


def test_an_import_of_a_package_that_is_only_installed_names_the_setting(install):
    install("baluarte", ["sailing; extra == 'test'"])
    install("sailing", files={"boat.py": ""})
    message = r"net\.py imports boat, .* `dependencies` in pyproject\.toml"
    with pytest.raises(ToolchainError, match=message):
        packages.installed({"boat": "python/game/net.py"})


def test_a_dependency_travels_with_its_data_and_all_that_it_needs(install, tmp_path, monkeypatch):
    install("baluarte", ["sailing[far]", "unused"])
    needs = ["rope", "chart; extra == 'far'", "oar; extra == 'near'", "tar; os_name == 'nt'"]
    files = {"boat/__init__.py": "import ssl", "boat/ports.txt": "", "../bin/sail": ""}
    install("sailing", needs, files)
    for name in ("rope", "chart", "oar", "tar", "unused"):
        install(name, ["sailing"], {f"{name}.py": ""})
    carried = packages.installed({"boat": "net.py"})
    assert {package.name for package in carried} - {"tar"} == {"sailing", "rope", "chart"}

    runtime = tmp_path / "runtime"
    (runtime / "scripts").mkdir(parents=True)
    unused = python_files.copy_packages(carried, {}, runtime)
    assert (runtime / "packages/boat/ports.txt").is_file()
    assert not (runtime / "bin").exists()
    assert ("ssl" in unused, "sqlite3" in unused) == (False, True)

    monkeypatch.setattr(packages, "_windows_wheel", packages._installed)
    assert "tar" in {package.name for package in packages.for_windows({"boat": "net.py"})}


def test_an_import_that_only_a_type_checker_reads_is_not_needed(used_by):
    assert used_by("if TYPE_CHECKING:\n    import stubs\nelse:\n    import hmac") == {"hmac"}
