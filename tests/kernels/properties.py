"""What must hold of the kernels. test_kernels.py runs each `check_` function inside Pyodide."""

import itertools
from functools import partial

import numpy as np

from unfold_lab import arithmetic
from unfold_lab.arithmetic import matmul, sigmoid, softmax, tanh, weighted_sum

GUARD = np.float32(-12345)
LAYOUTS = ["plain", "transposed", "rows", "strided", "reversed", "unaligned"]
EXTREMES = np.float32([0, -0.0, 1e-45, -1e-30, 1e-10, 8, -9, 50, -104, 3e38, -3e38])
UNDEFINED = np.float32([np.inf, -np.inf, np.nan])

# name: (number of inputs, the kernel, the same in float64)
ELEMENTWISE = {
    "tanh": (1, tanh, np.tanh),
    "sigmoid": (1, sigmoid, lambda x: 1 / (1 + np.exp(-x))),
    "tanh_gradient": (2, arithmetic.tanh_gradient, lambda y, up: up * (1 - y * y)),
    "sigmoid_gradient": (2, arithmetic.sigmoid_gradient, lambda y, up: up * y * (1 - y)),
    "relu": (1, arithmetic.relu, lambda x: np.maximum(x, 0)),
    "multiply": (2, arithmetic.multiply, np.multiply),
    "gate": (2, arithmetic.gate, lambda x, y: np.where(x > 0, y, 0)),
    "weighted_sum": (
        2,
        lambda x, y, out: weighted_sum(0.5, x, -3, y, out),
        lambda x, y: 0.5 * x - 3 * y,
    ),
    "divide_by_root": (
        2,
        lambda x, y, out: arithmetic.divide_by_root(x, y, 0.25, out),
        lambda x, y: x / (np.sqrt(y) + 0.25),
    ),
    "softmax": (1, softmax, lambda x: np.exp(x) / np.exp(x).sum(axis=0)),
}


# The page's NumPy has no numpy.testing.
def assert_close(actual, expected, rtol, atol=0.0, name=""):
    assert np.shape(actual) == np.shape(expected)
    close = np.isclose(actual, expected, rtol, atol, equal_nan=True)
    assert close.all(), (name, np.asarray(actual)[~close], np.asarray(expected)[~close])


def assert_equal(actual, expected, name=""):
    assert_close(actual, expected, 0, 0, name)


def laid_out(values, layout):
    """A view that holds the values, and the larger buffer of guards that it lies in."""
    if layout == "transposed":
        view, buffer = laid_out(values.T, "rows")
        return view.T, buffer
    rows, columns = values.shape
    offset = 1 if layout == "unaligned" else 0
    size = (2 * rows + 2) * (3 * columns + 9)
    buffer = np.empty(4 * size + offset, np.uint8)[offset:].view(np.float32)
    buffer[:] = GUARD
    wide = buffer.reshape(2 * rows + 2, -1)[1:, 1:]
    view = {
        "rows": wide[:rows, :columns],
        "strided": wide[::2, ::3][:rows, :columns],
        "reversed": wide[:rows, :columns][::-1, ::-1],
    }.get(layout, buffer[9 : 9 + values.size].reshape(values.shape))
    view[:] = values
    return view, buffer


def result_of(kernel, inputs, shape, layout="plain"):
    """Also checks that the kernel leaves its inputs, and all that surrounds `out`, alone."""
    before = [x.copy() for x in inputs]
    out, buffer = laid_out(np.full(shape, np.nan, np.float32), layout)
    kernel(*inputs, out=out)
    result = out.copy()
    out[:] = GUARD
    assert (buffer == GUARD).all(), "wrote outside out"
    assert all(x.tobytes() == old.tobytes() for x, old in zip(inputs, before, strict=True))
    return result


def normal(random, *shape):
    return random.normal(size=shape).astype(np.float32)


def assert_product(random, rows, inner, columns, layouts):
    a = laid_out(normal(random, rows, inner), layouts[0])[0]
    b = laid_out(normal(random, inner, columns), layouts[1])[0]
    error = result_of(matmul, [a, b], (rows, columns), layouts[2]) - a.astype(float) @ b
    assert (abs(error) <= 1e-6 * (abs(a) @ abs(b))).all(), (rows, inner, columns, layouts)


def check_products_match_numpy_on_odd_and_empty_shapes_in_any_layout():
    random = np.random.default_rng(0)
    sides, inners = [0, 1, 2, 3, 4, 5, 7, 8, 9, 17], [0, 1, 2, 3, 4, 33, 128, 129, 131, 258]
    for shape in itertools.product(sides, inners, sides):
        assert_product(random, *shape, random.choice(LAYOUTS, 3))
        assert_product(random, *shape, ["rows", random.choice(["rows", "transposed"]), "rows"])


def check_products_larger_than_a_block_match_numpy():
    random = np.random.default_rng(1)
    for layouts in itertools.product(["plain", "transposed"], repeat=3):
        assert_product(random, 131, 515, 69, layouts)
    assert_product(random, 3, 12_001, 7, ["plain", "transposed", "plain"])


def check_a_product_in_float64_has_the_bits_of_numpys_in_any_layout():
    random = np.random.default_rng(5)
    layouts = [np.copy, np.asfortranarray, lambda x: np.repeat(x[::-1], 2, axis=1)[::-1, ::2]]
    shapes = itertools.product([0, 1, 2, 3, 5], [0, 1, 3, 258], [0, 1, 2, 3, 4, 9])
    for rows, inner, columns in [*shapes, (67, 515, 11)]:
        a, b = random.normal(size=(rows, inner)), random.normal(size=(inner, columns))
        for left, right in itertools.product(layouts, repeat=2):
            around = np.full((rows + 2, columns + 2), GUARD, float)
            around = layouts[random.integers(3)](around)
            matmul(left(a), right(b), out=around[1:-1, 1:-1])
            assert_equal(around, np.pad(a @ b, 1, constant_values=GUARD))
    x = np.ones((2, 2))
    assert_refused(ValueError, matmul, x, x.copy(), x)
    assert_refused(TypeError, matmul, x, x.astype(np.float32), x.copy())
    assert_refused(TypeError, matmul, x, x, x.astype(np.float32))


def check_an_infinity_spoils_only_its_own_row_and_column_of_a_product():
    for inner, layout in itertools.product([3, 5, 130, 300], ["plain", "transposed"]):
        a, b = np.ones((5, inner), np.float32), np.ones((inner, 11), np.float32)
        a[4, -1], b[0, 9] = np.inf, np.nan
        assert_equal(result_of(matmul, [a, laid_out(b, layout)[0]], (5, 11)), a @ b)


def check_elementwise_kernels_match_numpy_and_give_the_same_bits_in_any_layout():
    random = np.random.default_rng(2)
    shapes = itertools.product([0, 1, 2, 5], [0, 1, 3, 4, 6, 8, 21])
    for shape, (name, (count, kernel, exact)) in itertools.product(shapes, ELEMENTWISE.items()):
        inputs = [2 * normal(random, *shape), abs(normal(random, *shape))][:count]
        plain = result_of(kernel, inputs, shape)
        assert_close(plain, exact(*(x.astype(float) for x in inputs)), 2e-6, 1e-6, name)
        for layout in LAYOUTS:
            views = [laid_out(x, random.choice(LAYOUTS))[0] for x in inputs]
            assert_equal(result_of(kernel, views, shape, layout), plain, name)
            out = views[random.integers(count)]
            kernel(*views, out=out)
            assert_equal(out, plain, f"{name} in place")


def check_vectors_scalars_and_broadcast_views_are_arrays_too():
    for x in (np.float32([1, 2, 3, 4, 5])[::2], np.array(0.5, np.float32)):
        for view in (x, np.broadcast_to(x, (3, 3))):
            out = np.empty(view.shape, np.float32)
            tanh(view, out=out)
            assert_close(out, np.tanh(view), rtol=1e-6)


def check_tanh_and_sigmoid_are_accurate_bounded_and_keep_nan():
    tiny = np.geomspace(1e-30, 1, 2001)
    x = np.concatenate([np.linspace(-45, 45, 400_001), tiny, -tiny, EXTREMES, UNDEFINED])
    x = x.astype(np.float32)[None]
    y, p = result_of(tanh, [x], x.shape), result_of(sigmoid, [x], x.shape)
    with np.errstate(all="ignore"):
        assert_close(y, np.tanh(x.astype(float)), rtol=1e-6, atol=1e-44)
        assert_close(p, 1 / (1 + np.exp(-x.astype(float))), rtol=1e-6, atol=np.exp(-40))
    assert np.nanmax(abs(y)) == 1
    assert (abs(y[abs(x) > 9]) == 1).all()
    assert (np.nanmin(p), np.nanmax(p)) == (0, 1)
    assert_equal(result_of(tanh, [-x], x.shape), -y)


def check_softmax_matches_numpy_on_extreme_logits():
    x = np.float32(list(itertools.product([*EXTREMES, *UNDEFINED], repeat=3))).T
    with np.errstate(all="ignore"):
        shares = np.exp(x.astype(float) - x.max(axis=0))
        assert_close(result_of(softmax, [x], x.shape), shares / shares.sum(axis=0), 2e-6, 1e-17)


def check_no_subnormal_number_comes_out_to_slow_the_next_step():
    x = np.linspace(-110, 0, 999, dtype=np.float32)[None]
    average = np.ones((1, 5), np.float32)
    for _ in range(1000):
        weighted_sum(0.9, average, 0.1, np.zeros_like(average), out=average)
    assert not average.any()
    p = result_of(sigmoid, [x], x.shape)
    assert p[p > 0].min() > 1e-18


def check_a_point_gets_the_same_bits_alone_as_in_any_batch():
    random = np.random.default_rng(3)
    for rows, inner in itertools.product([1, 2, 6, 64], [2, 3, 9, 65]):
        a, b = normal(random, rows, inner), normal(random, inner, 45)
        whole = result_of(matmul, [a, b], (rows, 45))
        for start, count, layout in itertools.product([0, 3], [1, 7, 19], LAYOUTS):
            part = laid_out(b[:, start : start + count], layout)[0]
            assert_equal(result_of(matmul, [a, part], (rows, count)), whole[:, start:][:, :count])


def check_a_long_sum_gives_the_same_bits_at_any_address():
    random = np.random.default_rng(4)
    a, b = normal(random, 3, 401), normal(random, 5, 401)
    first, *others = (
        result_of(matmul, [laid_out(a, layout)[0], laid_out(b, layout)[0].T], (3, 5))
        for layout in ("plain", "rows", "unaligned")
    )
    assert_equal(others, [first, first])


def check_kernels_work_after_the_heap_has_grown():
    import pyodide_js

    heap = pyodide_js._module.memory.buffer.byteLength
    old = np.full((9, 9), 2, np.float32)
    ballast = np.empty(heap // 4, np.float32)
    assert pyodide_js._module.memory.buffer.byteLength > heap
    new = ballast[-81:].reshape(9, 9)
    assert new.ctypes.data > heap
    matmul(old, old, out=new)
    weighted_sum(1, new, 1, old, out=old)
    assert (old == 38).all()


def assert_refused(error, kernel, *arguments):
    before = [np.array(x).tobytes() for x in arguments]
    try:
        kernel(*arguments)
    except error:
        after = [np.array(x).tobytes() for x in arguments]
    else:
        raise AssertionError(f"{kernel.__name__} took {arguments}")
    assert after == before


def check_a_wrong_argument_raises_and_changes_nothing():
    def square():
        return np.ones((4, 4), np.float32)

    wrong = [(TypeError, square().astype(dtype)) for dtype in ("f8", "f2", "i4", ">f4", "c8")]
    wrong += [(TypeError, x) for x in (None, 1.0, np.float32(1), square().tolist())]
    wrong += [(ValueError, np.ones(shape, np.float32)) for shape in [(3, 5), (16,), (1, 4, 4), ()]]
    for count, kernel, *_ in [*ELEMENTWISE.values(), (2, matmul)]:
        for place, (error, x) in itertools.product(range(count + 1), wrong):
            assert_refused(
                error, kernel, *(x if i == place else square() for i in range(count + 1))
            )
        frozen = square()
        frozen.flags.writeable = False
        assert_refused(ValueError, kernel, *[square()] * count, frozen)
        for place in range(count):
            tall = np.ones((5, 4), np.float32)
            inputs = [tall[:4] if i == place else square() for i in range(count)]
            for out in (tall[1:], tall[:4].T, tall[:0:-1]):
                assert_refused(ValueError, kernel, *inputs, out)
    x = square()
    assert_refused(ValueError, matmul, x, square(), x)
    assert_refused(ValueError, matmul, square(), x, x)
    assert_refused(ValueError, softmax, x[0], x[0])
    assert_refused(TypeError, weighted_sum, "1", x, 1, x, x)
    assert_refused(TypeError, weighted_sum, 1, x, None, x, x)
    for name in [*ELEMENTWISE, "matmul"]:
        assert_refused(TypeError, getattr(arithmetic.simd, name), x)


def check_only_out_may_be_passed_by_name():
    x = np.ones(3, np.float32)
    assert_refused(TypeError, lambda x: tanh(x, y=x), x)
    assert_refused(TypeError, lambda x: tanh(out=x, x=x), x)
    assert_refused(TypeError, lambda x: tanh(x, x, out=x), x)


def check_uniform_gives_numpys_bits_in_any_layout():
    shapes = [(0, 3), (1, 1), (3, 7), (5, 16)]
    for shape, layout, key in itertools.product(shapes, LAYOUTS, [0, 77, 2**32 - 1]):
        expected = np.empty(shape, np.float32)
        arithmetic.uniform_in_numpy(key, 12, -0.3, expected)
        assert_equal(
            result_of(partial(arithmetic.uniform, key, 12, -0.3), [], shape, layout), expected
        )
    assert_refused(TypeError, arithmetic.uniform, 1, 2, 0, np.ones(3))
    assert_refused(TypeError, arithmetic.uniform, "1", 2, 0, np.ones(3, np.float32))


def check_neighbouring_rows_of_one_buffer_do_not_count_as_overlapping():
    buffer = np.ones((6, 3), np.float32)
    matmul(buffer[:3], buffer[:3], out=buffer[3:])
    assert_equal(buffer[:, 0], [1, 1, 1, 3, 3, 3])


def check_the_kernels_are_builtins_that_keep_no_reference():
    import sys

    x = np.ones(3, np.float32)
    references = sys.getrefcount(x), sys.getrefcount(None)
    assert arithmetic.simd.tanh(x, x) is None
    assert type(arithmetic.simd.tanh) is type(len)
    assert (sys.getrefcount(x), sys.getrefcount(None)) == references


def decimals_in(text, count):
    out = np.full(count + 1, GUARD, float)
    arithmetic.short_decimals(np.frombuffer(text.encode(), np.uint8), out=out[:-1])
    assert out[-1] == GUARD
    return out[:-1]


def check_short_decimals_get_the_bits_of_float():
    random = np.random.default_rng(6)
    values = (random.choice([-1, 1], 2000) * 10 ** random.uniform(-7, 8, 2000)).tolist()
    cells = [format(x, style) for x in values for style in (".6f", "+.14e", ".3E", ".0f", ".9g")]
    cells += ["-0", "-0.0", "5.", ".5", "007", "1e22", "1e-22", "9" * 15, "0" * 40 + "1"]
    found = decimals_in("\0".join([*cells, ""]), len(cells))
    assert found.tobytes() == np.array(list(map(float, cells))).tobytes()


def check_any_other_cell_is_left_as_nan_and_spoils_no_neighbour():
    others = ["", "-", ".", "e5", "1e", "1e+", "1e5.0", "1.2.3", "--1", "1-", " 1", "1 ", "1_2"]
    others += ["nan", "inf", "0x10", "1,5", "\u0661", "1e23", "1e-23", "1e4294967297", "9" * 16]
    others += [str(2**64), str(2**63 * 10), "0." + "0" * 99 + "1e1000"]
    for cell in others:
        assert_equal(decimals_in(f"1\0{cell}\0002\0", 3), [1, np.nan, 2], cell)
    assert_equal(decimals_in("1\0002\0003", 4), [1, 2, np.nan, np.nan])
    assert_equal(decimals_in("1\0002\0", 1), [1])
    assert_equal(decimals_in("", 1), [np.nan])
    text, out = np.zeros(8, np.uint8), np.ones(1)
    assert_refused(TypeError, arithmetic.short_decimals, b"1", out)
    assert_refused(TypeError, arithmetic.short_decimals, text, out.astype(np.float32))
    assert_refused(ValueError, arithmetic.short_decimals, text, out[None])
    assert_refused(ValueError, arithmetic.short_decimals, text, text.view(float))


def check_warp_matches_numpy_in_any_layout_and_reads_nothing_beyond_an_image():
    random = np.random.default_rng(3)
    for n, side, layout in itertools.product([0, 1, 9], [1, 5, 12, 28], LAYOUTS):
        images, maps = normal(random, n, side**2), normal(random, n, 6)
        expected = np.empty(images.shape)
        if n:
            arithmetic.warp_in_numpy(images.astype(float), maps.astype(float), expected)
        views = [laid_out(x, random.choice(LAYOUTS))[0] for x in (images, maps)]
        assert_close(result_of(arithmetic.warp, views, images.shape, layout), expected, 0, 2e-5)
    images = np.ones((3, 16), np.float32)
    for far in (np.nan, np.inf, -3e38):
        maps = np.full((3, 6), far, np.float32) * np.float32([0, 0, 1, 0, 0, 1])
        assert not result_of(arithmetic.warp, [images, maps], images.shape).any()


def check_warp_refuses_what_does_not_fit():
    images, maps = np.ones((3, 16), np.float32), np.ones((3, 6), np.float32)
    assert_refused(ValueError, arithmetic.warp, images, maps, images)
    assert_refused(ValueError, arithmetic.warp, images, maps[:2], images.copy())
    assert_refused(ValueError, arithmetic.warp, images, maps[:, :5], images.copy())
    assert_refused(ValueError, arithmetic.warp, images[:, :15], maps, images[:, :15].copy())
    large = np.ones((3, 129**2), np.float32)
    assert_refused(ValueError, arithmetic.warp, large, maps, large.copy())
    assert_refused(TypeError, arithmetic.warp, images, maps.astype(float), images.copy())
