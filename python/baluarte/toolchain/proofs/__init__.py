"""Runs what players get where they would: in a bare system, under Wine, or installed by pip."""
