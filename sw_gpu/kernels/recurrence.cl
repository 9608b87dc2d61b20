// A cell of Gotoh's recurrence, scores only. With PACKED, a word holds two cells' scores in 16 bits each; the host has
// checked that they fit.
//
// Scores drift: each column holds its true scores + `extend` more than the column before. Extending a gap along a row
// is then free, which leaves
//   H = max(diagonal + s + drift, E, F),   E = max(E, H - open).
// F is the caller's, since the same can be done down a column only at the price of a floor that differs by row.

enum { kHalves = PACKED ? 2 : 1 };

/// Adding this adds `value` to each half, as long as neither leaves 0 to 32767.
DEVICE unsigned toAll(int value) {
    return PACKED ? value * 0x10001u : value;
}

/// `value` in each half, for the instructions that work on halves.
DEVICE unsigned inEach(int value) {
    return PACKED ? (value & 0xffff) * 0x10001u : value;
}

DEVICE int halfOf(unsigned word, int side) {
    return PACKED ? word >> 16 * side & 0xffff : word;
}

/// Returns H, and moves E on to the next column. `open` is inEach(-gapOpen).
DEVICE unsigned scoreCell(unsigned paired, unsigned *e, unsigned f, unsigned open) {
    const unsigned h = max3(paired, *e, f);
    *e = addMax(h, open, *e);
    return h;
}
