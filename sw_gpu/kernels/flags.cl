// Reading the text and flagging it. The files of this folder are compiled both as CUDA and as OpenCL C; each back
// end defines the upper-case words and the few functions that they use.

#define AT(Type, offset) ((GLOBAL Type *)(arena + (offset)))

/// An empty window where the launch has no more.
DEVICE Window windowAt(GLOBAL char *arena, TextParams text, int index) {
    const Window none = {0, 0};
    return index < text.windowCount ? AT(Window, text.windowsAt)[index] : none;
}

/// Four codes from `column` on. Up to three may lie beyond the window, which can only flag more.
DEVICE unsigned fourCodes(GLOBAL char *arena, TextParams text, Window window, int column) {
    return column < window.length ? *AT(unsigned, text.textAt + window.begin + column) : text.letterCount * 0x01010101u;
}

DEVICE void flagColumn(GLOBAL char *arena, TextParams text, int query, Window window, int column) {
    if (column >= 0 && column < window.length) {
        const unsigned bit = (window.begin + column) / kFlagColumns;
        ATOMIC_OR(AT(unsigned, text.flagsAt) + query * text.flagWords + bit / 32, 1u << bit % 32);
    }
}

/// Lists the words that hold a flag, and clears them for the next launch.
DEVICE void gatherFlags(GLOBAL char *arena, GatherParams p) {
    const unsigned index = BLOCK * THREADS + THREAD;
    const unsigned bits = index < p.words ? AT(unsigned, p.flagsAt)[index] : 0;
    if (bits) {
        GLOBAL unsigned *list = AT(unsigned, p.listAt);
        const unsigned entry = ATOMIC_ADD(list, 1u) + 1;
        list[2 * entry] = index;
        list[2 * entry + 1] = bits;
        AT(unsigned, p.flagsAt)[index] = 0;
    }
}
