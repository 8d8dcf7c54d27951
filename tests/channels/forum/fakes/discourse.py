"""Discourse with its default limits. Every answer but a post's history is held to its API."""

import json
import re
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
    ("GET", "/u/{username}.json"): "user",
    ("GET", "/admin/users/{id}.json"): "account",
}


class Refusal(Exception):
    pass


class FakeDiscourse:
    def __init__(self, clock):
        self.clock = clock
        self.section = {
            "kind": "discourse",
            "url": "https://forum.example.org",
            "user": "judge",
            "api_key": KEY,
        }
        self.users = {"system": -1, "judge": 1, "ann": 2, "bob": 3, "mod": 4}
        self.topics, self.posts, self.editors = {}, {}, {}
        self.uploads, self.requests = [], []
        self.allowance = None  # requests until a 429
        self.staff = self.queues_posts = self.loses_answer = self.refuses_uploads = False
        self.history_is_public = True

    def thread(self, members=None, title="A game"):
        topic = len(self.topics) + 1
        self.topics[topic] = {"title": title, "members": members, "closed": False, "gone": False}
        if not members:
            self.post(topic, "system", "Welcome to the table.")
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
            return httpx.Response(200, json=self._route(request))
        except Refusal as refusal:
            return httpx.Response(refusal.args[0], json={"errors": [refusal.args[1]]})

    def _route(self, request):
        if found := re.fullmatch(r"/posts/(\d+)/revisions/(\w+)\.json", request.url.path):
            return self._revision(int(found[1]), found[2])
        if self.queues_posts and request.url.path == "/posts.json":
            return {"action": "enqueued", "success": True}
        for (method, path), name in ROUTES.items():
            found = re.fullmatch(re.sub(r"{\w+}", "([^/]+)", path), request.url.path)
            if found and method == request.method:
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
        return {"id": int(topic), "closed": closed, "post_stream": stream}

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
        if not 20 <= len(raw.strip()) <= 32_000:
            raise Refusal(422, "Body is too short or too long")

    def _update(self, request, number):
        raw = json.loads(request.content)["post"]["raw"]
        self._check_length(raw)
        post = self._one_post(request, number)
        too_old = post["created_at"] < (self.clock() - timedelta(days=1)).isoformat()
        if post["username"] != "judge" or too_old:
            raise Refusal(403, "You are not permitted to view the requested resource.")
        self.edit(int(number), "judge", raw)
        return {"post": post}

    def _create(self, request):
        body = json.loads(request.content)
        self._check_length(body["raw"])
        if body.get("archetype") == "private_message":
            topic = self.thread(["judge", body["target_recipients"]], body["title"])
        elif self._existing(topic := body["topic_id"])["closed"]:
            raise Refusal(422, "Something has gone wrong. Perhaps this topic was closed?")
        elif [post["username"] for post in self.posts_in(topic)[-3:]] == ["judge"] * 3:
            raise Refusal(422, "No more than 3 consecutive replies are allowed.")
        post = self.posts[self.post(topic, "judge", body["raw"])]
        if self.loses_answer:
            self.loses_answer = False
            raise httpx.ReadTimeout("timed out")
        return post

    def _upload(self, request):
        if self.refuses_uploads:
            raise Refusal(422, "Sorry, the file you are trying to upload is too big.")
        self.uploads.append(form_of(request)[1]["file"])
        return {"short_url": f"upload://u{len(self.uploads)}.png"}

    def _inbox(self, request, name):
        return self._folder(request, lambda post: post["username"] != name)

    def _sent(self, request, name):
        return self._folder(request, lambda post: post["username"] == name)

    def _folder(self, request, belongs):
        topics = [
            {"id": number, "title": topic["title"], "bumped_at": topic["bumped_at"]}
            | {"highest_post_number": len(self.posts_in(number))}
            for number, topic in self.topics.items()
            if topic["members"] and any(map(belongs, self.posts_in(number)))
        ]
        topics.sort(key=lambda topic: topic["bumped_at"], reverse=True)
        start = int(request.url.params.get("page", 0)) * 30
        return {"topic_list": {"per_page": 30, "topics": topics[start : start + 30]}}

    def _user(self, request, name):
        if name not in self.users:
            raise Refusal(404, "The requested URL or resource could not be found.")
        return {"user": {"id": self.users[name], "username": name}}

    def _account(self, request, account):
        for name, number in self.users.items():
            if self.staff and number == int(account):
                return {"id": number, "username": name}
        raise Refusal(404, "The requested URL or resource could not be found.")
