// Bit-parallel counts of the differences between up to 32 pattern rows and the text: a bit a row, a window a thread.
// With `gaps` it is Myers' algorithm (1999) for edit distance. Without, each row keeps a three-bit count of the
// mismatches on its diagonal, one bit in each of three words, started so that one too many overflows.

typedef struct {
    unsigned a, b, c;
    int spare; ///< Negative while the last row is within the errors allowed.
} CountState;

DEVICE CountState startCount(int rows, int maxErrors, int gaps) {
    const unsigned used = ~0u << (32 - rows), start = 7 - maxErrors;
    const CountState edits = {used, 0, 0, rows - maxErrors - 1};
    const CountState mismatches = {0 - (start & 1), 0 - (start >> 1 & 1), 0 - (start >> 2 & 1), (int)~used};
    return gaps ? edits : mismatches;
}

DEVICE CountState countEdits(CountState s, unsigned matching) {
    const unsigned up = s.a, down = s.b;
    const unsigned same = (((matching & up) + up) ^ up) | matching | down;
    const unsigned right = down | ~(same | up), left = up & same;
    s.spare += (int)(right >> 31) - (int)(left >> 31);
    s.a = left << 1 | ~(same | right << 1);
    s.b = right << 1 & same;
    return s;
}

DEVICE CountState countMismatches(CountState s, unsigned matching, unsigned start) {
    const unsigned ones = 2 * s.a + (start & 1), twos = 2 * s.b + (start >> 1 & 1), fours = 2 * s.c + (start >> 2 & 1);
    const unsigned carry = ones & twos & ~matching;
    s.a = ones ^ ~matching;
    s.b = twos ^ (ones & ~matching);
    s.c = fours ^ carry;
    s.spare = (int)((2 * (unsigned)s.spare + 1) & ~(fours & carry));
    return s;
}

DEVICE void countWindows(GLOBAL char *arena, CountParams p, LOCAL uint4 *table, int gaps) {
    GLOBAL const CountRows *const queries = AT(CountRows, p.queriesAt) + QUERY * kCountQueries;
    for (int x = THREAD; x < kTableCodes * kCountQueries; x += THREADS)
        ((LOCAL unsigned *)table)[x] = queries[x % kCountQueries].matchingRows[x / kCountQueries];
    BARRIER();

    const Window window = windowAt(arena, p.text, BLOCK * THREADS + THREAD);
    CountState states[kCountQueries];
    unsigned starts[kCountQueries], ahead = fourCodes(arena, p.text, window, 0);
#pragma unroll
    for (int q = 0; q < kCountQueries; ++q) {
        states[q] = startCount(queries[q].rows, queries[q].maxErrors, gaps);
        starts[q] = 7 - queries[q].maxErrors;
    }
    for (int first = 0; first < window.length; first += 4) {
        const unsigned codes = ahead;
        ahead = fourCodes(arena, p.text, window, first + 4);
        int reached[kCountQueries] = {0, 0, 0, 0};
#pragma unroll
        for (int k = 0; k < 4; ++k) {
            const uint4 matching = table[codes >> 8 * k & 0xff];
#pragma unroll
            for (int q = 0; q < kCountQueries; ++q) {
                const unsigned own = wordOf(matching, q);
                states[q] = gaps ? countEdits(states[q], own) : countMismatches(states[q], own, starts[q]);
                reached[q] |= states[q].spare;
            }
        }
        if ((reached[0] | reached[1] | reached[2] | reached[3]) < 0) {
#pragma unroll
            for (int q = 0; q < kCountQueries; ++q) {
                if (reached[q] < 0)
                    flagColumn(arena, p.text, QUERY * kCountQueries + q, window, first);
            }
        }
    }
}
