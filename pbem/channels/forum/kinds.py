"""From a `[forums.NAME]` section to its channel."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from urllib.parse import urljoin

from pbem.channels.forum.bgg import Bgg
from pbem.channels.forum.boards.board import BoardForum
from pbem.channels.forum.boards.machina import Machina
from pbem.channels.forum.boards.mybb import Mybb
from pbem.channels.forum.boards.phpbb import Phpbb
from pbem.channels.forum.channel import Forum
from pbem.channels.forum.discourse import Discourse
from pbem.channels.forum.site import Surroundings
from pbem.channels.forum.webhooks import Discord, Slack
from pbem.config.forums import ForumSettings


def open_forum(
    name: str,
    settings: ForumSettings,
    clock: Callable[[], datetime] | None = None,
    around: Surroundings | None = None,
) -> Forum:
    """Nothing is asked of the forum until the channel is used."""
    around = around or Surroundings()
    if clock:
        around = replace(around, clock=clock)
    match settings.kind:
        case "discourse":
            return Discourse(name, settings, around)
        case "phpbb":
            return BoardForum(name, settings, around, Phpbb())
        case "mybb":
            return BoardForum(name, settings, around, Mybb())
        case "machina":
            return BoardForum(
                name, settings, around, Machina(urljoin(settings.url, settings.login_path))
            )
        case "bgg":
            return Bgg(name, settings, around)
        case "discord":
            return Discord(name, settings, around)
        case "slack":
            return Slack(name, settings, around)
        case "manual":
            return Forum(name, settings)
