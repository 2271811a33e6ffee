from godot import RefCounted, exposed


@exposed
class Token(RefCounted):
    def __init__(self, label="none"):
        self.label = label
        self.calls = 0

    def touch(self):
        self.calls += 1
