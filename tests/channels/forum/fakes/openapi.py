"""Holds a fake's requests and answers to a published API description."""

import json
import re
from functools import cache

from jsonschema import Draft202012Validator

from tests.channels.forum.fakes.forms import form_of
from tests.support.needs import shared

BLANKS = {"null": None, "string": "", "integer": 0, "number": 0, "boolean": False, "array": []}


@cache
def _paths():
    return json.loads(shared("forum/discourse-openapi.json").read_text("utf-8"))["paths"]


class Operation:
    def __init__(self, method, path):
        self.spec = _paths()[path][method.lower()]
        self.answer = self.spec["responses"]["200"]["content"]["application/json"]["schema"]

    def check_request(self, request):
        for parameter in self.spec.get("parameters", []):
            given = {"header": request.headers, "query": request.url.params}.get(parameter["in"])
            if parameter.get("required") and given is not None:
                assert parameter["name"] in given
        for kind, body in self.spec.get("requestBody", {}).get("content", {}).items():
            for sent in _bodies(request, kind):
                Draft202012Validator(body["schema"]).validate(sent)

    def complete(self, facts):
        """The answer with these facts, and blanks for what else the description requires."""
        answer = _filled(self.answer, facts)
        Draft202012Validator(self.answer).validate(answer)
        return answer


def _bodies(request, kind):
    if request.method == "GET":  # the description lists this query's parameter as a body
        return [{"post_ids[]": int(n)} for n in request.url.params.get_list("post_ids[]")] or [{}]
    assert request.headers["Content-Type"].startswith(kind)
    if kind == "application/json":
        return [json.loads(request.content)]
    fields, files = form_of(request)
    typed = {k: json.loads(v) if re.fullmatch("true|false", v) else v for k, v in fields.items()}
    return [typed | {name: filename for name, (filename, _) in files.items()}]


def _filled(schema, facts):
    if isinstance(facts, list):
        return [_filled(schema.get("items", {}), item) for item in facts]
    if not isinstance(facts, dict):
        return facts
    fields = schema.get("properties", {})
    blanks = {name: _blank(fields.get(name, {})) for name in schema.get("required", [])}
    return blanks | {name: _filled(fields.get(name, {}), value) for name, value in facts.items()}


def _blank(schema):
    kind = schema.get("type", "null")
    kind = kind[-1] if isinstance(kind, list) else kind
    if "enum" in schema:
        return schema["enum"][0]
    return _filled(schema, {}) if kind == "object" else BLANKS[kind]
