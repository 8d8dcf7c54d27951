import pytest
import tomli_w
from click.testing import CliRunner

from pbem.cli import pbem
from tests.support import mail_servers


@pytest.fixture
def doctor(servers, tmp_path):
    def run(wait=20, **changes):
        judge = {"address": "judge@example.org", "database": f"sqlite:///{tmp_path}/pbem.db"}
        sections = {"judge": judge, **servers.sections}
        config = {name: {**keys, **changes.get(name, {})} for name, keys in sections.items()}
        (tmp_path / "config.toml").write_text(tomli_w.dumps(config))
        arguments = ["--config", str(tmp_path / "config.toml"), "doctor", "--wait", str(wait)]
        return CliRunner().invoke(pbem, arguments, catch_exceptions=False)

    return run


def test_a_good_config_passes(doctor):
    result = doctor()
    assert result.exit_code == 0, result.output
    assert "mail to judge+KEY@example.org arrives too" in result.stdout
    assert "warning" not in result.stdout


def test_both_wrong_passwords_are_named_at_once(doctor):
    result = doctor(imap={"password": "hunter2"}, smtp={"password": "hunter2"})
    assert result.exit_code == 1
    assert "[imap] user and password" in result.stderr
    assert "[smtp] user and password" in result.stderr
    assert "hunter2" not in result.output


def test_an_address_of_another_mailbox_is_named(doctor):
    result = doctor(wait=0, judge={"address": "other@example.org"})
    assert (result.exit_code, "[judge] address" in result.stderr) == (1, True)


def test_a_mailbox_without_plus_addressing_is_named(doctor, monkeypatch):
    monkeypatch.setattr(mail_servers, "is_variant", str.__eq__)
    assert "plus_addressing = false" in doctor(wait=0).stderr
    assert doctor(judge={"plus_addressing": False}).exit_code == 0


def test_an_alias_and_a_replaced_message_id_are_explained(doctor, servers, monkeypatch):
    deliver, added = servers.deliver, b"List-Id: <alias.example.org>\r\nMessage-ID: <1@relay>\r\n"
    monkeypatch.setattr(servers, "deliver", lambda raw, to: deliver(added + raw, to))
    result = doctor(judge={"plus_addressing": False})
    assert result.exit_code == 0, result.output
    assert "a newcomer's `join`, is ignored" in result.stdout
    assert "References carries the key" in result.stdout


def test_a_config_that_is_not_unicode_draws_a_warning(tmp_path):
    file = tmp_path / "config.toml"
    file.write_text('[judge]\naddress = "judge@example.org"\nname = "Köln"\n', "cp1252")
    result = CliRunner().invoke(pbem, ["--config", str(file), "doctor"])
    assert "not Unicode, so windows-1252 was assumed" in result.stdout
