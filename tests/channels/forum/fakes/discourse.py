"""Discourse with its default limits, for a judge of trust level 1 unless it is `staff`.

The rules follow post_validator.rb, stripped_length_validator.rb and rate_limiter.rb of its source.
"""

import json
import math
import re
from collections import defaultdict
from datetime import timedelta

import httpx

from tests.channels.forum.fakes.forms import form_of
from tests.channels.forum.fakes.openapi import Operation

KEY = "0123456789abcdef-api-key"
ROUTES = {
    ("GET", "/t/{id}.json"): "topic",
    ("GET", "/t/{id}/posts.json"): "some_posts",
    ("GET", "/posts/{id}.json"): "one_post",
    ("PUT", "/posts/{id}.json"): "update",
    ("POST", "/posts.json"): "create",
    ("POST", "/uploads.json"): "upload",
    ("GET", "/topics/private-messages/{username}.json"): "inbox",
    ("GET", "/topics/private-messages-sent/{username}.json"): "sent",
    ("GET", "/latest.json"): "latest",
    ("GET", "/c/{id}/show.json"): "category",
    ("GET", "/u/{username}.json"): "user",
    ("GET", "/admin/users/{id}.json"): "account",
}
CATEGORY, DAY = 7, 86400
LIMITS = {  # so many in so many seconds; only the first binds staff
    "max_admin_api_reqs_per_minute": (60, 60),
    "rate_limit_create_post": (1, 5),
    "rate_limit_create_topic": (1, 15),
    "max_uploads_per_minute": (10, 60),
    "max_topics_per_day": (20, DAY),
    "max_personal_messages_per_day": (20, DAY),
    "max_edits_per_day": (30, DAY),
}


class Limited(Exception):
    pass


class Refusal(Exception):
    pass


class FakeDiscourse:
    """If `checked`, what its API description covers is held to that."""

    def __init__(self, clock, checked=True):
        self.clock, self.checked = clock, checked
        self.done, self.limited = defaultdict(list), []
        self.section = {
            "kind": "discourse",
            "url": "https://forum.example.org",
            "user": "judge",
            "api_key": KEY,
            "category": CATEGORY,
        }
        self.users = {"system": -1, "judge": 1, "ann": 2, "bob": 3, "mod": 4}
        self.topics, self.posts, self.editors = {}, {}, {}
        self.uploads, self.requests = [], []
        self.allowance = None  # requests until a 429
        self.staff = self.queues_posts = self.loses_answer = self.refuses_uploads = False
        self.history_is_public, self.trust_level, self.min_length = True, 1, 20

    def thread(self, members=None, title="A game", author="system"):
        topic = len(self.topics) + 1
        self.topics[topic] = {"title": title, "members": members, "closed": False, "gone": False}
        if author and not members:
            self.post(topic, author, "Welcome to the table.")
        return str(topic)

    def post(self, topic, name, raw, **facts):
        self.clock.sleep(1)
        number, now = max(self.posts, default=100) + 1, self.clock().isoformat()
        self.posts[number] = {
            "id": number,
            "topic_id": int(topic),
            "user_id": self.users[name],
            "username": name,
            "raw": raw,
            "cooked": "<p>…</p>",
            "created_at": now,
            "updated_at": now,
            "version": 1,
            "post_type": 1,
            **facts,
        }
        self.editors[number] = [name]
        self.topics[int(topic)]["bumped_at"] = now
        return number

    def edit(self, number, name, raw):
        self.clock.sleep(1)
        post, editors = self.posts[number], self.editors[number]
        in_grace = (self.clock() - timedelta(minutes=5)).isoformat() < post["updated_at"]
        if name != editors[-1] or not in_grace:
            editors.append(name)
        post.update(raw=raw, updated_at=self.clock().isoformat(), version=len(editors))

    def posts_in(self, topic):
        return [post for post in self.posts.values() if post["topic_id"] == int(topic)]

    def by_judge(self):
        return [post["raw"] for post in self.posts.values() if post["username"] == "judge"]

    def __call__(self, request):
        self.requests.append(request)
        if self.allowance is not None:
            self.allowance -= 1
            if self.allowance < 0:
                return httpx.Response(429, headers={"Retry-After": "40"})
        try:
            if (request.headers["Api-Key"], request.headers["Api-Username"]) != (KEY, "judge"):
                raise Refusal(403, "The API username or key is invalid.")
            self._count("max_admin_api_reqs_per_minute")
            return httpx.Response(200, json=self._route(request))
        except Limited as limit:
            return httpx.Response(429, headers={"Retry-After": str(limit.args[0])})
        except Refusal as refusal:
            return httpx.Response(refusal.args[0], json={"errors": [refusal.args[1]]})

    def _count(self, *limits):
        now = self.clock().timestamp()
        limits = [name for name in limits if not self.staff or "api" in name]
        for name in limits:
            most, seconds = LIMITS[name]
            if (
                len(self.done[name]) >= most
                and (left := self.done[name][-most] + seconds - now) > 0
            ):
                self.limited.append(name)
                raise Limited(math.ceil(left))
        for name in limits:
            self.done[name].append(now)

    def _route(self, request):
        if request.url.path == "/topics/created-by/judge.json":
            return self._folder(request, lambda post: post["username"] == "judge", private=False)
        if found := re.fullmatch(r"/posts/(\d+)/revisions/(\w+)\.json", request.url.path):
            return self._revision(int(found[1]), found[2])
        if self.queues_posts and request.url.path == "/posts.json":
            return {"action": "enqueued", "success": True}
        for (method, path), name in ROUTES.items():
            found = re.fullmatch(re.sub(r"{\w+}", "([^/]+)", path), request.url.path)
            if found and method == request.method:
                if not self.checked:
                    return getattr(self, f"_{name}")(request, *found.groups())
                operation = Operation(method, path)
                operation.check_request(request)
                return operation.complete(getattr(self, f"_{name}")(request, *found.groups()))
        raise AssertionError(f"not in the API: {request.method} {request.url.path}")

    def _revision(self, post, version):
        if not self.history_is_public:
            raise Refusal(403, "You are not permitted to view the requested resource.")
        editors = self.editors[post]
        version = len(editors) if version == "latest" else int(version)
        previous = version - 1 if version > 2 else None
        return {"username": editors[version - 1], "previous_revision": previous}

    def _existing(self, topic):
        if self.topics.get(int(topic), {"gone": True})["gone"]:
            raise Refusal(404, "The requested URL or resource could not be found.")
        return self.topics[int(topic)]

    def _topic(self, request, topic):
        closed, posts = self._existing(topic)["closed"], self.posts_in(topic)
        first = [{k: v for k, v in post.items() if k != "raw"} for post in posts[:1]]
        stream = {"posts": first, "stream": [post["id"] for post in posts]}
        facts = {"closed": closed, "archived": False, "user_id": posts[0]["user_id"]}
        return {"id": int(topic), "post_stream": stream, **facts}

    def _latest(self, request):
        wanted = [int(topic) for topic in request.url.params["topic_ids"].split(",")]
        topics = [
            {"id": number, "last_posted_at": topic["bumped_at"]}
            | {"highest_post_number": len(self.posts_in(number))}
            for number, topic in self.topics.items()
            if number in wanted and not (topic["gone"] or topic["members"] or "unlisted" in topic)
        ]
        return {"topic_list": {"per_page": 30, "topics": topics[:30]}}

    def _category(self, request, number):
        if int(number) != CATEGORY:
            raise Refusal(404, "The requested URL or resource could not be found.")
        return {"category": {"id": CATEGORY}}

    def _some_posts(self, request, topic):
        self._existing(topic)
        wanted = [int(number) for number in request.url.params.get_list("post_ids[]")]
        assert len(wanted) <= 20
        left_out = set() if request.url.params.get("include_raw") else {"raw"}
        posts = [post for post in self.posts_in(topic) if post["id"] in wanted]
        return {"post_stream": {"posts": [{k: p[k] for k in p.keys() - left_out} for p in posts]}}

    def _one_post(self, request, number):
        if int(number) not in self.posts:
            raise Refusal(404, "The requested URL or resource could not be found.")
        return self.posts[int(number)]

    def _check_length(self, raw):
        counted = re.sub(r":\w+(:\w+)?:|\.{2,}|,{2,}", "x", re.sub("<!--.*?-->", "", raw))
        if len(counted.strip()) < self.min_length or len(raw) > 32_000:
            raise Refusal(422, "Body is too short or too long")

    def _may_edit(self, post):
        too_old = post["created_at"] < (self.clock() - timedelta(days=1)).isoformat()
        return self.staff or (post["username"] == "judge" and not too_old)

    def _must_edit_instead(self, topic):
        first, *_ = posts = self.posts_in(topic)
        in_a_row = [post["username"] for post in posts[-3:]] == ["judge"] * 3
        exempt = self.staff or first["username"] == "judge"
        return in_a_row and not exempt and self._may_edit(posts[-1])

    def _open_topic(self, body):
        title, taken = body["title"], [topic["title"] for topic in self.topics.values()]
        if body.get("category") != CATEGORY:
            raise Refusal(422, "Category can't be blank")
        if not 15 <= len(title) <= 255 or title in taken or max(map(len, title.split())) > 30:
            raise Refusal(422, "Title is too short, unclear or has already been used")
        self._count("rate_limit_create_topic", "rate_limit_create_post", "max_topics_per_day")
        return self.thread(title=title, author=None)

    def _update(self, request, number):
        raw = json.loads(request.content)["post"]["raw"]
        self._check_length(raw)
        post = self._one_post(request, number)
        if not self._may_edit(post):
            raise Refusal(403, "You are not permitted to view the requested resource.")
        self._count("max_edits_per_day")
        self.edit(int(number), "judge", raw)
        return {"post": post}

    def _create(self, request):
        body = json.loads(request.content)
        self._check_length(body["raw"])
        if body.get("archetype") == "private_message":
            daily = "max_personal_messages_per_day"
            self._count("rate_limit_create_topic", "rate_limit_create_post", daily)
            topic = self.thread(["judge", body["target_recipients"]], body["title"])
        elif "topic_id" not in body:
            topic = self._open_topic(body)
        elif self._existing(topic := body["topic_id"])["closed"]:
            raise Refusal(422, "Something has gone wrong. Perhaps this topic was closed?")
        elif self._must_edit_instead(topic):
            raise Refusal(422, "No more than 3 consecutive replies are allowed.")
        else:
            self._count("rate_limit_create_post")
        post = self.posts[self.post(topic, "judge", body["raw"])]
        if self.loses_answer:
            self.loses_answer = False
            raise httpx.ReadTimeout("timed out")
        return post

    def _upload(self, request):
        if self.refuses_uploads:
            raise Refusal(422, "Sorry, the file you are trying to upload is too big.")
        self._count("max_uploads_per_minute")
        self.uploads.append(form_of(request)[1]["file"])
        return {"short_url": f"upload://u{len(self.uploads)}.png"}

    def _inbox(self, request, name):
        return self._folder(request, lambda post: post["username"] != name)

    def _sent(self, request, name):
        return self._folder(request, lambda post: post["username"] == name)

    def _folder(self, request, belongs, private=True):
        topics = [
            {"id": number, "title": topic["title"], "bumped_at": topic["bumped_at"]}
            | {"highest_post_number": len(self.posts_in(number))}
            for number, topic in self.topics.items()
            if bool(topic["members"]) == private
            and any(map(belongs, self.posts_in(number)[: None if private else 1]))
        ]
        topics.sort(key=lambda topic: topic["bumped_at"], reverse=True)
        start = int(request.url.params.get("page", 0)) * 30
        return {"topic_list": {"per_page": 30, "topics": topics[start : start + 30]}}

    def _user(self, request, name):
        if name not in self.users:
            raise Refusal(404, "The requested URL or resource could not be found.")
        standing = {"trust_level": self.trust_level, "moderator": self.staff}
        return {"user": {"id": self.users[name], "username": name, **standing}}

    def _account(self, request, account):
        for name, number in self.users.items():
            if self.staff and number == int(account):
                return {"id": number, "username": name}
        raise Refusal(404, "The requested URL or resource could not be found.")
