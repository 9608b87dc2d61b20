// What the kernels of sw_gpu/kernels need from OpenCL C 1.2. ROWS, WAVE, PAIRS and THREADS come as build options.
#define DEVICE static inline __attribute__((always_inline))
#define GLOBAL __global
#define LOCAL __local
#define THREAD (int)get_local_id(0)
#define BLOCK (int)get_group_id(0)
#define QUERY (int)get_group_id(1)
#define IN_STEP THREADS
#define BARRIER() barrier(CLK_LOCAL_MEM_FENCE)
#define GLOBAL_BARRIER() barrier(CLK_GLOBAL_MEM_FENCE)
#define ATOMIC_OR atomic_or
#define ATOMIC_ADD atomic_add
#define PAIR(first, second) (uint2)(first, second)
#define PACKED 0

DEVICE unsigned wordOf(uint4 words, int index) {
    return index == 0 ? words.x : index == 1 ? words.y : index == 2 ? words.z : words.w;
}

DEVICE unsigned max2(unsigned a, unsigned b) {
    return max((int)a, (int)b);
}

DEVICE unsigned max3(unsigned a, unsigned b, unsigned c) {
    return max2(max2(a, b), c);
}

DEVICE unsigned addMax(unsigned a, unsigned b, unsigned c) {
    return max2(a + b, c);
}

DEVICE unsigned addScore(unsigned diagonal, uint4 low, uint4 high, int row) {
    return diagonal + wordOf(low, row);
}

/// OpenCL 1.2 has no shuffles. Two sets of slots take turns, so that one barrier a column is enough.
DEVICE void handDown(LOCAL unsigned *exchange, int parity, unsigned *h, unsigned *f, unsigned *codes) {
    LOCAL unsigned *const slots = exchange + parity * 3 * THREADS;
    const int above = max(THREAD - 1, 0);
    slots[THREAD] = *h;
    slots[THREADS + THREAD] = *f;
    slots[2 * THREADS + THREAD] = *codes;
    barrier(CLK_LOCAL_MEM_FENCE);
    *h = slots[above];
    *f = slots[THREADS + above];
    *codes = slots[2 * THREADS + above];
}
