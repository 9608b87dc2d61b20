#pragma once
#include "core/buffer.h"
#include "core/search/target_stream.h"

namespace seqtrawl {

/// A piece of a target. It owns the candidates whose last base along their strand lies in `owned`, and has enough
/// letters on both sides to compute them exactly. So each candidate has one owner, and none needs de-duplicating.
struct Part {
    TargetStream::Target target;
    Interval range;     ///< The positions of its letters in the target.
    Interval owned;     ///< Within `range`.
    int64_t offset = 0; ///< Of its first letter in the batch.
    bool first = false;
    bool last = false;
};

struct Batch {
    Buffer<char> letters;
    int64_t letterCount = 0;
    std::vector<Part> parts;

    [[nodiscard]] std::string_view lettersOf(const Part &part) const {
        return {letters.data() + part.offset, size_t(part.range.length())};
    }
};

struct BatchLimits {
    /// A part and its record take about as much memory as this many letters with their codes, and count as that.
    static constexpr int64_t kLettersPerPart = 256;
    int64_t overlapBases = 0;
    int64_t partBases = 0;  ///< The most that a part owns, but for a target's last.
    int64_t batchBases = 0; ///< A batch closes once it holds this many letters.

    [[nodiscard]] int64_t mostParts() const { return batchBases / kLettersPerPart + 1; }
    [[nodiscard]] int64_t mostLetters() const { return batchBases + 2 * overlapBases; }
};

/// Cuts targets into overlapping parts, and gathers the parts into batches.
class BatchReader {
public:
    BatchReader(SequenceSource &source, const SearchSettings &settings, BatchLimits limits, bool keepResidues);

    /// Refills `batch` with about `bases` letters, at most those of the limits. False when nothing was left.
    bool fill(Batch &batch, int64_t bases);

private:
    void addPart(Batch &batch, int64_t ownedBases);

    const BatchLimits limits;
    TargetStream stream;
    std::optional<TargetStream::Target> target;
    bool startsTarget = false;
    int64_t ownedEnd = 0;
    int64_t readEnd = 0;
    std::string carried; ///< The letters before readEnd that the next part needs again.
};

} // namespace seqtrawl
