"""The moderator's panel, under /admin. It is in English, and calls the judge's use cases."""

# Each of these adds its routes to the blueprint.
from pbem.web.panel import (  # noqa: F401
    accounts,
    actions,
    components,
    dashboard,
    erasure,
    game,
    game_secrets,
    login,
    new_game,
    posts,
)
from pbem.web.panel.access import blueprint

__all__ = ["blueprint"]
