"""Discord and Slack, which take public reports through a webhook and give nothing back."""

import json
import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from importlib.metadata import version
from typing import Any

import httpx

from pbem.channels.forum import posts
from pbem.channels.forum.channel import Forum
from pbem.channels.forum.site import USER_AGENT, ForumSite, Surroundings
from pbem.config.forums import DiscordSettings, SlackSettings
from pbem.messages import ChannelDown, Outgoing, Picture, Undeliverable

PACKAGE = "powergrid-pbem"


class Webhook(Forum, ABC):
    site: ForumSite
    max_length: int

    def __init__(
        self, name: str, settings: DiscordSettings | SlackSettings, around: Surroundings
    ) -> None:
        super().__init__(name, settings)
        self._url = httpx.URL(settings.webhook_url.get_secret_value())
        secrets = [str(self._url), self._url.path, self._url.path.rstrip("/").rpartition("/")[2]]
        headers = {"User-Agent": self._user_agent(around)}
        self.site = ForumSite(str(self._url), settings, around, secrets, headers)
        self._gone: str | None = None
        # A webhook cannot be asked what it got, so only this keeps a retry from repeating parts.
        self._unfinished: dict[str, list[str]] = {}

    def _user_agent(self, around: Surroundings) -> str:
        return USER_AGENT

    def _deliver(self, outgoing: Outgoing) -> str:
        if self._gone:
            raise Undeliverable(self._gone)
        texts = posts.split(outgoing.letter.text, self.max_length)
        earlier = outgoing.revises.split(",") if outgoing.revises and self.abilities.edits else []
        sent = self._unfinished.setdefault(outgoing.token, [])
        for part in range(len(sent), len(texts)):
            pictures = outgoing.letter.pictures if part == len(texts) - 1 else ()
            replaces = earlier[part] if part < len(earlier) else None
            sent.append(self._send(outgoing.recipient, texts[part], pictures, replaces))
        for surplus in earlier[len(texts) :]:
            self._remove(outgoing.recipient, surplus)
        del self._unfinished[outgoing.token]
        return ",".join(filter(None, sent)) or posts.marker(outgoing.token)

    @abstractmethod
    def _send(
        self, thread: str, text: str, pictures: Sequence[Picture], replaces: str | None
    ) -> str: ...

    def _remove(self, thread: str, message: str) -> None:
        raise NotImplementedError

    def _give_up(self, answer: httpx.Response) -> Undeliverable:
        """Discord restricts a client that keeps using a webhook that is gone."""
        self._gone = (
            f"the webhook is deleted or wrong: {self._reason(answer)}. "
            f"Change [forums.{self.name}] webhook_url, and restart the judge"
        )
        return Undeliverable(self._gone)

    def _reason(self, answer: httpx.Response) -> str:
        return f"{self.site.quote(answer.text)} (HTTP {answer.status_code})"


class Discord(Webhook):
    max_length = 2000
    MAX_FILES = 10
    NO_LINK_PREVIEWS = 1 << 2
    UNKNOWN_CHANNEL, UNKNOWN_MESSAGE = 10003, 10008

    def _user_agent(self, around: Surroundings) -> str:
        return f"DiscordBot ({around.home or PACKAGE}, {version(PACKAGE)})"

    def _send(
        self, thread: str, text: str, pictures: Sequence[Picture], replaces: str | None
    ) -> str:
        answer = self._execute(thread, text, pictures[: self.MAX_FILES], replaces)
        if answer.is_success:
            return str(_field(answer, "id") or "")
        code = _field(answer, "code")
        if replaces and code == self.UNKNOWN_MESSAGE:
            return self._send(thread, text, pictures, None)
        if pictures and answer.status_code in (400, 413):
            return self._send(thread, text, (), replaces)
        if answer.status_code in (401, 404) and code != self.UNKNOWN_CHANNEL:
            raise self._give_up(answer)
        raise Undeliverable(f"Discord refused the message: {self._reason(answer)}")

    def _execute(
        self, thread: str, text: str, pictures: Sequence[Picture], replaces: str | None
    ) -> httpx.Response:
        payload = {
            "content": text,
            "allowed_mentions": {"parse": []},
            "flags": self.NO_LINK_PREVIEWS,
            "attachments": [{"id": n, "filename": p.filename} for n, p in enumerate(pictures)],
        }
        method, url = "PATCH" if replaces else "POST", self._address(thread, replaces)
        if not pictures:
            return self.site.request(method, url, json=payload)
        files = {f"files[{n}]": (p.filename, p.png, "image/png") for n, p in enumerate(pictures)}
        return self.site.request(
            method, url, data={"payload_json": json.dumps(payload)}, files=files
        )

    def _remove(self, thread: str, message: str) -> None:
        self.site.request("DELETE", self._address(thread, message))

    def _address(self, thread: str, message: str | None) -> str:
        url = self._url.copy_set_param("thread_id", thread) if thread.isdecimal() else self._url
        if message:
            return str(url.copy_with(path=f"{url.path.rstrip('/')}/messages/{message}"))
        return str(url.copy_set_param("wait", "true"))  # or a lost message would go unreported


class Slack(Webhook):
    max_length = 3500  # Slack advises 4,000 characters, and cuts at 40,000

    def _send(
        self, thread: str, text: str, pictures: Sequence[Picture], replaces: str | None
    ) -> str:
        # The judge mentions nobody, so only a link may keep its angle bracket.
        payload = {"text": re.sub(r"<(?!https?://|mailto:)", "&lt;", text), "unfurl_links": False}
        answer = self.site.request("POST", str(self._url), json=payload)
        if answer.is_success:
            return ""
        if answer.status_code == httpx.codes.BAD_REQUEST:
            raise Undeliverable(f"Slack refused the message: {self._reason(answer)}")
        if answer.status_code in (404, 410):
            raise self._give_up(answer)
        raise ChannelDown(f"Slack refuses the webhook: {self._reason(answer)}")


def _field(answer: httpx.Response, name: str) -> Any:
    try:
        return answer.json()[name]
    except (ValueError, KeyError, TypeError):
        return None
