from godot import RefCounted, exposed


@exposed
class Faulty(RefCounted):
    def __init__(self):
        self.script_changed.connect(self.react)
        self.property_list_changed.connect(self.react)
        raise ValueError("half made")

    def react(self):
        raise AssertionError("called on a script that failed")
