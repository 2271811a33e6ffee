"""What every mode shares. Its public names are exported by `baluarte_rules`."""
