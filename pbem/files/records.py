"""A game record from a file's bytes."""

import json
from typing import Any

from engine import MAX_RECORD_BYTES, RecordError, record_from_text
from pbem.decoding import decode


def read_record(raw: bytes) -> dict[str, Any]:
    if len(raw) > MAX_RECORD_BYTES:
        raise RecordError(f"a record may have at most {MAX_RECORD_BYTES // 1_000_000} MB")
    return record_from_text(decode(raw, json.detect_encoding(raw)).text)
