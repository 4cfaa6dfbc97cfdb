"""A game's options. Each describes itself, so forms, help and checks all come from one place."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from copy import copy
from typing import Generic, Literal, NamedTuple, NotRequired, Self, TypeVar, overload

from typing_extensions import TypedDict

from .errors import OptionError
from .i18n import _
from .notation import (
    MAX_TEXT,
    MAX_TRANSCRIPT,
    check_thousands,
    joined,
    listed,
    number_list,
    quoted,
    tidy,
    whole,
)

T = TypeVar("T")


class LabelledValue(TypedDict):
    value: str
    label: str


class OptionDescription(TypedDict):
    """What a form or a program needs to offer an option."""

    key: str
    label: str
    default: str
    allowed: str
    kind: Literal["text", "choice", "number"]
    choices: NotRequired[list[LabelledValue]]
    least: NotRequired[int]
    most: NotRequired[int]
    blank: NotRequired[LabelledValue | None]
    """What an empty field stands for."""


class Option(ABC, Generic[T]):
    """Declared in a game's class body; read as a plain attribute of the game."""

    def __init__(self, label: str, default: T, key: str = "") -> None:
        """`key` is what people type. It is the attribute's name unless that name is taken."""
        self.label, self.default, self.key = label, default, key
        self.screen_limits: Mapping[str, int] = {}

    def __set_name__(self, owner: type, name: str) -> None:
        self.attribute = name
        self.key = self.key or name

    @overload
    def __get__(self, game: None, owner: type) -> Self: ...
    @overload
    def __get__(self, game: object, owner: type) -> T: ...
    def __get__(self, game: object, owner: type) -> Self | T:
        # A game stores each value under the option's own name, which then hides this.
        return self if game is None else self.default

    def read(self, given: object) -> T:
        """The value of typed text or of a Python value."""
        text = tidy(typed := _as_text(given), OptionError)
        check_thousands(typed, OptionError)
        try:
            return self._parse(text)
        except LookupError:
            raise OptionError(
                _("{key} cannot be {text}. {allowed}").format(
                    key=self.key, text=quoted(text), allowed=self.allowed()
                )
            ) from None

    def check_on_screen(self, given: object, in_form: bool) -> None:
        """Refuse what `read` would, but with a screen's limits, and `in_form` by its label."""
        try:
            self.read(given)
        except OptionError:
            smaller = copy(self)
            vars(smaller).update(self.screen_limits)
            if not (text := _as_text(given).strip()):
                message = _("“{label}” is empty. {allowed}")
            elif in_form:
                message = _("“{label}” cannot be {text}. {allowed}")
            else:
                smaller.read(given)
                raise
            values = {"label": _(self.label), "text": quoted(text), "allowed": smaller.allowed()}
            raise OptionError(message.format(**values)) from None

    def on_screen(self, **limits: int) -> None:
        """Give the smaller `most` or `longest` that a board has room for."""
        self.screen_limits = limits

    def write(self, value: T) -> str:
        """The text that `read` turns back into `value`."""
        return _as_text(value)

    def describe(self) -> OptionDescription:
        """The option, in the reader's language."""
        return {
            "key": self.key,
            "label": _(self.label),
            "default": self.write(self.default),
            "allowed": self.allowed(),
            "kind": "text",
        }

    @abstractmethod
    def allowed(self) -> str:
        """A sentence that says which values are allowed."""

    @abstractmethod
    def _parse(self, text: str) -> T:
        """The value of tidied text. Raises `LookupError` if there is none."""


class ChoiceOption(Option[T]):
    """One of a few labelled values. The first is the default."""

    def __init__(self, label: str, choices: Mapping[T, str]) -> None:
        super().__init__(label, next(iter(choices)))
        self.choices = choices

    def allowed(self) -> str:
        return _("Choose from: {values}.").format(values=listed(map(self.write, self.choices)))

    def describe(self) -> OptionDescription:
        choices = [
            LabelledValue(value=self.write(v), label=_(it)) for v, it in self.choices.items()
        ]
        return super().describe() | {"kind": "choice", "choices": choices}

    def _parse(self, text: str) -> T:
        return {self.write(value): value for value in self.choices}[text]


class NumberOption(Option[int]):
    """A whole number in a range. With `or_none`, the word `none` is allowed and reads as 0."""

    def __init__(
        self, label: str, default: int, least: int, most: int, or_none: bool = False, key: str = ""
    ) -> None:
        super().__init__(label, default, key)
        self.least, self.most, self.or_none = least, most, or_none

    def write(self, value: int) -> str:
        return "none" if self.or_none and not value else str(value)

    def allowed(self) -> str:
        if self.or_none:
            sentence = _("Give a whole number from {least} to {most:,}, or none.")
        else:
            sentence = _("Give a whole number from {least} to {most:,}.")
        return sentence.format(least=self.least, most=self.most)

    def describe(self) -> OptionDescription:
        blank = LabelledValue(value="none", label=_("none")) if self.or_none else None
        return super().describe() | {
            "kind": "number",
            "least": self.least,
            "most": self.most,
            "blank": blank,
        }

    def _parse(self, text: str) -> int:
        if self.or_none and text == "none":
            return 0
        number = whole(text)
        if number is None or not self.least <= number <= self.most:
            raise LookupError
        return number


class NumbersOption(Option[tuple[int, ...]]):
    """A list of whole numbers, such as the size of each pile."""

    def __init__(
        self, label: str, default: tuple[int, ...], least: int, most: int, longest: int
    ) -> None:
        super().__init__(label, default)
        self.least, self.most, self.longest = least, most, longest

    def allowed(self) -> str:
        return _(
            "Give a list of at most {longest} whole numbers from {least} to {most:,}, "
            "with commas between."
        ).format(longest=self.longest, least=self.least, most=self.most)

    def _parse(self, text: str) -> tuple[int, ...]:
        numbers = number_list(text) or ()
        in_range = all(self.least <= number <= self.most for number in numbers)
        if not in_range or not 0 < len(numbers) <= self.longest:
            raise LookupError
        return numbers


class AmountsOption(NumbersOption):
    """A set of allowed amounts, in rising order. The word `any` reads as the empty tuple."""

    def write(self, value: tuple[int, ...]) -> str:
        return joined(value) or "any"

    def allowed(self) -> str:
        return _(
            "Give a list of at most {longest} whole numbers from {least} to {most:,}, "
            "with commas between, or the word any."
        ).format(longest=self.longest, least=self.least, most=self.most)

    def describe(self) -> OptionDescription:
        return super().describe() | {"blank": {"value": "any", "label": _("any number")}}

    def _parse(self, text: str) -> tuple[int, ...]:
        return () if text == "any" else tuple(sorted(set(super()._parse(text))))


class Preset(NamedTuple):
    """A named variation: the options that differ from the defaults."""

    name: str
    options: Mapping[str, object] = {}


def collect_options(pairs: Iterable[tuple[str, T]]) -> dict[str, T]:
    """Typed keys and values as a mapping. A key given two different values is refused."""
    options: dict[str, T] = {}
    for key, value in pairs:
        if options.setdefault(key, value) != value:
            raise OptionError(_("The option {text} is given twice.").format(text=quoted(key)))
    return options


def split_options(text: str) -> dict[str, str]:
    """Typed `key=value` words as a mapping."""
    tidied = tidy(text, OptionError, MAX_TRANSCRIPT).replace(" =", "=")
    words = re.sub(r",(?=[a-z_-]+=)", " ", tidied).split()
    check_thousands(text, OptionError)
    for word in words:
        if "=" not in word:
            message = _("{text} is not an option. Write an option as key=value.")
            raise OptionError(message.format(text=quoted(word)))
    return collect_options(word.partition("=")[::2] for word in words)


def _as_text(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list | tuple | range):
        return joined(map(_item, value[:MAX_TEXT]))  # More would only be refused as too long.
    return "none" if value is None else _item(value)


def _item(value: object) -> str:
    """Text in which depth or size is cut short, since Python cannot write out every value."""
    if isinstance(value, list | tuple | dict):
        return "{…}" if isinstance(value, dict) else "[…]"
    try:
        return str(value)
    except ValueError:  # A number of thousands of digits.
        return "9" * MAX_TEXT
