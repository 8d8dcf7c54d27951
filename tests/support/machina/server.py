"""A django-machina forum on loopback: `python server.py FOLDER`.

It prints its port, then answers commands (one JSON line each) until its input closes.
"""

import json
import sys
import threading
from datetime import datetime
from pathlib import Path

import django
import machina
import waitress
from django.conf import settings
from django.utils import timezone

PASSWORD = "a-test-password"
APPS = [
    "forum",
    "forum_conversation",
    "forum_conversation.forum_attachments",
    "forum_conversation.forum_polls",
    "forum_feeds",
    "forum_moderation",
    "forum_search",
    "forum_tracking",
    "forum_member",
    "forum_permission",
]
PERMISSIONS = [
    "can_see_forum",
    "can_read_forum",
    "can_start_new_topics",
    "can_reply_to_topics",
    "can_edit_own_posts",
    "can_delete_own_posts",
    "can_post_without_approval",
    "can_attach_file",
    "can_download_file",
]
urlpatterns = []


class NoMigrations(dict):
    """Tables come straight from the models, which is many times quicker."""

    def __contains__(self, app):
        return True

    def __getitem__(self, app):
        return None


def configure(folder):
    memory = {"BACKEND": "django.core.cache.backends.locmem.LocMemCache"}
    contrib = ("auth", "contenttypes", "sessions", "messages", "staticfiles")
    settings.configure(
        SECRET_KEY="only for tests",
        ALLOWED_HOSTS=["127.0.0.1"],
        ROOT_URLCONF=__name__,
        TIME_ZONE="UTC",
        STATIC_URL="/static/",
        MEDIA_ROOT=folder / "media",
        LOGIN_REDIRECT_URL="/board/",
        SESSION_COOKIE_AGE=10 * 365 * 86400,
        PASSWORD_HASHERS=["django.contrib.auth.hashers.MD5PasswordHasher"],
        MIGRATION_MODULES=NoMigrations(),
        DATABASES={
            "default": {
                "ENGINE": "django.db.backends.sqlite3",
                "NAME": folder / "forum.db",
                "CONN_MAX_AGE": None,
                "OPTIONS": {"init_command": "PRAGMA synchronous=OFF"},
            }
        },
        INSTALLED_APPS=[
            *(f"django.contrib.{app}" for app in contrib),
            *("mptt", "haystack", "widget_tweaks", "machina"),
            *(f"machina.apps.{app}" for app in APPS),
        ],
        MIDDLEWARE=[
            "django.contrib.sessions.middleware.SessionMiddleware",
            "django.middleware.csrf.CsrfViewMiddleware",
            "django.contrib.auth.middleware.AuthenticationMiddleware",
            "django.contrib.messages.middleware.MessageMiddleware",
            "machina.apps.forum_permission.middleware.ForumPermissionMiddleware",
        ],
        TEMPLATES=[
            {
                "BACKEND": "django.template.backends.django.DjangoTemplates",
                "DIRS": [Path(__file__).with_name("templates"), machina.MACHINA_MAIN_TEMPLATE_DIR],
                "APP_DIRS": True,
                "OPTIONS": {
                    "context_processors": [
                        "django.template.context_processors.request",
                        "django.contrib.auth.context_processors.auth",
                        "django.contrib.messages.context_processors.messages",
                        "machina.core.context_processors.metadata",
                    ]
                },
            }
        ],
        CACHES={"default": memory, "machina_attachments": memory},
        HAYSTACK_CONNECTIONS={
            "default": {"ENGINE": "haystack.backends.simple_backend.SimpleEngine"}
        },
        MACHINA_DEFAULT_AUTHENTICATED_USER_FORUM_PERMISSIONS=PERMISSIONS,
    )


class Commands:
    """What members and moderators do, through machina's own forms and models."""

    def __init__(self):
        from django.apps import apps

        self.model = {model.__name__: model for model in apps.get_models()}
        self.forum = self.model["Forum"].objects.create(name="Games", type=0)

    def user(self, name):
        users = self.model["User"].objects
        return users.filter(username=name).first() or users.create_user(name, password=PASSWORD)

    def member(self, name):
        return str(self.user(name).pk)

    def thread(self, title):
        topic = self.model["Topic"].objects.create(
            forum=self.forum, poster=self.user("host"), subject=title, type=0, status=0
        )
        self.post(topic.pk, "host", "Welcome.")
        return str(topic.pk)

    def post(self, thread, name, text):
        topic = self.model["Topic"].objects.get(pk=thread)
        return self._save(name, topic, text, None)

    def edit(self, post, name, text):
        post = self.model["Post"].objects.get(pk=post)
        return self._save(name, post.topic, text, post)

    def _save(self, name, topic, text, post):
        from machina.apps.forum_conversation.forms import PostForm

        data = {"subject": topic.subject, "content": text, "enable_signature": True}
        form = PostForm(data, instance=post, user=self.user(name), forum=self.forum, topic=topic)
        if not form.is_valid():
            raise ValueError(form.errors.as_text())
        return form.save().pk

    def delete(self, post):
        self.model["Post"].objects.get(pk=post).delete()

    def lock(self, thread, locked):
        self.model["Topic"].objects.filter(pk=thread).update(status=int(locked))

    def sign(self, name, text):
        profile, _ = self.model["ForumProfile"].objects.get_or_create(user=self.user(name))
        profile.signature = text
        profile.save()

    def posts(self, thread):
        return [
            {
                "id": post.pk,
                "author": post.poster.username,
                "text": post.content.raw.replace("\r\n", "\n"),
                "html": str(post.content.rendered),
                "attachments": [attachment.file.path for attachment in post.attachments.all()],
            }
            for post in self.model["Post"].objects.filter(topic=thread).order_by("pk")
        ]

    def end_sessions(self):
        self.model["Session"].objects.all().delete()

    def set_time(self, moment):
        timezone.now = lambda: datetime.fromisoformat(moment)


def main():
    from django.core.management import call_command
    from django.core.wsgi import get_wsgi_application
    from django.urls import include, path

    configure(Path(sys.argv[1]))
    django.setup()
    from django.contrib.auth.views import LoginView

    urlpatterns.append(path("accounts/login/", LoginView.as_view()))
    urlpatterns.append(path("board/", include("machina.urls")))
    call_command("migrate", run_syncdb=True, verbosity=0, skip_checks=True)
    commands = Commands()
    server = waitress.create_server(get_wsgi_application(), host="127.0.0.1", port=0, threads=1)
    threading.Thread(target=server.run, daemon=True).start()
    print(server.effective_port, flush=True)
    for line in sys.stdin:
        name, *arguments = json.loads(line)
        print(json.dumps(getattr(commands, name)(*arguments)), flush=True)


if __name__ == "__main__":
    main()
