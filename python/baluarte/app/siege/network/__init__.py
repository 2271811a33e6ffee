"""Siege between machines, with no engine or socket. docs/network.md describes the protocol."""
