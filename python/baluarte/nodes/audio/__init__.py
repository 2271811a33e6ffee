"""The nodes behind `baluarte.nodes.sound`."""
