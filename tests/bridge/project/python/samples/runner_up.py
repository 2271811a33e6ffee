from samples.walker import Walker

from godot import export, exposed


@exposed
class RunnerUp(Walker):
    stamina = export(int, default=3)

    def step(self, times=1):
        return super().step(times * 2)
