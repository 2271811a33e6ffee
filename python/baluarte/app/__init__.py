"""What the game keeps and decides outside a battle's rules. Imports no engine."""
