"""The story's panels, and the list from which they are seen again."""
