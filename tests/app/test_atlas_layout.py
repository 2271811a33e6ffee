from itertools import combinations

from baluarte.app.atlas_layout import lay_out


def cells_of(*heights):
    return [(2.3 * height, 1.65 * height) for height in heights for _ in range(24)]


def test_fifty_kinds_and_bosses_fit_one_texture_at_lower_detail_without_overlap():
    cells = cells_of(*[54, 74, 102] * 15, 200, 200, 220, 260, 20)
    layout = lay_out(cells, 2.0)
    assert max(layout.size) <= 4096 and 0.5 < layout.detail < 1
    boxes = [
        (x, y, x + width * layout.detail, y + height * layout.detail)
        for (x, y), (width, height) in zip(layout.corners, cells, strict=True)
    ]
    assert all(box[2] <= layout.size[0] and box[3] <= layout.size[1] for box in boxes)
    assert not any(
        a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]
        for a, b in combinations(boxes, 2)
    )


def test_a_usual_battle_keeps_full_detail_and_wastes_little():
    cells = cells_of(54, 74, 102)
    layout = lay_out(cells, 2.0)
    needed = sum(4 * width * height for width, height in cells)
    assert layout.detail == 2.0 and layout.size[0] * layout.size[1] < 1.25 * needed
