"""Opens the channels that the config names."""

from collections.abc import Callable
from datetime import datetime

from pbem.channels.channel import Channel
from pbem.config import MAIL, Config
from pbem.config.mail import MailIdentity


def mail_identity(config: Config) -> MailIdentity:
    judge = config.judge
    return MailIdentity(judge.address, judge.name, judge.plus_addressing, judge.authserv_id)


def open_channels(config: Config, now: Callable[[], datetime]) -> dict[str, Channel]:
    """None of them connects before it is used. Each kind is imported only if it is needed."""
    channels: dict[str, Channel] = {}
    if config.local_mailbox:
        from pbem.channels.mail.local import LocalChannel

        channels[MAIL] = LocalChannel(config.local_mailbox, mail_identity(config), now)
    elif config.imap and config.smtp:
        from pbem.channels.mail.channel import MailChannel

        channels[MAIL] = MailChannel(mail_identity(config), config.imap, config.smtp)
    for name, settings in config.forums.items():
        from pbem.channels.forum.kinds import open_forum
        from pbem.channels.forum.site import Surroundings

        channels[name] = open_forum(name, settings, now, Surroundings(home=config.judge.base_url))
    return channels
