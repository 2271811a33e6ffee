"""The editor plugin that takes part in every export."""
