"""Finding the guess in what a language model wrote."""

import re
import string
from collections.abc import Container

_LONGEST_GUESS = 60
_END_OF_THOUGHT = re.compile(r"</think(?:ing)?>", re.IGNORECASE)
_MARKED = re.compile(
    r"""
      <(?:answer|guess)> ([^<]*) </(?:answer|guess)>
    | \\boxed\{ (?:\s*\\[a-z]+\{)* ([^{}]*) \}
    | ```[^`\n]*\n ([^`]*) ```
    """,
    re.IGNORECASE | re.VERBOSE,
)


def guess_in(reply: str, words: Container[str]) -> str:
    """The last line, less a label and marks around it. If that is no word, the last part marked as the answer.

    A sentence stays one, since any of its words might be meant.
    """
    said = _END_OF_THOUGHT.split(reply)[-1]
    last_line = said.strip().rpartition("\n")[2]
    guess = last_line.rpartition(":")[2].strip(string.punctuation + string.whitespace + "“”")[:_LONGEST_GUESS]
    marked = [] if guess.lower() in words else _MARKED.findall(said)
    return guess_in("".join(marked[-1]), words) if marked else guess
