"""Stand-ins for outside programs."""


def program(path, shell_code):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{shell_code}\n")
    path.chmod(0o755)
    return path


def godot(path, version):
    return program(path, f"echo {version}")
