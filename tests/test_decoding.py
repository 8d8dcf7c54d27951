import pytest

from pbem.decoding import decode


@pytest.mark.parametrize(
    ("text", "written", "declared", "found"),
    [
        ("Köln €", "utf-8", None, "utf-8"),
        ("Köln €", "utf-8", "iso-8859-1", "utf-8"),
        ("Köln €", "utf-8-sig", "cp850", "utf-8"),
        ("Köln €", "utf-16", "utf-8", "utf-16le"),
        ("Köln €", "utf-32", None, "utf-32le"),
        ("Köln €", "cp1252", None, "windows-1252"),
        ("Köln €", "cp1252", "utf-8", "windows-1252"),
        ("Köln €", "cp1252", "no such charset", "windows-1252"),
        ("Köln", "cp850", "cp-850", "cp850"),
        ("Łukasz", "cp1250", "Windows-1250", "windows-1250"),
        ("Łukasz", "utf-16-be", "utf-16be", "utf-16be"),
        ("東京", "iso-2022-jp", "iso-2022-jp", "iso-2022-jp"),
    ],
)
def test_text_is_read_by_its_mark_or_the_first_encoding_that_fits(text, written, declared, found):
    assert decode(text.encode(written), declared) == (text, found)


@pytest.mark.parametrize(
    "head", ['<?xml version="1.0" encoding="koi8-r"?>', "<meta charset=koi8-r>"]
)
@pytest.mark.parametrize("tail", ["Köln", "Köln \x81"])
def test_neither_the_text_nor_an_installed_detector_has_a_say(head, tail, monkeypatch):
    monkeypatch.setattr("bs4.dammit._chardet_dammit", lambda data: "koi8-r")
    assert decode((head + tail).encode("latin-1")).text == head + tail


@pytest.mark.parametrize("data", [b"", b"\xef\xbb\xbf"])
def test_nothing_is_empty_text_without_a_warning(data, caplog):
    assert decode(data) == ("", "utf-8")
    assert not caplog.records
