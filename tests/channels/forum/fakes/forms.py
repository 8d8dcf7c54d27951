from email import message_from_bytes
from email.policy import HTTP
from urllib.parse import parse_qsl


def form_of(request):
    """A request's fields, and its files as (name, content)."""
    kind = request.headers.get("Content-Type", "")
    if not kind.startswith("multipart/"):
        return dict(parse_qsl(request.read().decode(), keep_blank_values=True)), {}
    head = f"Content-Type: {kind}\r\n\r\n".encode()
    fields, files = {}, {}
    for part in message_from_bytes(head + request.read(), policy=HTTP).iter_parts():
        name = part.get_param("name", header="Content-Disposition")
        if part.get_filename():
            files[name] = (part.get_filename(), part.get_payload(decode=True))
        else:
            fields[name] = part.get_payload(decode=True).decode()
    return fields, files
