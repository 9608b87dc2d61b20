// A program holds one build of the scan, or of the pairs, or with ROWS 0 the other kernels.
#define KERNEL __kernel __attribute__((reqd_work_group_size(THREADS, 1, 1))) void

#if PAIRS
KERNEL pairs(GLOBAL char *arena, PairParams params) {
    LOCAL uint4 profile[kProfileVectors];
    scoreTiles(arena, params, profile);
}
#elif ROWS
KERNEL scan(GLOBAL char *arena, ScanParams params, LOCAL uint4 *profile) {
    LOCAL unsigned exchange[WAVE ? 6 * THREADS : 1];
    scanWindows(arena, params, profile, exchange);
}
#else
KERNEL edits(GLOBAL char *arena, CountParams params) {
    LOCAL uint4 table[kTableCodes];
    countWindows(arena, params, table, 1);
}

KERNEL mismatches(GLOBAL char *arena, CountParams params) {
    LOCAL uint4 table[kTableCodes];
    countWindows(arena, params, table, 0);
}

KERNEL gather(GLOBAL char *arena, GatherParams params) {
    gatherFlags(arena, params);
}

KERNEL trace(GLOBAL char *arena, TraceParams params) {
    traceHit(arena, params);
}

KERNEL pick(GLOBAL char *arena, PickParams params) {
    pickBest(arena, params);
}

KERNEL locate(GLOBAL char *arena, TraceParams params) {
    locateEnds(arena, params);
}
#endif
