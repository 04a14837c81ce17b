"""The child process, and the requests and replies of `wordle-solver env --games`."""

import contextlib
import json
import shutil
import subprocess
import sys
import tempfile
import threading
import uuid
import weakref
from collections.abc import Sequence
from typing import IO, Any, cast

import numpy as np

from .exceptions import InvalidWordException, Refused, ServerError


class Server:
    """Runs a command line, and asks it one thing at a time. The copies of an environment take turns on it."""

    def __init__(self, command: Sequence[str]) -> None:
        # On Windows npm installs a .cmd file, which Popen does not look for.
        program = shutil.which(command[0])
        if program is None:
            raise ServerError(
                f'Cannot find the command "{command[0]}". Install the solver with "npm install --global" as its '
                'README shows, or say how to run it, as in command=["node", "bin/wordle-solver.cjs"].'
            )
        # A notebook does not show a child's standard error.
        self._messages = tempfile.TemporaryFile()  # noqa: SIM115
        process = subprocess.Popen(
            [program, *command[1:]],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._messages,
            bufsize=1 << 16,
            start_new_session=True,  # Ctrl-C is for the Python program, which may go on afterwards.
        )
        self._requests, self._replies = cast(IO[bytes], process.stdin), cast(IO[bytes], process.stdout)
        self._owes_reply = False
        self.turn = threading.Lock()
        self.users: weakref.WeakSet[object] = weakref.WeakSet()
        # The saved games that it is playing, if they are known.
        self.holds: bytes | None = None
        self.close = weakref.finalize(self, _stop, process, self._requests, self._replies, self._messages)

    def ask(self, op: str, **fields: Any) -> Any:
        """The reply to a request. Fields that are None are left out."""
        if not self.close.alive:
            raise ServerError("wordle-solver has ended. Make a new environment.")
        given = "".join(f',"{name}":{_as_json(value)}' for name, value in fields.items() if value is not None)
        request = f'{{"op":"{op}"{given}}}'
        if self._owes_reply:
            self._skip_old_replies()
        self._owes_reply = True
        self._send(request)
        line = self._receive()
        if not line.startswith(b"{"):
            self.close()
            raise ServerError(f"The command printed {line[:80]!r}, which is no reply. Check `command` and `flags`.")
        reply = json.loads(line)
        reply["arrays"] = {name: self._receive(size) for name, size in reply.get("arrays", {}).items()}
        self._owes_reply = False
        if error := reply.get("error"):
            raise (InvalidWordException if error["code"] in ("invalid-word", "hard-mode") else Refused)(**error)
        return reply

    def print_notes(self) -> None:
        """Passes on what the command has said so far, such as the words that it left out of a list."""
        print(self._said(), end="", file=sys.stderr)

    def _skip_old_replies(self) -> None:
        """After an interrupted call. The server quotes a line that is no request, which marks the place."""
        mark = uuid.uuid4().hex
        self._send(f"\n{mark}")
        while mark.encode() not in self._receive():
            pass

    def _send(self, line: str) -> None:
        # If the server has ended, reading its reply says why.
        with contextlib.suppress(OSError):
            self._requests.write(f"{line}\n".encode())
            self._requests.flush()

    def _receive(self, size: int | None = None) -> bytes:
        """So many bytes, or else a line."""
        data = self._replies.readline() if size is None else self._replies.read(size)
        if data.endswith(b"\n") if size is None else len(data) == size:
            return data
        said = self._said()
        self.close()
        raise ServerError(f"wordle-solver has ended. {said}".strip())

    def _said(self) -> str:
        self._messages.seek(0)
        return self._messages.read().decode(errors="replace")


def _as_json(value: Any) -> str:
    if isinstance(value, np.ndarray) and value.ndim == 2 and value.dtype.kind in "iu":
        # Letter codes for each game. The encoder would take twice as long, and a third of a step.
        row = f"[{','.join(['%d'] * value.shape[1])}]"
        return f"[{','.join([row] * len(value))}]" % tuple(value.ravel().tolist())
    return json.dumps(value, separators=(",", ":"), allow_nan=False, default=_plain)


def _plain(value: Any) -> Any:
    """Arrays, scalars and tensors as JSON has them. Nothing is rounded, so the server sees 3.9 and refuses it."""
    if not hasattr(value, "tolist"):
        raise TypeError(f"Cannot send a {type(value).__name__}. Give a word, a number or an array of numbers.")
    return value.tolist()


def _stop(process: "subprocess.Popen[bytes]", *files: IO[bytes]) -> None:
    # Ending its input is not enough: a forked worker may hold a copy of the pipe.
    # In such a worker this signals nothing, since Popen finds that the process is no child of its own.
    process.terminate()
    for file in files:
        with contextlib.suppress(OSError):
            file.close()
    process.wait()
