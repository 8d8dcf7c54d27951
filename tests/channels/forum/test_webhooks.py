import json
import logging
import re
from dataclasses import replace

import httpx
import pytest

from pbem.messages import ChannelDown, Undeliverable
from tests.channels.forum.fakes.forms import form_of
from tests.channels.forum.helpers import MAP, Clock, Worker

SECRET = "Zx9-the-webhooks-secret"
LOG = "\n".join(f"Line {n}: Ann builds Köln 🏭" for n in range(400))


class FakeWebhook:
    def __init__(self):
        self.clock, self.messages, self.times = Clock(), {}, []
        self.revoked, self.busy_after, self.asked = False, None, 0
        self.worker = Worker({"kind": self.kind, "webhook_url": self.url}, self.clock, self)

    def __call__(self, request):
        self.asked += 1
        if self.revoked:
            return httpx.Response(404, text=f"no webhook at {request.url}")
        if self.busy_after == len(self.messages):
            return httpx.Response(429, headers={"Retry-After": "30"})
        recent = [
            time for time in self.times if (self.clock() - time).total_seconds() < self.window
        ]
        if len(recent) >= self.burst:
            return httpx.Response(429, headers={"Retry-After": str(self.window)})
        self.times.append(self.clock())
        return self.answer(request)

    def texts(self):
        return [message["text"] for message in self.messages.values()]


class FakeDiscord(FakeWebhook):
    kind, url = "discord", f"https://discord.example/api/webhooks/1/{SECRET}"
    burst, window = 5, 2
    max_file = 10 * 2**20

    def answer(self, request):
        if not re.match(r"DiscordBot \(\S+, [\d.]+\)", request.headers["User-Agent"]):
            return httpx.Response(403, json={"message": "Blocked", "code": 40333})
        number = request.url.path.partition("/messages/")[2]
        if number and number not in self.messages:
            return httpx.Response(404, json={"message": "Unknown Message", "code": 10008})
        if request.method == "DELETE":
            del self.messages[number]
            return httpx.Response(204)
        assert request.method == ("PATCH" if number else "POST")
        fields, files = form_of(request)
        payload = json.loads(fields["payload_json"] if files else request.content)
        if any(len(content) > self.max_file for _, content in files.values()):
            return httpx.Response(413, json={"message": "Too large", "code": 40005})
        if not 0 < len(payload["content"].encode("utf-16-le")) // 2 <= 2000:
            return httpx.Response(400, json={"message": "Invalid Form Body", "code": 50035})
        assert [f"files[{file['id']}]" for file in payload["attachments"]] == list(files)
        mentions = payload.get("allowed_mentions") != {"parse": []}
        number = number or str(900 + len(self.times))
        self.messages[number] = {
            "text": payload["content"],
            "files": list(files.values()),
            "pings": mentions and "@" in payload["content"],
            "thread": request.url.params.get("thread_id"),
        }
        waits = request.method == "PATCH" or request.url.params.get("wait") == "true"
        return httpx.Response(200, json={"id": number}) if waits else httpx.Response(204)


class FakeSlack(FakeWebhook):
    kind, url = "slack", f"https://hooks.slack.example/services/T1/B1/{SECRET}"
    burst, window = 1, 1

    def answer(self, request):
        text = json.loads(request.content).get("text")
        if not text:
            return httpx.Response(400, text="no_text")
        pings = bool(re.search("<[!@]", text))
        self.messages[len(self.messages)] = {"text": text[:4000], "pings": pings}
        return httpx.Response(200, text="ok")


@pytest.fixture(params=[FakeDiscord, FakeSlack])
def chat(request):
    return request.param()


def test_a_long_report_arrives_whole_within_the_limits(chat):
    chat.worker.send("channel", LOG)
    assert "\n".join(chat.texts()) == LOG


def test_a_rate_limit_half_way_repeats_no_part(chat):
    notice, chat.busy_after = chat.worker.notice("channel", LOG), 2
    with pytest.raises(ChannelDown) as down:
        chat.worker.channel.send(notice)
    assert down.value.retry_after == 30
    chat.busy_after = None
    chat.worker.channel.send(replace(notice, attempted=True))
    assert "\n".join(chat.texts()) == LOG


def test_a_players_words_ping_nobody(chat):
    chat.worker.send("channel", "@everyone <!channel> <@U123> <https://example.org|the map>")
    [message] = chat.messages.values()
    assert not message["pings"]
    assert "<https://example.org|the map>" in message["text"]


def test_nothing_private_goes_to_a_channel_and_nothing_is_read(chat):
    with pytest.raises(Undeliverable, match="no private messages"):
        chat.worker.send("channel", "Your limit is 22", public=False)
    assert chat.worker.fetch("channel") == []
    assert chat.times == []


def test_the_address_is_in_no_log_and_no_error(chat, caplog):
    caplog.set_level(logging.DEBUG)
    chat.worker.send("channel", "Round 1")
    chat.revoked = True
    with pytest.raises(Undeliverable, match="webhook is deleted") as down:
        chat.worker.send("channel", "Round 2")
    assert SECRET not in caplog.text + str(down.value)
    with httpx.Client(transport=httpx.MockTransport(chat)) as others:
        others.get("https://example.org/logged")
    assert "/logged" in caplog.text


def test_a_webhook_that_is_gone_is_not_asked_again(chat):
    chat.revoked = True
    for _ in range(3):
        with pytest.raises(Undeliverable, match=r"\[forums.club\] webhook_url"):
            chat.worker.send("channel", "Round 1")
    assert chat.asked == 1


def test_discord_gets_the_map_with_the_last_part_in_the_named_thread():
    chat = FakeDiscord()
    chat.worker.send("123456789012345678", LOG[:3000], pictures=(MAP,))
    assert [m["files"] for m in chat.messages.values()] == [[], [("map.png", MAP.png)]]
    assert {m["thread"] for m in chat.messages.values()} == {"123456789012345678"}


def test_discord_gets_the_report_without_a_map_that_is_too_large():
    chat = FakeDiscord()
    chat.max_file = 4
    chat.worker.send("channel", "Round 1", pictures=(MAP,))
    assert chat.texts() == ["Round 1"]


def test_discord_standings_are_edited_shrunk_and_replaced_when_deleted():
    chat = FakeDiscord()
    reference = chat.worker.send("channel", LOG[:3000])
    reference = chat.worker.send("channel", "Bob leads", revises=reference)
    assert (list(chat.messages), chat.texts()) == (["901"], ["Bob leads"])
    chat.messages.clear()
    chat.worker.send("channel", "Cid leads", revises=reference)
    assert chat.texts() == ["Cid leads"]
