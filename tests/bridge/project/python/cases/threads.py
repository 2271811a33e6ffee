from concurrent.futures import ThreadPoolExecutor

from checks import child_of, raises

from godot import Array, Dictionary, Gradient, Label, Node, WrongThreadError


def on_thread(function):
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(function).result()


def test_a_node_in_the_tree_is_refused_to_other_threads(root):
    label, tree = child_of(root, Label()), root.get_tree()
    for use in (
        lambda: setattr(label, "text", "a"),
        lambda: label.position,
        lambda: label.call("hide"),
        lambda: label.set("text", "a"),
        lambda: label.renamed.emit(),
        lambda: label.renamed.connect(print),
        lambda: tree.create_timer(1),
        label.free,
    ):
        with raises(WrongThreadError, "call_deferred"):
            on_thread(use)
    assert label.text == "" and label.visible


def test_a_thread_may_build_nodes_and_hand_them_over(root):
    parent = child_of(root, Node())

    def build():
        label = Label()
        label.text = str(Gradient().get_point_count())
        parent.call_deferred("add_child", label)

    on_thread(build)
    yield
    assert parent.get_child(0).text == "2"


def test_threads_may_share_a_container():
    values, table = Array(), Dictionary()

    def fill(start):
        for number in range(start, start + 500):
            values.append(number)
            table[number] = values[-1]

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(fill, range(0, 2000, 500)))
    assert sorted(values) == sorted(table) == list(range(2000))
