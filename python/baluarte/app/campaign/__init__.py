"""The campaign's part of the app."""
