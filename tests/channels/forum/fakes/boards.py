"""Small stand-ins for phpBB and MyBB: the bones of their pages, and the habits that matter."""

import re
from dataclasses import dataclass
from datetime import datetime
from html import escape

import httpx

from tests.channels.forum.fakes.forms import form_of

PASSWORD = "board-password"
NAMES = {2: "judge", 3: "ann", 4: "bob", 5: "mod"}
JUDGE, ANN, BOB, MOD = NAMES
PER_PAGE = 10


@dataclass
class Entry:
    """A post, or a private message."""

    id: int
    author: int
    text: str
    at: datetime
    to: int | None = None
    subject: str = ""
    editor: int | None = None
    edited_at: datetime | None = None
    files: tuple = ()


class FakeBoard:
    """It has one thread, number 7."""

    def __init__(self, clock):
        self.clock = clock
        url = "https://example.org/board"
        self.section = {"kind": self.kind, "url": url, "user": "judge", "password": PASSWORD}
        self.posts, self.messages, self.requests = [], [], []
        self.session = self.wrote_at = None
        self.locked = self.queues_posts = self.refuses_files = self.inbox_full = False
        self._last_id = 50
        self.post(MOD, "Welcome")
        clock.sleep(3600)

    def _entry(self, author, text, **more):
        self._last_id += 1
        return Entry(self._last_id, author, text, self.clock(), **more)

    def post(self, author, text, **more):
        self.posts.append(self._entry(author, text, **more))
        return self.posts[-1]

    def edit(self, post, editor, text):
        post.text, post.editor, post.edited_at = text, editor, self.clock()

    def message(self, author, text, to=JUDGE, subject="Orders"):
        self.messages.append(self._entry(author, text, to=to, subject=subject))

    def __call__(self, request):
        self.requests.append(request)
        script, query = request.url.path.removeprefix("/board/"), dict(request.url.params)
        fields, files = form_of(request) if request.method == "POST" else ({}, {})
        if fields.get("password") == PASSWORD and self.token_is_good(fields):
            self.session = f"s{len(self.requests)}"
            headers = {"Location": "/board/", "Set-Cookie": f"sid={self.session}; Path=/"}
            return httpx.Response(302, headers=headers)
        if request.headers.get("Cookie") != f"sid={self.session}":
            error = self.error("The password is wrong.") if fields else ""
            return httpx.Response(200, html=self.login_form(error))
        body = getattr(self, script.removesuffix(".php"))(query, fields, files) if script else ""
        return httpx.Response(404 if body is None else 200, html=self.header() + (body or ""))

    def folder(self, sent, page):
        messages = [m for m in reversed(self.messages) if (m.author == JUDGE) == sent]
        return messages[page * PER_PAGE :][:PER_PAGE], len(messages) > (page + 1) * PER_PAGE

    def editor(self, fields, files, act, text="", more=""):
        """Shows the form, or acts on it."""
        problem = fields and self._problem(fields, files)
        if fields and not problem:
            self.wrote_at = self.clock()
            act(fields["message"], tuple(files.values()))
            return ""
        text = escape(fields.get("message", text))
        return self.form(
            f"{self.error(problem) if problem else ''}<input name='subject'>{more}"
            f"<textarea name='message'>{text}</textarea>"
            f"<input type='file' name='{self.file_field}'>"
        )

    def _problem(self, fields, files):
        if not self.token_is_good(fields) or self.button not in fields:
            return "The form was not valid."
        if files and self.refuses_files:
            return "The file is too large."
        left = self.wrote_at and self.flood - (self.clock() - self.wrote_at).total_seconds()
        return self.flood_error.format(int(left)) if left and left > 0 else None

    def reply(self, fields, files):
        def act(text, attached):
            if not self.queues_posts:
                self.post(JUDGE, text, files=attached)

        return "" if self.locked else self.editor(fields, files, act)

    def revise(self, number, fields):
        for post in self.posts:
            if post.id == int(number) and post.author == JUDGE:
                return self.editor(
                    fields, {}, lambda text, _, post=post: self.edit(post, JUDGE, text), post.text
                )
        return None

    def shown(self, text):
        text = escape(text).replace("\n", "<br>\n").replace("[hr]", "<hr>")
        text = re.sub(r"\[(/?)i\]", r"<\1em>", text)
        return re.sub(r"\[quote\](.*?)\[/quote\]", r"<blockquote>\1</blockquote>", text, flags=re.S)


class FakePhpbb(FakeBoard):
    kind, file_field, button = "phpbb", "fileupload", "post"
    flood, flood_error = 15, "You are posting so soon after your last post."

    holding = False  # messages that met a full inbox, until they are released

    def token_is_good(self, fields):
        return int(self.clock().timestamp()) > int(fields["creation_time"])

    def form(self, inside, name="postform"):
        made = int(self.clock().timestamp())
        token = f"<input type='hidden' name='creation_time' value='{made}'>"
        return f"<form id='{name}' method='post'>{token}{inside}</form>"

    def login_form(self, error):
        inputs = "<input name='username'><input type='password' name='password'>"
        return self.form(error + inputs, "login")

    def error(self, text):
        return f"<p class='error'>{text}</p>"

    def link(self, account):
        address = f"./memberlist.php?mode=viewprofile&amp;u={account}"
        return f"<a class='username' href='{address}'>{NAMES[account]}</a>"

    def header(self):
        return f"<ul><li id='username_logged_in'>{self.link(JUDGE)}</li></ul>"

    def entry(self, entry, attributes):
        when = f"{entry.at:%a %b %d, %Y %I:%M %p}"
        when = when if entry.to else f"<time datetime='{entry.at.isoformat()}'>{when}</time>"
        note = entry.editor and (
            f"<div class='notice'>Edited by {self.link(entry.editor)} "
            f"on {entry.edited_at:%a %b %d, %Y %I:%M %p}, 1 time.</div>"
        )
        return (
            f"<div {attributes}><dl class='postprofile'><dt>{self.link(entry.author)}</dt></dl>"
            f"<div class='postbody'><p class='author'>{when}</p>"
            f"<div class='content'>{self.shown(entry.text)}</div>{note or ''}"
            "<div class='signature'>build Berlin</div></div></div>"
        )

    def viewtopic(self, query, fields, files):
        if query["t"] != "7":
            return None
        start = min(int(query["start"]), (len(self.posts) - 1) // PER_PAGE * PER_PAGE)
        back = f"<a rel='prev' href='./viewtopic.php?t=7&amp;start={start - PER_PAGE}'>‹</a>"
        return (
            "<div class='action-bar'><a href='./posting.php?mode=reply&amp;f=2&amp;t=7'>Reply</a>"
            f"<div class='pagination'>{back if start else ''}</div></div>"
        ) + "".join(
            self.entry(post, f"id='p{post.id}' class='post bg1'")
            for post in self.posts[start:][:PER_PAGE]
        )

    def posting(self, query, fields, files):
        if query.get("f") != "2":
            return None
        if query["mode"] == "edit":
            return self.revise(query["p"], fields)
        return self.reply(fields, files)

    def ucp(self, query, fields, files):
        if query.get("mode") == "view":
            [message] = [m for m in self.messages if m.id == int(query["p"])]
            return self.entry(message, "class='post pm'")
        if query.get("mode") == "compose":
            to = int(query["u"])
            field = f"<input type='hidden' name='address_list[u][{to}]' value='to'>"
            return self.editor(
                fields,
                {},
                lambda text, _: self.message(JUDGE, text, to, fields["subject"]),
                more=field if to in NAMES else "",
            )
        self.holding = self.inbox_full or (self.holding and "release" not in query)
        if self.holding:
            return "<div class='notice'><a href='?folder=inbox&amp;release=1'>Held</a></div>"
        folder, page = query["folder"], int(query.get("page", 0))
        messages, more = self.folder(folder != "inbox", page)
        rows = "".join(
            f"<li><a class='topictitle' href='./ucp.php?i=pm&amp;mode=view&amp;p={m.id}'>"
            f"{escape(m.subject)}</a></li>"
            for m in messages
        )
        onward = f"<a rel='next' href='./ucp.php?folder={folder}&amp;page={page + 1}'>›</a>"
        return f"<ul class='pmlist'>{rows}</ul><div class='pagination'>{onward * more}</div>"


class FakeMybb(FakeBoard):
    kind, file_field, button = "mybb", "attachments[]", "submit"
    flood, flood_error = 60, "You are posting too quickly. Wait {} more seconds."

    def post(self, author, text, **more):
        last = self.posts[-1] if self.posts else None
        if last and last.author == author and (self.clock() - last.at).total_seconds() < 3600:
            self.edit(last, author, f"{last.text}\n[hr]\n{text}")
            return last
        return super().post(author, text, **more)

    def token_is_good(self, fields):
        return fields["my_post_key"] == "key"

    def form(self, inside):
        token = "<input type='hidden' name='my_post_key' value='key'>"
        return f"<form method='post'>{token}{inside}</form>"

    def login_form(self, error):
        return self.form(error + "<input name='username'><input type='password' name='password'>")

    def error(self, text):
        return f"<div class='error'><ul><li>{text}</li></ul></div>"

    def link(self, account):
        return f"<a href='member.php?action=profile&amp;uid={account}'>{NAMES[account]}</a>"

    def header(self):
        return f"<span class='welcome'>{self.link(JUDGE)}</span>"

    def when(self, moment):
        if (self.clock() - moment).total_seconds() < 12 * 3600:
            return f"<span title='{moment:%m-%d-%Y, %I:%M %p}'>5 minutes ago</span>"
        return f"<span title='{moment:%m-%d-%Y}'>Yesterday</span>, {moment:%I:%M %p}"

    def entry(self, entry):
        note = entry.editor and (
            f"<span class='edited_post'>(Modified: {self.when(entry.edited_at)} "
            f"by {self.link(entry.editor)}.)</span>"
        )
        return (
            f"<div class='post' id='post_{entry.id}'><div class='author_information'>"
            f"<span class='largetext'>{self.link(entry.author)}</span></div>"
            f"<span class='post_date'>{self.when(entry.at)} <span>{note or ''}</span></span>"
            f"<div class='post_body'>{self.shown(entry.text)}</div>"
            "<div class='signature'>build Berlin</div></div>"
        )

    def showthread(self, query, fields, files):
        if query["tid"] != "7":
            return None
        last = (len(self.posts) - 1) // PER_PAGE + 1
        page = last if query["page"] == "last" else int(query["page"])
        back = (
            f"<a class='pagination_previous' href='showthread.php?tid=7&amp;page={page - 1}'>‹</a>"
        )
        posts = "".join(map(self.entry, self.posts[(page - 1) * PER_PAGE :][:PER_PAGE]))
        return f"{back * (page > 1)}<div id='posts'>{posts}</div>"

    def newreply(self, query, fields, files):
        return self.reply(fields, files)

    def editpost(self, query, fields, files):
        return self.revise(query["pid"], fields)

    def private(self, query, fields, files):
        if query.get("action") == "read":
            return self.entry(next(m for m in self.messages if m.id == int(query["pmid"])))
        if query.get("action") == "send":
            to = int(query["uid"])
            return self.editor(
                fields,
                {},
                lambda text, _: self.message(JUDGE, text, to, fields["subject"]),
                more=f"<textarea name='to'>{NAMES.get(to, '')}, </textarea>",
            )
        folder, page = query["fid"], int(query.get("page", 0))
        messages, more = self.folder(folder == "2", page)
        rows = "".join(
            f"<tr><td><a href='private.php?action=read&amp;pmid={m.id}'>{escape(m.subject)}</a>"
            for m in messages
        )
        onward = f"<a class='pagination_next' href='?fid={folder}&amp;page={page + 1}'>›</a>"
        return f"{onward * more}<form name='pmForm'><table>{rows}</table></form>"
