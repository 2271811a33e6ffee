"""The part of the app that is Wires' own."""
