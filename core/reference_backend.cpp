#include "core/reference_backend.h"

#include "core/error.h"
#include "core/windows.h"

#include <algorithm>

namespace seqtrawl {
namespace {

/// Gotoh's recurrence for local alignment, a target column at a time:
///   H(i,j) = max(0, H(i-1,j-1) + s(i,j), E(i,j), F(i,j))
///   E(i,j+1) = max(E(i,j), H(i,j) - open) - extend, and F likewise down the column.
class ReferenceEngine final : public Engine {
public:
    void load(const ScanText &loaded) override { text = loaded; }

    std::vector<Stretch> scan(std::span<const Query> queries, const std::stop_token &stop) override {
        std::vector<Stretch> flagged;
        for (size_t q = 0; q < queries.size(); ++q) {
            for (const Interval part : text.parts)
                scanPart(queries[q], int32_t(q), part, flagged, stop);
        }
        return flagged;
    }

    BestPairs scorePairs(const Scoring &scoring, const ScanText &references, const std::stop_token &stop) override {
        const size_t reads = text.parts.size();
        BestPairs best{std::vector<int32_t>(reads),
                       std::vector<uint32_t>(reads * divideUp(std::ssize(references.parts), 32))};
        for (size_t read = 0; read < reads; ++read) {
            std::vector<int32_t> scores;
            for (const Interval part : references.parts)
                scores.push_back(
                    scorePair(scoring, references.codes.subspan(part.begin, part.length()), text.parts[read], stop));
            best.scores[read] = *std::max_element(scores.begin(), scores.end());
            for (size_t index = 0; index < scores.size(); ++index)
                best.tied[index / 32 * reads + read] |= uint32_t(scores[index] == best.scores[read]) << index % 32;
        }
        return best;
    }

private:
    /// A semiglobal alignment has no floor of 0, and ends in the last row or column.
    [[nodiscard]] int32_t scorePair(const Scoring &scoring, std::span<const Code> reference, Interval read,
                                    const std::stop_token &stop) const {
        const bool local = scoring.mode == Mode::Local;
        const int32_t firstGap = scoring.gapOpen + scoring.gapExtend;
        std::vector<int32_t> h(reference.size()), e(reference.size(), -firstGap);
        int32_t best = 0;
        for (int64_t j = read.begin; j < read.end; ++j) {
            throwIfCancelled(stop);
            int32_t diagonal = 0, f = -firstGap;
            for (size_t i = 0; i < h.size(); ++i) {
                const int32_t paired = diagonal + scoring.pair[text.codes[j]][reference[i]];
                diagonal = h[i];
                h[i] = std::max({local ? 0 : paired, paired, e[i], f});
                e[i] = std::max(e[i] - scoring.gapExtend, h[i] - firstGap);
                f = std::max(f - scoring.gapExtend, h[i] - firstGap);
                if (local || i + 1 == h.size() || j + 1 == read.end)
                    best = std::max(best, h[i]);
            }
        }
        return best;
    }

    void scanPart(const Query &query, int32_t index, Interval part, std::vector<Stretch> &flagged,
                  const std::stop_token &stop) const {
        const Scoring &scoring = *query.scoring;
        std::vector<int32_t> h(query.rows()), e(query.rows());
        for (int64_t j = part.begin; j < part.end; ++j) {
            throwIfCancelled(stop);
            int32_t diagonal = 0, f = 0, best = 0;
            for (size_t i = 0; i < h.size(); ++i) {
                const int32_t paired = diagonal + scoring.pair[query.letters[i]][text.codes[j]];
                diagonal = h[i];
                h[i] = std::max({0, paired, e[i], f});
                e[i] = std::max(e[i], h[i] - scoring.gapOpen) - scoring.gapExtend;
                f = std::max(f, h[i] - scoring.gapOpen) - scoring.gapExtend;
                best = std::max(best, paired);
            }
            if (best >= query.threshold)
                addStretch(flagged, {index, {j, j + 1}});
        }
    }

    ScanText text;
};

class ReferenceBackend final : public Backend {
public:
    [[nodiscard]] std::string name() const override { return "reference"; }
    [[nodiscard]] std::vector<Device> devices() const override { return {{"scalar"}}; }
    [[nodiscard]] int64_t preferredResidues(const ScanShape &shape) const override {
        return std::max(kMiB / 8, 16 * shape.longestSpan);
    }
    [[nodiscard]] MemoryEstimate estimate(const ScanShape &shape) const override { return {8 * shape.longestQuery}; }
    [[nodiscard]] std::unique_ptr<Engine> open(int /*device*/, const ScanShape & /*shape*/) const override {
        return std::make_unique<ReferenceEngine>();
    }
};

} // namespace

std::shared_ptr<const Backend> makeReferenceBackend() {
    return std::make_shared<ReferenceBackend>();
}

} // namespace seqtrawl
