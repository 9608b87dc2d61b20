#pragma once
#include "core/backend.h"
#include "core/search/batch_reader.h"
#include "core/search/panel.h"

namespace seqtrawl {

/// A batch as letter codes: one segment a part, or in a translated search one for each of its frames.
class BatchText {
public:
    struct Segment {
        int32_t part = 0;
        Strand strand = Strand::Plus; ///< The strand that its codes run along.
        int64_t origin = 0;           ///< The boundary between target positions at which it starts.
    };

    /// Upper bounds, for planning.
    static int64_t codesPerBase(const Panel &panel);
    static int64_t segmentsPerPart(const Panel &panel);

    void encode(const Batch &batch, const Panel &panel);

    [[nodiscard]] ScanText text() const { return {{codes.data(), size_t(codeCount)}, ranges}; }
    [[nodiscard]] const Segment &segment(size_t index) const { return segments[index]; }
    /// The target positions of some codes of a segment.
    [[nodiscard]] Interval toTarget(size_t index, Interval codeRange) const;

private:
    void addFrames(std::string_view bases, Segment first, int geneticCode);

    Buffer<Code> codes;
    int64_t codeCount = 0;
    std::vector<Interval> ranges;
    std::vector<Segment> segments;
    int basesPerCode = 1;
};

} // namespace seqtrawl
