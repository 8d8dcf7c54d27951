import httpx
import pytest

from pbem.channels.forum.boards.page import HtmlPage, text


@pytest.mark.parametrize(
    ("actual", "declared"),
    [("utf-8", ""), ("utf-8", "iso-8859-1"), ("cp1252", "utf-8"), ("cp850", "cp850")],
)
def test_page_is_read_whatever_its_label(actual, declared):
    source = '<?xml version="1.0" encoding="koi8-r"?><meta charset="koi8-r"><p>build Köln</p>'
    answer = httpx.Response(
        200,
        headers={"content-type": f"text/html; charset={declared}"},
        content=source.encode(actual),
        request=httpx.Request("GET", "http://127.0.0.1/"),
    )
    assert text(HtmlPage(answer).root) == "build Köln"
