// Exact local or semiglobal scores of reads against references. A block takes a tile at a time: a read for each thread,
// and a reference for each half of a word. A thread keeps a strip of the references' rows in registers, and takes it
// through the columns of its read; the strip's bottom row is carried to the next through memory. The references end
// together. Above the shorter one is padding that scores 0, which is as good as the free edge before it.
//
// The local floor enters through F. A semiglobal score is never below the cost of a gap from the left edge, so there
// the floor is that cost, and changes nothing.

enum {
    kStripVectors = (ROWS + 3) / 4 | 1, ///< Odd, so that different letters read different banks.
    kProfileVectors = kReadCodes * kStripVectors,
    kStripHeights = PACKED ? 10 : 2 ///< A strip has ROWS rows, or a little fewer in steps of two.
};

/// For each code of a read, the drifting scores of the `rows` rows that begin `rowsLeft` before the references' end.
DEVICE void buildStripProfile(GLOBAL char *arena, PairParams p, const Window *references, int rowsLeft, int rows,
                              LOCAL uint4 *profile) {
    BARRIER();
    for (int x = THREAD; x < kReadCodes * rows; x += THREADS) {
        const int code = x % kReadCodes, i = x / kReadCodes;
        unsigned word = 0;
        for (int side = 0; side < kHalves; ++side) {
            const int row = references[side].length - rowsLeft + i;
            int score = 0;
            if (row >= 0)
                score = AT(unsigned char, p.references.textAt + references[side].begin)[row] == code ? p.match
                                                                                                     : -p.mismatch;
            word += (unsigned)(score + p.gapExtend) << 16 * side;
        }
        ((LOCAL unsigned *)(profile + code * kStripVectors))[i] = word;
    }
    BARRIER();
}

/// Returns the strip's best score, with the drift of the last column. `rows` is known when compiling.
DEVICE unsigned scoreStrip(GLOBAL char *arena, PairParams p, Window read, LOCAL const uint4 *profile, int rows,
                           int isFirst, int isLast) {
    const unsigned extend = toAll(p.gapExtend), firstGap = toAll(p.gapOpen + p.gapExtend), open = inEach(-p.gapOpen);
    const unsigned zero = toAll(p.bias), floorDrift = p.isLocal ? extend : 0;
    unsigned h[ROWS], e[ROWS], aboveBefore = zero, best = zero, bestOfLastRow = zero;
    unsigned floor = p.isLocal ? zero : zero - toAll(p.gapOpen);
#pragma unroll
    for (int i = 0; i < ROWS; ++i) {
        h[i] = zero;
        e[i] = zero - toAll(p.gapOpen);
    }
    // H and F above the strip, and the read's codes, are fetched ahead, which hides the wait for memory.
    GLOBAL uint2 *carry = AT(uint2, p.carryAt) + BLOCK * p.carryColumns * THREADS + THREAD;
    uint2 top = isFirst ? PAIR(zero + extend, floor + floorDrift) : *carry;
    unsigned codes = 0, ahead = fourCodes(arena, p.reads, read, 0);
#pragma unroll 1
    for (int column = 0; column < read.length; ++column, codes >>= 8, carry += THREADS) {
        const unsigned diagonal = aboveBefore;
        unsigned f = top.y;
        aboveBefore = top.x;
        top = isFirst ? PAIR(top.x + extend, top.y + extend) : carry[THREADS];
        if (column % 4 == 0) {
            codes = ahead;
            ahead = fourCodes(arena, p.reads, read, column + 4);
        }
        LOCAL const uint4 *const scores = profile + (codes & 0xff) * kStripVectors;
        uint4 four = scores[0];
        unsigned paired = diagonal + four.x;
        floor += floorDrift;
        best += extend;
#pragma unroll
        for (int i = 0; i < ROWS; ++i) {
            if (i < rows) {
                if (i % 4 == 3 && i + 1 < rows)
                    four = scores[i / 4 + 1];
                const unsigned pairedBelow = h[i] + wordOf(four, (i + 1) % 4);
                h[i] = scoreCell(paired, &e[i], f, open);
                f = max3(f - extend, h[i] - firstGap, floor);
                paired = pairedBelow;
                if (i % 2)
                    best = max3(best, h[i - 1], h[i]);
            }
        }
        bestOfLastRow = addMax(bestOfLastRow, extend, h[rows - 1]);
        if (!isLast)
            *carry = PAIR(h[rows - 1], f);
    }
    if (p.isLocal)
        return best;
    best = isLast ? bestOfLastRow : zero;
#pragma unroll
    for (int i = 0; i < ROWS; ++i)
        best = i < rows ? max2(best, h[i]) : best;
    return best;
}

DEVICE void scoreTiles(GLOBAL char *arena, PairParams p, LOCAL uint4 *profile) {
    const int groups = (p.references.windowCount + kHalves - 1) / kHalves;
    const int tiles = (p.reads.windowCount + THREADS - 1) / THREADS * groups;
    for (int tile = BLOCK; tile < tiles; tile += p.blocks) {
        const int index = tile / groups * THREADS + THREAD, firstReference = tile % groups * kHalves;
        const Window read = windowAt(arena, p.reads, index);
        Window references[kHalves];
        for (int side = 0; side < kHalves; ++side)
            references[side] = windowAt(arena, p.references, firstReference + side);

        const int strips = (references[0].length + ROWS - 1) / ROWS;
        int rowsLeft = max((references[0].length + 1) / 2 * 2, strips * (ROWS + 2 - 2 * (int)kStripHeights));
        unsigned best = 0;
        for (int stripsLeft = strips; stripsLeft > 0; --stripsLeft) {
            const int rows = rowsLeft / 2 / stripsLeft * 2;
            buildStripProfile(arena, p, references, rowsLeft, rows, profile);
#pragma unroll
            for (int fewer = 0; fewer < 2 * kStripHeights; fewer += 2) {
                if (rows == ROWS - fewer)
                    best = max2(
                        best, scoreStrip(arena, p, read, profile, ROWS - fewer, stripsLeft == strips, stripsLeft == 1));
            }
            rowsLeft -= rows;
        }
        for (int side = 0; side < kHalves; ++side) {
            const int score = halfOf(best, side) - p.bias - read.length * p.gapExtend;
            if (read.length > 0 && references[side].length > 0)
                AT(int, p.scoresAt)[(firstReference + side) * p.scoreStride + index] = max(score, 0);
        }
    }
}
