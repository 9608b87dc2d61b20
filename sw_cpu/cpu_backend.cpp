#include "sw_cpu/cpu_backend.h"

#include "core/windows.h"
#include "sw_cpu/lane_count.h"
#include "sw_cpu/lane_pairs.h"
#include "sw_cpu/lane_scan.h"

#include <algorithm>

namespace seqtrawl {
namespace {

class CpuEngine final : public Engine {
public:
    explicit CpuEngine(SimdTarget target) : target(target) {}

    void load(const ScanText &loaded) override { text = loaded; }

    std::vector<Stretch> scan(std::span<const Query> queries, const std::stop_token &stop) override {
        std::vector<Stretch> flagged;
        for (int32_t q = 0; q < std::ssize(queries); ++q) {
            const std::vector<Stretch> found = scanOne(queries[q], q, stop);
            flagged.insert(flagged.end(), found.begin(), found.end());
        }
        return flagged;
    }

    std::vector<Stretch> count(std::span<const CountQuery> queries, const std::stop_token &stop) override {
        return countLanes(target, text, queries, stop);
    }

    BestPairs scorePairs(const Scoring &scoring, const ScanText &references, const std::stop_token &stop) override {
        return scoreLanePairs(target, scoring, text, references, stop);
    }

private:
    /// Narrow scores go first, since they fill more lanes. Wider ones look only where the narrow ones ran out.
    [[nodiscard]] std::vector<Stretch> scanOne(const Query &query, int32_t index, const std::stop_token &stop) const {
        const int32_t reward = *std::max_element(query.scoring->best.begin(), query.scoring->best.end());
        std::vector<Interval> suspects;
        ScanText left = text;
        for (int scoreBytes = 1; !left.parts.empty(); scoreBytes *= 2) {
            if (reward > scoreCeiling(scoreBytes) / 2)
                continue;
            std::optional<std::vector<Stretch>> flagged = scanLanes(target, {query, index, left, scoreBytes, stop});
            if (!flagged)
                continue;
            if (query.threshold <= scoreCeiling(scoreBytes))
                return std::move(*flagged);
            for (Stretch &stretch : *flagged)
                stretch.range = widened(stretch.range, query.span());
            const std::vector<Stretch> merged = mergeStretches(std::move(*flagged), left.parts);
            suspects.resize(merged.size());
            std::transform(merged.begin(), merged.end(), suspects.begin(), [](const Stretch &s) { return s.range; });
            left.parts = suspects;
        }
        return {};
    }

    SimdTarget target;
    ScanText text;
};

class CpuBackend final : public Backend {
public:
    explicit CpuBackend(SimdTarget target) : target(target) {}

    [[nodiscard]] std::string name() const override { return "cpu"; }
    [[nodiscard]] BackendTraits traits() const override {
        return {.counts = true, .cellsPerSecond = 0.8e9 * vectorBytes()};
    }
    /// A search takes the first. The others are there to be listed and measured.
    [[nodiscard]] std::vector<Device> devices() const override {
        std::vector<Device> found;
        for (const SimdTarget usable : targets())
            found.push_back({std::string(nameOf(usable))});
        for (int better = 0; better < int(simdTargets().front()); ++better)
            found.push_back({std::string(nameOf(SimdTarget(better))), Message("this processor does not have it")});
        return found;
    }
    /// Windows of 32 spans waste 3% on their overlap; very long ones waste more, to save memory.
    /// Short patterns stay within the second-level cache.
    [[nodiscard]] int64_t preferredResidues(const ScanShape &shape) const override {
        const int64_t lanes = shape.longestQuery > 250 ? std::max(vectorBytes() / 2, 1) : vectorBytes();
        const int64_t round = lanes * shape.longestSpan;
        return std::clamp(32 * round, kMiB / 4, std::clamp(8 * round, 2 * kMiB, 8 * kMiB));
    }
    [[nodiscard]] MemoryEstimate estimate(const ScanShape &shape) const override {
        // A group of the longest reads, turned, and its scores for each reference.
        const int64_t pairs = shape.pairCarryBytes ? 65'536 * vectorBytes() / 2 + 64 * shape.queries : 0;
        return {shape.longestQuery * (2 * std::max(vectorBytes(), 4) + 8) + pairs + kMiB / 16};
    }
    [[nodiscard]] std::unique_ptr<Engine> open(int device, const ScanShape & /*shape*/) const override {
        return std::make_unique<CpuEngine>(targets()[device]);
    }

private:
    [[nodiscard]] std::span<const SimdTarget> targets() const {
        return {std::find(simdTargets().begin(), simdTargets().end(), target), simdTargets().end()};
    }
    [[nodiscard]] int vectorBytes() const { return std::array{64, 32, 16, 1}[size_t(target)]; }

    SimdTarget target;
};

} // namespace

std::shared_ptr<const Backend> makeCpuBackend(SimdTarget target) {
    return std::make_shared<CpuBackend>(target);
}

} // namespace seqtrawl
