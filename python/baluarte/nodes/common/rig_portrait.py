"""Makes a round portrait from a rig's sheet, framed on the head."""

from collections.abc import Iterable

from baluarte.nodes.common.lookup import art, find
from baluarte.nodes.common.rig import Rig, parts
from godot import Image, ImageTexture, Node2D, Rect2i, Sprite2D, Texture2D, Vector2i

_PIXELS = 256
_DISC = (
    '<svg xmlns="http://www.w3.org/2000/svg" width="256" height="256">'
    '<circle cx="128" cy="128" r="127"/></svg>'
)
_ROOM_AROUND_HEAD = 1.2


def portrait_of(rig: Rig) -> ImageTexture:
    sheet = rig.sheet.get_image()
    whole = _flatten(sheet, (sprite for sprite, _ in parts(find(rig, Node2D, "%Figure"))))
    head = _flatten(sheet, (sprite for sprite, _ in parts(find(rig, Node2D, "%Head"))))
    frame = (whole if head.is_invisible() else head).get_used_rect()
    side = int(max(frame.size.x, frame.size.y) * _ROOM_AROUND_HEAD) + 1
    square = _blank(Vector2i(side, side))
    square.blit_rect(whole, _all_of(whole), Vector2i(side // 2, side // 2) - frame.get_center())
    square.fix_alpha_edges()
    square.resize(_PIXELS, _PIXELS, Image.INTERPOLATE_CUBIC)
    disc, portrait = Image(), _blank(square.get_size())
    disc.load_svg_from_string(_DISC)
    portrait.blit_rect_mask(square, disc, _all_of(square), Vector2i.ZERO)
    portrait.generate_mipmaps()
    return ImageTexture.create_from_image(portrait)


def framed(portrait: Texture2D) -> ImageTexture:
    """A small copy in a round frame, for a button or a tab, which can show only one picture."""
    frame, face = (Image(), Image())
    for image, source, side in ((frame, art("ui/portrait_frame"), 96), (face, portrait, 86)):
        image.copy_from(source.get_image())
        image.clear_mipmaps()
        image.convert(Image.FORMAT_RGBA8)
        image.resize(side, side, Image.INTERPOLATE_TRILINEAR)
    frame.blend_rect(face, _all_of(face), (frame.get_size() - face.get_size()) / 2)
    frame.generate_mipmaps()
    return ImageTexture.create_from_image(frame)


def _flatten(sheet: Image, sprites: Iterable[Sprite2D]) -> Image:
    """Each part is drawn in its place, so the cells only need laying on one another."""
    shown = [sprite for sprite in sprites if sprite.visible]
    cell = (sheet.get_size() / Vector2i(shown[0].hframes, shown[0].vframes)).maxi(1)
    picture = _blank(cell)
    for sprite in shown:
        corner = sheet.get_size() * sprite.frame_coords / Vector2i(sprite.hframes, sprite.vframes)
        picture.blend_rect(sheet, Rect2i(corner, cell), Vector2i.ZERO)
    return picture


def _blank(size: Vector2i) -> Image:
    return Image.create_empty(size.x, size.y, False, Image.FORMAT_RGBA8)


def _all_of(image: Image) -> Rect2i:
    return Rect2i(Vector2i.ZERO, image.get_size())
