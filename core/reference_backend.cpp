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

private:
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
