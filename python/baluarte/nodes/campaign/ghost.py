"""Where and how advice draws one of the campaign's orders."""

from baluarte.app.campaign.advice_steps import Site
from baluarte.nodes.campaign import looks
from baluarte.nodes.campaign.space import to_pixels
from baluarte.nodes.menus.mode_screens import Ghost
from baluarte_rules.campaign import Form


def ghost(_battle: object, site: Site) -> Ghost:
    place, figure = to_pixels(site.point), site.figure
    if figure is None:
        return Ghost(place)
    return Ghost(place, looks.tower(figure) if isinstance(figure, Form) else looks.summon(figure))
