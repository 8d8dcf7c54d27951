import pytest

from pbem.errors import UserError
from pbem.files.transcoding import Transcoder

LIST = "name;email\nŁukasz Wałęsa;l@example.org\nAnn;ann@example.org\n"


def read(data, encoding=None):
    files = Transcoder(encoding, "say so")
    return files.utf8("a.csv", data).decode(), files.notes


@pytest.mark.parametrize("stated", [None, "windows-1250"])
@pytest.mark.parametrize("saved", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_unicode_needs_no_note_and_outranks_a_stated_encoding(saved, stated):
    assert read(LIST.encode(saved), stated) == (LIST, [])


def test_an_assumed_encoding_is_told_with_the_names_that_it_affects():
    assert read(LIST.encode("cp1250"))[1] == [
        "a.csv is not Unicode, so windows-1252 was assumed. "
        "Check these names: £ukasz Wa³êsa. If they are wrong, say so."
    ]


@pytest.mark.parametrize(
    ("text", "stated"),
    [
        *((LIST, name) for name in ("Windows-1250", "cp852", "latin2", "utf-16-be")),
        *(("Köln;Düsseldorf", name) for name in ("cp850", "mac-roman", "cp1252", "latin-1")),
    ],
)
def test_a_stated_encoding_reads_right(text, stated):
    assert read(text.encode(stated), stated)[0] == text


@pytest.mark.parametrize("stated", ["klingon", "hex", "rot13", "idna", "a\0b", "undefined"])
def test_what_is_no_encoding_is_refused(stated):
    with pytest.raises(UserError, match="There is no encoding"):
        read(b"Ann", stated)


@pytest.mark.parametrize(
    ("text", "stated", "cause"),
    [
        (LIST, "utf-8", "is not in utf-8: see £ukasz"),
        (LIST, "ascii", "is not in ascii"),
        ("Śliwa", "iso-8859-2", "is not in iso-8859-2: see \ufffdliwa"),
        ("Šťastný", None, "is in neither Unicode nor windows-1252"),
    ],
)
def test_an_encoding_that_does_not_fit_is_refused(text, stated, cause):
    with pytest.raises(UserError, match=f"a.csv {cause}.*, or say so"):
        read(text.encode("cp1250"), stated)


def test_a_long_list_of_names_is_cut_short():
    (note,) = read("\n".join(f"Jörg {n}" for n in range(25)).encode("cp1252"))[1]
    assert "Jörg 19 and 5 more." in note


def test_a_wide_encoding_that_was_stated_wrongly_is_named():
    assert "was read as utf-16" in read(b"Anne", "utf-16")[1][0]


def test_plain_letters_need_no_note():
    assert read(b"Anne", "windows-1250") == ("Anne", [])
