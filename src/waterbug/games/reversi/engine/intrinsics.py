"""Single instructions and raw memory, which Numba does not offer by itself.

These are written in LLVM's portable terms. It picks the processor's own instruction where there
is one, and spells the work out where there is not.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import int64, types
from numba.core import cgutils
from numba.extending import intrinsic

WORD = ir.IntType(64)
BYTE = ir.IntType(8)
_INT = ir.IntType(32)
_FALSE = ir.IntType(1)(0)

Builder = Any
IRValue = Any
"""A value in the code being built."""


def _callable_in_kernels(
    emit: Callable[[Any, Builder, list[IRValue]], IRValue],
) -> Callable[..., int]:
    def typed(_context: Any, *words: Any) -> Any:
        def build(context: Any, builder: Builder, _types: Any, packed: list[IRValue]) -> IRValue:
            return emit(context, builder, cgutils.unpack_tuple(builder, packed[0], len(words)))

        return int64(types.StarArgTuple([int64] * len(words))), build

    made: Callable[..., int] = intrinsic(typed)
    return made


def instruction(emit: Callable[..., IRValue]) -> Callable[..., int]:
    """Make a function that builds code from words into one that kernels can call."""
    return _callable_in_kernels(lambda _context, builder, words: emit(builder, *words))


@_callable_in_kernels
def recurse(context: Any, builder: Builder, words: list[IRValue]) -> IRValue:
    """Call the kernel that this is written in.

    Numba's own recursion cannot infer the search's types, and what it caches may not load.
    """
    kinds = [int64] * len(words)
    return context.call_conv.call_function(builder, builder.function, int64, kinds, words)[1]


def builtin(builder: Builder, name: str, result: Any, *arguments: IRValue) -> IRValue:
    """Call one of LLVM's own functions."""
    kind = ir.FunctionType(result, [argument.type for argument in arguments])
    return builder.call(cgutils.get_or_insert_function(builder.module, kind, name), arguments)


def pointer(builder: Builder, address: IRValue, index: IRValue, kind: Any) -> IRValue:
    """To an item of the array at an address."""
    return builder.gep(builder.inttoptr(address, kind.as_pointer()), [index])


@instruction
def popcount(builder: Builder, bits: IRValue) -> IRValue:
    """How many bits are set."""
    return builder.ctpop(bits)


@instruction
def lowest_bit(builder: Builder, bits: IRValue) -> IRValue:
    """The place of the lowest bit that is set."""
    return builder.cttz(bits, _FALSE)


@instruction
def first_nonzero(builder: Builder, first: IRValue, second: IRValue) -> IRValue:
    """`first or second`, with no branch for the processor to guess wrongly."""
    return builder.select(builder.icmp_signed("!=", first, WORD(0)), first, second)


@instruction
def hash_position(builder: Builder, first: IRValue, second: IRValue) -> IRValue:
    """A hash of two words, in which each bit depends on all of theirs."""

    def mix(bits: IRValue, *factors: int) -> IRValue:
        for factor in factors:
            bits = builder.mul(builder.xor(bits, builder.lshr(bits, WORD(32))), WORD(factor))
        return builder.xor(bits, builder.lshr(bits, WORD(29)))

    return builder.add(
        mix(first, 0x5851F42D4C957F2D, 0x2545F4914F6CDD1D),
        mix(second, 0x1C69B3F74AC4AE35, 0x3C79AC492BA7B653),
    )


@instruction
def load(builder: Builder, address: IRValue, index: IRValue) -> IRValue:
    """A word of memory, whole even while another thread writes it."""
    return builder.load_atomic(pointer(builder, address, index, WORD), "monotonic", 8)


@instruction
def store(builder: Builder, address: IRValue, index: IRValue, word: IRValue) -> IRValue:
    """Write a word of memory."""
    builder.store_atomic(word, pointer(builder, address, index, WORD), "monotonic", 8)
    return word


@instruction
def load_byte(builder: Builder, address: IRValue, index: IRValue) -> IRValue:
    """A signed byte of memory."""
    return builder.sext(builder.load(pointer(builder, address, index, BYTE)), WORD)


@instruction
def prefetch(builder: Builder, address: IRValue) -> IRValue:
    """Start fetching memory that will soon be read."""
    place = builder.inttoptr(address, BYTE.as_pointer())
    builtin(builder, "llvm.prefetch.p0", ir.VoidType(), place, _INT(0), _INT(3), _INT(1))
    return address


@instruction
def stack_array(builder: Builder) -> IRValue:
    """The address of 64 words that last until the calling kernel returns."""
    with builder.goto_entry_block():
        words = builder.alloca(WORD, 64)
    return builder.ptrtoint(words, WORD)
