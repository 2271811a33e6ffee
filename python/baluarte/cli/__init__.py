"""The `baluarte` command: one module for each subcommand."""
