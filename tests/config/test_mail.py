import pytest
import tomli_w
from pydantic import ValidationError

from pbem.config import JudgeSettings
from pbem.config.file import read_config
from pbem.config.mail import ImapSettings, SmtpSettings

OAUTH2 = {"token_url": "https://login.example.org/token", "client_id": "judge"}


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"security": "none"}, "only for loopback"),
        ({"host": "imap.example.org:993"}, "bare host name"),
        ({"user": None}, "`user` is missing"),
        ({"oauth2": OAUTH2}, "not both"),
        ({"oauth2": {**OAUTH2, "token_url": "http://login.example.org"}}, "https://"),
        ({"pasword": "hunter2"}, "pasword"),
    ],
)
def test_a_wrong_section_names_the_cause_and_not_the_password(changes, cause):
    with pytest.raises(ValidationError, match=cause) as raised:
        ImapSettings(**{"host": "imap.example.org", "user": "a", "password": "hunter2", **changes})
    assert "hunter2" not in str(raised.value)


def test_the_port_follows_from_the_security():
    assert ImapSettings(host="a").effective_port == 993
    assert SmtpSettings(host="a", security="starttls").effective_port == 587


@pytest.mark.parametrize(
    ("database", "other_client", "files"),
    [
        ("sqlite:///data/pbem.db", "judge", ["data/oauth2-token.json"] * 2),
        ("postgresql://db/pbem", "other", ["oauth2-imap-token.json", "oauth2-smtp-token.json"]),
    ],
)
def test_the_newest_refresh_token_has_a_file_by_default(tmp_path, database, other_client, files):
    server = {"host": "mail.example.org", "user": "judge"}
    sections = {
        "judge": {"address": "judge@example.org", "database": database},
        "imap": {**server, "oauth2": OAUTH2},
        "smtp": {**server, "oauth2": {**OAUTH2, "client_id": other_client}},
    }
    (tmp_path / "config.toml").write_text(tomli_w.dumps(sections))
    config = read_config(tmp_path / "config.toml")
    found = [config.imap.oauth2.token_file, config.smtp.oauth2.token_file]
    assert found == [tmp_path / file for file in files]


@pytest.mark.parametrize("name", ["*", "*.com", "mx*.example.org"])
def test_a_star_in_authserv_id_stands_for_the_hosts_of_one_domain(name):
    with pytest.raises(ValidationError, match="whole domain"):
        JudgeSettings(address="judge@example.org", authserv_id=name)
