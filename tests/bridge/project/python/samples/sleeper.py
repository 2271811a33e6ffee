from godot import Node, exposed, signal


@exposed
class Sleeper(Node):
    rang = signal()

    def __init__(self, fails=False):
        self.log = []
        if fails:
            self.ready.connect(self.nap)
            raise ValueError("no bed")

    async def _ready(self):
        self.log.append("down")
        await self.get_tree().create_timer(0)
        self.log.append("up")

    async def nap(self, alarm=None):
        try:
            self.log.append(await (alarm or self.rang))
            return "rested"
        finally:
            self.log.append("left")
            self.name = "Awake"

    async def wait_for(self, other):
        self.log.append(await other.nap(self.rang))

    async def snore(self):
        await self.rang
        raise ValueError("too loud")
