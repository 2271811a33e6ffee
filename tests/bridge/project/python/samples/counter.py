from godot import Node, exposed


@exposed
class Counter(Node):
    total = 0

    def add(self, amount):
        self.total += amount
        return self.total
