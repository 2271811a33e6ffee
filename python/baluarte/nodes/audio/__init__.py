"""The nodes behind `baluarte.nodes.audio.sound`."""
