"""The config file."""

import re
import typing
from pathlib import Path

import pytest
from pydantic import BaseModel

from pbem.config import Config
from pbem.config.file import read_config
from pbem.errors import UserError
from pbem.store.database import Database

EXAMPLE = (Path(__file__).parents[2] / "config.example.toml").read_text()
JUDGE = '[judge]\naddress = "judge@example.org"\n'
SERVERS = '[imap]\nhost = "a.example"\n[smtp]\nhost = "b.example"\n'


def read(tmp_path, text, encoding="utf-8"):
    file = tmp_path / "config.toml"
    file.write_bytes(text.encode(encoding))
    return read_config(file)


def keys_of(annotation):
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        for name, field in annotation.model_fields.items():
            yield name
            yield from keys_of(field.annotation)
    for inner in typing.get_args(annotation):
        yield from keys_of(inner)


def test_the_example_explains_every_key():
    unexplained = [key for key in keys_of(Config) if not re.search(rf"\b{key}( =|\]|\.)", EXAMPLE)]
    assert unexplained == []


def test_the_example_is_valid_as_it_is_and_with_its_options_switched_on(tmp_path):
    assert read(tmp_path, EXAMPLE).imap.port == 993
    everything = re.sub(r"^# (?=\[[\w.]+\]$|\w+ = )", "", EXAMPLE, flags=re.MULTILINE)
    oauth2_instead = re.sub(r"^password = .*IMAP.*", "", everything, flags=re.MULTILINE)
    assert len(read(tmp_path, oauth2_instead).forums) == 5


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "the section [judge] is missing"),
        ('database = "x"\n' + JUDGE, "database is not a key here; it belongs in [judge]"),
        ('[judge]\naddress = "judge@example"', "judge.address"),
        (JUDGE + 'base_ulr = "x"', "judge.base_ulr is not a known key; did you mean base_url?"),
        (JUDGE + "port = 1", "judge.port is not a key here"),
        (JUDGE + 'base_url = "judge.example.org"', "judge.base_url: must look like"),
        (JUDGE + 'timezone = "Mars"', "judge.timezone"),
        (JUDGE + "[imap]\nhost = 'a.example'", "[smtp] is missing"),
        (JUDGE + SERVERS + 'port = "many"', "smtp.port"),
        (JUDGE + SERVERS + 'security = "none"', "only for loopback"),
        (JUDGE + SERVERS + 'security = "ssl"', "smtp.security: should be 'tls'"),
        (JUDGE + '[forums.mail]\nkind = "manual"', "that name is taken"),
        (JUDGE + '[forums.club]\nkind = "vbulletin"', "forums.club"),
        ('[judge]\naddress = "judge"', "judge.address"),
        ("[judge]\naddress = judge@example.org", "line 2"),
    ],
)
def test_a_fault_is_named_by_its_key(tmp_path, text, message):
    with pytest.raises(UserError, match=re.escape(message)):
        read(tmp_path, text)


def test_no_message_shows_a_password(tmp_path):
    with pytest.raises(UserError) as wrong_key:
        read(tmp_path, JUDGE + SERVERS + 'pasword = "hunter2"')
    with pytest.raises(UserError) as wrong_database:
        Database("postgresql://judge:hunter2@/pbem?host=" + str(tmp_path))
    assert "hunter2" not in f"{wrong_key.value} {wrong_database.value}"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_from_a_windows_editor_reads_the_same(tmp_path, encoding):
    text = (JUDGE + 'name = "Schiedsrichter Köln"\n').replace("\n", "\r\n")
    assert read(tmp_path, text, encoding).judge.name == "Schiedsrichter Köln"


def test_settings_copied_from_a_providers_page_read_the_same(tmp_path):
    assert read(tmp_path, JUDGE + SERVERS + 'security\u00a0= "STARTTLS"').smtp.effective_port == 587


def test_the_database_lies_beside_the_config_whatever_the_working_folder(tmp_path):
    assert read(tmp_path, JUDGE).judge.database == f"sqlite:///{tmp_path / 'pbem.db'}"


@pytest.mark.parametrize(
    "address", ["pbem.db", "mysql://a/b", "sqlite://", "sqlite:////no/such/db"]
)
def test_a_database_that_cannot_be_opened_names_the_key(address):
    with pytest.raises(UserError, match=r"judge\.database"):
        Database(address)


def test_no_file_can_switch_on_the_page_that_shows_everybodys_mail(tmp_path):
    assert read(tmp_path, JUDGE).local_mailbox is None
    with pytest.raises(UserError, match="not a known key"):
        read(tmp_path, '_local_mailbox = "mail"\n' + JUDGE)
