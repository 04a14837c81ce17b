import os
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import pytest
from gymnasium.error import CustomSpaceError

from wordle_solver import ServerError
from wordle_solver.server import Server

WORDS = ["apple", "opens"]

# The workers inherit the pipes of the environment that was made before them.
ASYNC_VECTOR = """
import gymnasium, wordle_solver
earlier = gymnasium.make("Wordle-v0", answers=["apple"])
envs = gymnasium.make_vec("Wordle-v0", 2, "async", {"context": "fork"}, answers=["apple"], mode="indexes")
envs.reset()
earlier.close()
print(envs.step([0, 0])[1])
try:
    envs.reset(options={"secret": "zzzzz"})
except wordle_solver.InvalidWordException as refusal:
    print(refusal.code)
envs.close()
"""


def test_close_returns_under_the_async_vector() -> None:
    result = subprocess.run(
        [sys.executable, "-c", ASYNC_VECTOR], capture_output=True, text=True, timeout=60, check=True
    )
    assert result.stdout == "[1. 1.]\ninvalid-word\n"


def test_prompts_are_never_lost_in_shared_memory(make: Any) -> None:
    with pytest.raises((ValueError, CustomSpaceError), match=r"shared.memory"):
        make(num_envs=2, vectorization_mode="async", mode="text", answers=WORDS)


def test_the_command_is_found_as_npm_installs_it_on_windows(
    make: Any, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    (tmp_path / "solver.CMD").symlink_to(str(shutil.which("wordle-solver")))
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    monkeypatch.setenv("PATHEXT", f".EXE{os.pathsep}.CMD")
    # Only the search takes itself to be on Windows.
    monkeypatch.setattr(shutil, "sys", SimpleNamespace(**{**vars(sys), "platform": "win32"}))
    monkeypatch.setattr(shutil, "_winapi", SimpleNamespace(NeedCurrentDirectoryForExePath=bool), raising=False)
    assert make(command="solver", answers=WORDS).words == WORDS


def test_a_failed_start_says_why(make: Any) -> None:
    with pytest.raises(ServerError, match="npm install"):
        make(command="no-such-solver")
    with pytest.raises(ServerError, match=r"missing\.txt"):
        make(answers="missing.txt")
    with pytest.raises(ServerError, match="no reply"):
        make(flags=["--help"])


def test_notes_are_passed_on(make: Any, capsys: pytest.CaptureFixture[str]) -> None:
    make(answers=WORDS, flags=["--no-header"])
    assert "--no-header has no effect" in capsys.readouterr().err


def test_close_ends_the_server(make: Any, monkeypatch: pytest.MonkeyPatch) -> None:
    started, start = [], subprocess.Popen
    monkeypatch.setattr(subprocess, "Popen", lambda *a, **k: started.append(start(*a, **k)) or started[-1])
    env = make(answers=WORDS)
    assert started[0].poll() is None
    env.close()
    assert started[0].returncode is not None
    with pytest.raises(ServerError, match="closed"):
        env.reset()


def test_a_server_that_died_is_not_said_to_be_closed(make: Any, monkeypatch: pytest.MonkeyPatch) -> None:
    started, start = [], subprocess.Popen
    monkeypatch.setattr(subprocess, "Popen", lambda *a, **k: started.append(start(*a, **k)) or started[-1])
    env = make(answers=WORDS)
    started[0].kill()
    for _ in range(2):
        with pytest.raises(ServerError, match="has ended"):
            env.reset()


def test_a_reply_missed_through_ctrl_c_is_not_taken_for_the_next(make: Any, monkeypatch: pytest.MonkeyPatch) -> None:
    def interrupt(*_: object) -> None:
        raise KeyboardInterrupt

    env = make(answers=WORDS)
    env.reset(options={"secret": "apple"})
    with monkeypatch.context() as patch:
        patch.setattr(Server, "_receive", interrupt)
        with pytest.raises(KeyboardInterrupt):
            env.step("opens")
    assert env.step("apple")[0]["board"][:2].tolist() == [[2] * 5, [-1] * 5]
