"""Finding the guess in what a language model wrote."""

import re
import string
from collections.abc import Collection
from itertools import chain

_LONGEST_GUESS = 60
_PUNCTUATION = string.punctuation + string.whitespace + "“”«»。\u2018\u2019"
# An equation may start or end with a bracket or a minus.
_PUNCTUATION_BESIDE_SIGNS = re.sub(r"[-()]", "", _PUNCTUATION)


def _pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.IGNORECASE | re.MULTILINE | re.VERBOSE)


_THOUGHT = r"(?:\w+:)? (?:think|thinking|thoughts?|reasoning|analysis|scratchpad)"
_START_OF_THOUGHT = _pattern(
    rf"""<{_THOUGHT}> | (?-i:\[THINK\]) | ◁think▷ | <\|(?:begin_of_thought|start_thinking)\|>
    | <\|channel\|>analysis | <\|channel>thought"""
)
_END_OF_THOUGHT = _pattern(
    rf"""</{_THOUGHT}> | \[/THINK\] | ◁/think▷ | <\|(?:end_of_thought|end_thinking)\|>
    | <\|channel\|>final | <channel\|>"""
)
# DeepSeek writes its bars at full width.
_CHAT_TOKEN = _pattern(
    r"<[|\uff5c] [^<>\s]* > | <\w+\|> | </s> | <(?:\w+:)?(?:eos|pad|end_of_turn)> | (?-i:\[(?:EOS|PAD)\])"
)

_TAG = r"<(?:(?:final_)?answer|guess)> ([^<]*) </(?:(?:final_)?answer|guess)>"
_LABEL = r"^[-*#>_\ ]* (?:(?:my|best|final|next)\ )* (?:guess|answer) (?:\ is)? [*_]* : ([^:\n]+)"
_TAGGED = _pattern(_TAG)
_TAGGED_LAST_LINE = _pattern(rf"^[\t\ ]* {_TAG} \s*\Z")
_BOXED_OR_LABELLED_LAST_LINE = _pattern(rf"\\boxed\s?\{{ (?:\s*\\[a-z]+\{{)* ([^{{}}]*) \}} | {_LABEL} \Z")
_WORD_ON_LAST_LINE = _pattern(r"^[\t\ ]* ([^\s:.!?]+) \Z")
_SET_APART = _pattern(rf"\[ ([^][\n]+) \] | ```[^`\n]*\n ([^`]*) ``` | {_LABEL} $")


class ReplyReader:
    """docs/python.md gives its rules."""

    def __init__(self, words: Collection[str]) -> None:
        self._words = frozenset(words)
        self._lengths = frozenset(map(len, words))

    def guess_in(self, reply: str) -> str:
        """A reply with no guess gives some text that is no word, for the server to refuse."""
        return self._guess(_without_thoughts(reply))

    def _guess(self, text: str) -> str:
        text = text.strip()
        for mark in _TAGGED, _BOXED_OR_LABELLED_LAST_LINE:
            if parts := _parts(mark, text):
                return self._guess(parts[-1])
        # Brackets and fences also hold notes, as in "p [green]", so the last line that the prompt asks for beats them.
        alone = map(self._last_line, _parts(_WORD_ON_LAST_LINE, text))
        for guess in chain(alone, map(self._guess, reversed(_parts(_SET_APART, text)))):
            if len(guess) in self._lengths and " " not in guess:
                return guess
        return self._last_line(text)

    def _last_line(self, text: str) -> str:
        """Less a label and punctuation. A sentence stays one, since any of its words might be meant."""
        *earlier, line = [line.strip() for line in text.split("\n") if line.strip(_PUNCTUATION)] or [""]
        # "Ready?" after other text is said to the reader. It keeps its question mark, and so is no word.
        if earlier and line.rstrip("*_").endswith("?"):
            return line[-_LONGEST_GUESS:]
        unlabelled = line.rpartition(":")[2]
        signed = unlabelled.strip(_PUNCTUATION_BESIDE_SIGNS)
        return signed if signed in self._words else unlabelled.strip(_PUNCTUATION)[:_LONGEST_GUESS]


def _without_thoughts(reply: str) -> str:
    """What follows the last finished thought, up to the start of an unfinished one."""
    rest = _END_OF_THOUGHT.split(reply)[-1]
    said, *unfinished = (_CHAT_TOKEN.sub("\n", part) for part in _START_OF_THOUGHT.split(rest))
    # A reply that ends on a line of tagged answer was not cut off: it only forgot to close its thought.
    answer = unfinished and _TAGGED_LAST_LINE.search(unfinished[-1].partition("\n")[2])
    return answer[0] if answer else said


def _parts(mark: re.Pattern[str], text: str) -> list[str]:
    """What each such mark holds, leaving out the empty ones."""
    parts = ("".join(match.groups("")) for match in mark.finditer(text))
    return [part for part in parts if part.strip(_PUNCTUATION)]
