"""Things that the processor does well and numba has no word for."""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

WIDTH = 64
"""The numbers in one line of weights."""


def _address(context: Any, builder: Any, kind: Any, array: Any, index: Any) -> Any:
    return builder.gep(context.make_array(kind)(context, builder, array).data, [index])


def _prefetch(typing: Any, array: Any, index: Any) -> Any:
    """Start fetching `array[index]` from memory, without waiting for it."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> None:
        address = builder.bitcast(_address(context, builder, array, *values), cgutils.voidptr_t)
        word = ir.IntType(32)
        shape = ir.FunctionType(ir.VoidType(), [cgutils.voidptr_t, word, word, word])
        function = cgutils.get_or_insert_function(builder.module, shape, "llvm.prefetch.p0")
        to_read, keep_close, as_data = word(0), word(3), word(1)
        builder.call(function, [address, to_read, keep_close, as_data])

    return types.void(array, types.int64), emit


def _weigh(typing: Any, weights: Any, lines: Any) -> Any:
    """Add up all `lines` of weights but the last, cut off at zero, and multiply by the last."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        narrow, wide = (ir.VectorType(ir.IntType(bits), WIDTH) for bits in (16, 32))
        vectors = []
        for line in cgutils.unpack_tuple(builder, values[1]):
            start = builder.mul(line, line.type(WIDTH))
            address = _address(context, builder, weights, values[0], start)
            vectors.append(builder.load(builder.bitcast(address, narrow.as_pointer()), align=2))
        total, zero = vectors[0], narrow(None)
        for vector in vectors[1:-1]:
            total = builder.add(total, vector)
        total = builder.select(builder.icmp_signed(">", total, zero), total, zero)
        products = builder.mul(builder.sext(total, wide), builder.sext(vectors[-1], wide))
        add_up = cgutils.get_or_insert_function(
            builder.module,
            ir.FunctionType(ir.IntType(32), [wide]),
            f"llvm.vector.reduce.add.v{WIDTH}i32",
        )
        return builder.sext(builder.call(add_up, [products]), ir.IntType(64))

    return types.int64(weights, types.UniTuple(types.int64, len(lines))), emit


def _either(typing: Any, condition: Any, first: Any, second: Any) -> Any:
    """Return `first` if the condition holds, else `second`, with no branch to be guessed wrong."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        choice = builder.select(*values)
        choice.set_metadata("unpredictable", builder.module.add_metadata([]))
        return choice

    return types.int64(types.boolean, types.int64, types.int64), emit


def _trailing_zeros(typing: Any, number: Any) -> Any:
    """Count the zeros below the lowest bit of a number that is not 0."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.cttz(values[0], cgutils.true_bit)

    return types.int64(types.int64), emit


def _leading_zeros(typing: Any, number: Any) -> Any:
    """Count the zeros above the highest bit of a 64-bit number."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.ctlz(values[0], cgutils.false_bit)

    return types.int64(types.int64), emit


either: Callable[[bool, int, int], int] = intrinsic(_either)
trailing_zeros: Callable[[int], int] = intrinsic(_trailing_zeros)
leading_zeros: Callable[[int], int] = intrinsic(_leading_zeros)
prefetch = intrinsic(_prefetch)
weigh = intrinsic(_weigh)
