// For a picture that covers all beneath it, which a weak chip draws faster with no blending.
shader_type canvas_item;
render_mode blend_disabled, unshaded;
