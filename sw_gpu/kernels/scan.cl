// Local alignment, scores only. A thread keeps ROWS pattern rows in registers, and has a window in each half of a word.
// With WAVE, several threads (lanes) share a window, each one column behind the one above, and a longer pattern takes
// several passes, which hand their bottom row on through memory.
//
// Here scores drift down the rows too: cell (i, j) holds its true score + (i + j) × extend, and F = max(F, H - open).
// The local floor enters through F. PACKED raises F only every fourth row, to the floor of the last of the four, so it
// can overrate an alignment by 3 × extend. That flags more, never less.

enum {
    kRowsPerVector = PACKED ? 16 : 4,
    kVectors = (ROWS + kRowsPerVector - 1) / kRowsPerVector,
    kVectorStride = kVectors | 1, ///< Odd, so that neighbouring threads read different banks.
    kFloorRows = PACKED ? 4 : 1
};

/// The block's profile: for each target code, half and slot, the scores of that lane's rows.
/// PACKED keeps a byte a score, doubled for the upper half as addScore() wants it.
DEVICE void buildProfile(GLOBAL char *arena, ScanParams p, ScanQuery query, int slots, LOCAL uint4 *profile) {
    const int rowsPerWord = kRowsPerVector / 4, words = (ROWS + rowsPerWord - 1) / rowsPerWord;
    for (int x = THREAD; x < (p.text.letterCount + 1) * slots * words; x += THREADS) {
        const int word = x % words, slot = x / words & (slots - 1), code = x / words / slots;
        unsigned low = 0, high = 0;
        for (int k = 0; k < rowsPerWord; ++k) {
            const int i = word * rowsPerWord + k, row = query.rows - p.rowsLeft + (slot & (p.lanes - 1)) * ROWS + i;
            if (i < ROWS && row >= 0 && code < p.text.letterCount) {
                const int letter = AT(unsigned char, query.lettersAt)[row];
                const int score = AT(int, query.tableAt)[letter * kTableCodes + code] + 2 * p.gapExtend;
                low |= PACKED ? (max(score, -64) & 0xff) << 8 * k : score;
                high |= (2 * max(score, -64) & 0xff) << 8 * k;
            }
        }
        for (int side = 0; side < kHalves; ++side)
            ((LOCAL unsigned *)(profile + ((code * kHalves + side) * slots + slot) * kVectorStride))[word] =
                side ? high : low;
    }
    BARRIER();
}

DEVICE void scanWindows(GLOBAL char *arena, ScanParams p, LOCAL uint4 *profile, LOCAL unsigned *exchange) {
    const ScanQuery query = AT(ScanQuery, p.queriesAt)[QUERY];
    const int lanes = WAVE ? p.lanes : 1, lane = THREAD & (lanes - 1), slots = max(lanes, (int)kBankSlots);
    buildProfile(arena, p, query, slots, profile);
    LOCAL const uint4 *const ownScores = profile + (THREAD & (slots - 1)) * kVectorStride;

    const int group = (BLOCK * THREADS + THREAD) / lanes, groups = (p.text.windowCount + kHalves - 1) / kHalves;
    Window windows[kHalves];
    unsigned ahead[kHalves];
    for (int side = 0; side < kHalves; ++side) {
        windows[side] = windowAt(arena, p.text, group * kHalves + side);
        ahead[side] = fourCodes(arena, p.text, windows[side], 0);
    }
    // Threads that exchange values go in step, for as long as the longest of their windows.
    const int firstInStep = (BLOCK * THREADS + THREAD / IN_STEP * IN_STEP) / lanes;
    const int steps = windowAt(arena, p.text, firstInStep * kHalves).length + lanes - 1;

    const unsigned extend = toAll(p.gapExtend), open = inEach(-p.gapOpen), lastRow = (ROWS - 1) * extend;
    unsigned zero = toAll(p.bias); // A true score of 0 in row 0 of this column.
    unsigned h[ROWS], e[ROWS], aboveBefore = zero - 2 * extend, f = zero + lastRow;
    unsigned codes = p.text.letterCount * 0x10001u;
#pragma unroll
    for (int i = 0; i < ROWS; ++i) {
        h[i] = zero + (i - 1) * extend;
        e[i] = zero;
    }

    // The row above the first lane, less `zero`.
    GLOBAL uint2 *const carry = AT(uint2, p.carryAt) + (QUERY * groups + group) * p.carryColumns;
    const int carriedIn = WAVE && p.carryIn && lane == 0 ? windows[0].length : 0;
    const int carriedOut = WAVE && p.carryOut && lane == lanes - 1 ? windows[0].length + lane : 0;
    uint2 top[4]; // Four columns ahead, which hides the wait for memory.
#pragma unroll
    for (int k = 0; k < 4; ++k)
        top[k] = k < carriedIn ? carry[k] : PAIR(-extend, 0);

    for (int first = 0; first < steps; first += 4) {
        if (first % kDriftSteps == 0 && first > 0) {
            const unsigned drift = kDriftSteps * extend;
#pragma unroll
            for (int i = 0; i < ROWS; ++i) {
                h[i] -= drift;
                e[i] -= drift;
            }
            zero -= drift;
            aboveBefore -= drift;
            f -= drift;
        }
        // The last lane overwrites the carry that the first has read, at least 11 steps later.
        if (WAVE && p.carryIn && p.carryOut && first % 8 == 0)
            GLOBAL_BARRIER();
        const unsigned lowCodes = ahead[0], highCodes = ahead[kHalves - 1];
        for (int side = 0; side < kHalves; ++side)
            ahead[side] = fourCodes(arena, p.text, windows[side], first + 4);
#pragma unroll
        for (int k = 0; k < 4; ++k) {
            const int step = first + k;
            unsigned above = h[ROWS - 1];
            if (WAVE)
                handDown(exchange, k & 1, &above, &f, &codes);
            above = lane ? above - lastRow : zero + top[k].x;
            f = lane ? f - lastRow : zero + top[k].y;
            codes = lane ? codes : (lowCodes >> 8 * k & 0xff) | (highCodes >> 8 * k & 0xff) << 16;
            if (step + 4 < carriedIn)
                top[k] = carry[step + 4];

            LOCAL const uint4 *const low = ownScores + (codes & 0xffff) * (kHalves * slots * kVectorStride);
            LOCAL const uint4 *const high = ownScores + ((codes >> 16) * kHalves + kHalves - 1) * slots * kVectorStride;
            unsigned diagonal = aboveBefore;
            aboveBefore = above;
            uint4 lowScores = low[0], highScores = high[0];
#pragma unroll
            for (int i = 0; i < ROWS; ++i) {
                if (i % kRowsPerVector == 0 && i > 0) {
                    lowScores = low[i / kRowsPerVector];
                    highScores = high[i / kRowsPerVector];
                }
                if (i % kFloorRows == 0)
                    f = max2(f, zero + min(i + kFloorRows - 1, ROWS - 1) * extend);
                const unsigned paired = addScore(diagonal, lowScores, highScores, i % kRowsPerVector);
                diagonal = h[i];
                h[i] = scoreCell(paired, &e[i], f, open);
                f = addMax(h[i], open, f);
            }
            if (step >= lane && step < carriedOut)
                carry[step - lane] = PAIR(h[ROWS - 1] - zero - lastRow - extend, f - zero - lastRow - extend);

            // F has seen every row, so only when it is high can one of them have reached the threshold.
            const unsigned quiet = zero + toAll(query.threshold - p.gapOpen - 1);
            if (max2(f, quiet) != quiet) {
                unsigned best = h[ROWS - 1];
#pragma unroll
                for (int i = ROWS - 2; i >= 0; --i)
                    best = addMax(best, inEach(-p.gapExtend), h[i]);
                for (int side = 0; side < kHalves; ++side) {
                    if (halfOf(best, side) - halfOf(zero, side) >= query.threshold)
                        flagColumn(arena, p.text, QUERY, windows[side], step - lane);
                }
            }
            zero += extend;
        }
    }
}
