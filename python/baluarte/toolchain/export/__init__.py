"""Builds what players download: a pack, an export template and a Python of its own."""
