import pytest
from pydantic import ValidationError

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
