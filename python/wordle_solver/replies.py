"""Finding the guess in what a language model wrote."""

import re
import string
from collections.abc import Container

_LONGEST_GUESS = 60
_END_OF_THOUGHT = re.compile(r"</think(?:ing)?>", re.IGNORECASE)
_MARKS = string.punctuation + string.whitespace + "“”\u2018\u2019"
# An equation may start or end with a bracket or a minus.
_MARKS_BESIDE_SIGNS = re.sub(r"[-()]", "", _MARKS)
_MARKED = re.compile(
    r"""
      <(?:answer|guess)> ([^<]*) </(?:answer|guess)>
    | \\boxed\s?\{ (?:\s*\\[a-z]+\{)* ([^{}]*) \}
    | ```[^`\n]*\n ([^`]*) ```
    """,
    re.IGNORECASE | re.VERBOSE,
)


def guess_in(reply: str, words: Container[str]) -> str:
    """The last line, less a label and marks around it. If that is no word, the last part marked as the answer.

    A sentence stays one, since any of its words might be meant.
    """
    said = _END_OF_THOUGHT.split(reply)[-1]
    last_line = next((line for line in reversed(said.split("\n")) if line.strip(_MARKS)), "")
    unlabelled = last_line.rpartition(":")[2]
    signed = unlabelled.strip(_MARKS_BESIDE_SIGNS)
    guess = signed if signed in words else unlabelled.strip(_MARKS)[:_LONGEST_GUESS]
    marked = [] if guess.lower() in words else _MARKED.findall(said)
    return guess_in("".join(marked[-1]), words) if marked else guess
