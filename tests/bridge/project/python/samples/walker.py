from godot import Array, Gradient, Node2D, Timer, Vector2, export, exposed, signal


@exposed
class Walker(Node2D):
    stepped = signal("distance")

    speed = export(float, default=1.0)
    title = export(str)
    home = export(Vector2, default=Vector2(1, 2))
    bag = export(Array, default=[1, [2]])
    colours = export(Gradient)
    friend = export(Timer)

    def __init__(self):
        self.mood = "keen"
        self.log = ["init"]
        self._health = 100

    @export(int, default=100)
    @property
    def health(self):
        return self._health

    @health.setter
    def health(self, value):
        self._health = min(value, 200)

    def __str__(self):
        return "a walker"

    def _enter_tree(self):
        self.log.append("enter")

    def _ready(self):
        super()._ready()
        self.log.append("ready")

    def _process(self, delta):
        self.log.append("process")

    def _notification(self, what):
        if what == Node2D.NOTIFICATION_PREDELETE:
            self.log.append("predelete")

    def step(self, times=1):
        self.position += Vector2(self.speed * times, 0)
        self.stepped.emit(self.speed * times)
        return self.position.x

    def stumble(self):
        raise ValueError("tripped")

    def vanish(self):
        self.free()
        return self.name
