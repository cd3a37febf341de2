"""How a root unit serves the table: one short line comes in, and one line of JSON goes out."""

import json
import os
import sys
from collections.abc import Callable
from contextlib import suppress

from companion.system.service.messages import Refusal

_LONGEST_REQUEST = 256


def serve(answer_to: Callable[[str], object]) -> None:
    """The request comes from a less trusted user, so `answer_to` must accept only what it knows."""
    request = sys.stdin.buffer.readline(_LONGEST_REQUEST).decode(errors="replace").strip()
    try:
        answer, refusal = answer_to(request), None
    except Refusal as error:
        answer, refusal = None, error.message
    line = json.dumps({"answer": answer, "refusal": refusal})
    with suppress(BrokenPipeError):
        os.write(sys.stdout.fileno(), f"{line}\n".encode())
