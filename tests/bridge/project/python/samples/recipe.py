from godot import Resource, export, exposed


@exposed
class Recipe(Resource):
    servings = export(int, default=2, range=(1, 12))
