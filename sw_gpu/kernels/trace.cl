// The banded backtrace of core/backtrace.cpp, a hit a thread, with the same choice among equal paths. A cell's four
// direction bits are: how H was reached (0 pair, 1 insertion, 2 deletion), and whether each kind of gap goes on.
// The threads' scratch words alternate, so that a warp reads and writes them together.

#define SCRATCH(index) scratch[(index)*p.jobCount]
#define H(k) SCRATCH(2 * (k))
#define F(k) SCRATCH(2 * (k) + 1)
#define DIRECTIONS(i, k) SCRATCH(2 * (job.bandWidth + 1) + ((i)-1) * ((job.bandWidth + 7) / 8) + (k) / 8)

enum { kUnreached = -(1 << 30) };

/// Returns the score of the last cell when it is reached by a pair.
DEVICE int fillDirections(GLOBAL char *arena, TraceParams p, TraceJob job, GLOBAL int *scratch) {
    GLOBAL const unsigned char *const pattern = AT(unsigned char, p.codesAt) + job.codes;
    const int firstGap = p.gapOpen + p.gapExtend;
    for (int k = 0; k <= job.bandWidth; ++k) {
        const int j = k + job.bandLow;
        H(k) = j < 0 || k == job.bandWidth ? kUnreached : j ? -p.gapOpen - j * p.gapExtend : 0;
        F(k) = kUnreached;
    }
    int paired = kUnreached;
    for (int i = 1; i <= job.rows; ++i) {
        GLOBAL const int *const scores = AT(int, p.tableAt) + pattern[i - 1] * kTableCodes;
        const int shift = i + job.bandLow, last = min(job.columns - shift, job.bandWidth - 1);
        int left = kUnreached, e = kUnreached, k = max(1 - shift, 0), diagonal = H(k);
        if (shift <= 0)
            left = H(-shift) = F(-shift) = -p.gapOpen - i * p.gapExtend;
        for (unsigned word = 0; k <= last; ++k) {
            const int above = H(k + 1), fOn = F(k + 1) - p.gapExtend, fNew = above - firstGap;
            const int eOn = e - p.gapExtend, eNew = left - firstGap, f = max(fOn, fNew);
            e = max(eOn, eNew);
            paired = diagonal + scores[pattern[job.rows + k + shift - 1]];
            left = max(max(paired, f), e);
            word |= (unsigned)((left == paired ? 0
                                : left == f    ? 1
                                               : 2) +
                               4 * (fOn > fNew) + 8 * (eOn > eNew))
                    << k % 8 * 4;
            H(k) = left;
            F(k) = f;
            diagonal = above;
            if (k % 8 == 7 || k == last) {
                DIRECTIONS(i, k) = word;
                word = 0;
            }
        }
    }
    return paired;
}

DEVICE void traceHit(GLOBAL char *arena, TraceParams p) {
    const int index = BLOCK * THREADS + THREAD;
    if (index >= p.jobCount)
        return;
    const TraceJob job = AT(TraceJob, p.jobsAt)[index];
    GLOBAL int *const scratch = AT(int, p.scratchAt) + index;
    GLOBAL const unsigned char *const pattern = AT(unsigned char, p.codesAt) + job.codes;
    GLOBAL unsigned *const path = AT(unsigned, p.pathsAt) + job.path;

    const int lastPaired = fillDirections(arena, p, job, scratch);
    int i = job.rows, j = job.columns, state = p.isLocal || lastPaired == job.score ? 0 : 1, columns = 0;
    int decided = !p.isSemiglobal;
    for (unsigned word = 0; i + j > 0; ++columns) {
        if (i > 0 && j > 0) {
            const int k = j - i - job.bandLow, direction = DIRECTIONS(i, k) >> k % 8 * 4;
            state = decided ? state : direction & 3;
            decided = direction & 4 * state;
        } else {
            state = i ? 1 : 2;
        }
        i -= state != 2;
        j -= state != 1;
        const unsigned operation =
            state ? state + 1 : ~AT(unsigned, p.matchesAt)[pattern[i]] >> pattern[job.rows + j] & 1;
        word = (columns % 16 ? word : 0) | operation << columns % 16 * 2;
        path[1 + columns / 16] = word;
    }
    path[0] = columns;
}
