// What follows the scores of pairs: picking each read's best references, and finding the ends of those alignments.

typedef struct __attribute__((aligned(16))) {
    long h;
    long f;
} EndsCell;

DEVICE void pickBest(GLOBAL char *arena, PickParams p) {
    const int read = BLOCK * THREADS + THREAD;
    if (read >= p.reads)
        return;
    GLOBAL const int *const scores = AT(int, p.scoresAt) + read;
    int best = 0;
    for (int reference = 0; reference < p.references; ++reference)
        best = max(best, scores[reference * p.reads]);
    AT(int, p.bestAt)[read] = best;
    for (int first = 0; first < p.references; first += 32) {
        unsigned bits = 0;
        for (int bit = 0; bit < min(32, p.references - first); ++bit)
            bits |= (unsigned)(scores[(first + bit) * p.reads] == best) << bit;
        AT(unsigned, p.tiedAt)[first / 32 * p.reads + read] = bits;
    }
}

/// findEnds() of core/ends.cpp, a job a thread. The threads' cells alternate, so that a warp moves them together.
DEVICE void locateEnds(GLOBAL char *arena, TraceParams p) {
    const int index = BLOCK * THREADS + THREAD;
    if (index >= p.jobCount)
        return;
    const TraceJob job = AT(TraceJob, p.jobsAt)[index];
    GLOBAL const unsigned char *const pattern = AT(unsigned char, p.codesAt) + job.codes;
    GLOBAL EndsCell *const cells = AT(EndsCell, p.scratchAt) + index;
    const long unit = 1L << 32, noStart = -(1L << 62), extend = p.gapExtend * unit, first = p.gapOpen * unit + extend;
    const int high = job.bandLow + job.bandWidth - 1;
    for (int j = 0; j <= job.columns; ++j) {
        const EndsCell above = {j <= high ? (long)j << 16 : noStart, noStart};
        cells[j * p.jobCount] = above;
    }
    for (int i = 1; i <= job.rows; ++i) {
        GLOBAL const int *const scores = AT(int, p.tableAt) + pattern[i - 1] * kTableCodes;
        const int from = max(i + job.bandLow, 1), to = min(i + high, job.columns);
        long diagonal = from == 1 ? i - 1 : cells[(from - 1) * p.jobCount].h, e = from == 1 ? i - first : noStart;
        for (int j = from; j <= to; ++j) {
            EndsCell cell = cells[j * p.jobCount];
            const long paired = diagonal + scores[pattern[job.rows + j - 1]] * unit;
            diagonal = cell.h;
            cell.f = max(cell.f - extend, cell.h - first);
            cell.h = max(max(paired, cell.f), max(e, p.isLocal ? (long)j << 16 | i : noStart));
            if (cell.h >= job.score * unit && (p.isLocal || i == job.rows || j == job.columns)) {
                AT(unsigned, p.pathsAt)[job.path] = (unsigned)cell.h;
                AT(unsigned, p.pathsAt)[job.path + 1] = (unsigned)j << 16 | i;
                return;
            }
            cells[j * p.jobCount] = cell;
            e = max(e - extend, cell.h - first);
        }
    }
}
