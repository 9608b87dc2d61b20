#pragma once
#include "sw_gpu/arena.h"
#include "sw_gpu/tiling.h"

namespace seqtrawl::gpu {

/// Turns scans, pairs and backtraces into launches that fit the arena and fill the device.
class GpuEngine final : public Engine {
public:
    GpuEngine(std::unique_ptr<Queue> opened, const Arena &arena);

    [[nodiscard]] int64_t gpuBytes() const override { return arena.bytes; }
    void load(const ScanText &loaded) override;
    std::vector<Stretch> scan(std::span<const Query> queries, const std::stop_token &stop) override;
    std::vector<Stretch> count(std::span<const CountQuery> queries, const std::stop_token &stop) override;
    bool trace(PackedTraces &traces, const std::stop_token &stop) override;
    BestPairs scorePairs(const Scoring &scoring, const ScanText &references, const std::stop_token &stop) override;
    bool locate(PackedTraces &traces, const std::stop_token &stop) override;

private:
    [[nodiscard]] int64_t queriesPerLaunch(int64_t rows) const;
    void cutText(int64_t span, int64_t windowsPerBlock, int64_t queries, bool carries = false);
    [[nodiscard]] TextParams textParams(int letterCount) const;
    /// Sends as many of the members as fit, and returns their number.
    size_t sendQueries(std::span<const Query> queries, std::span<const int32_t> members);
    void launchScan(const Tiling &tiling, int64_t queries, int letterCount, const std::stop_token &stop);
    /// Takes the flags of the last launches off the device.
    void collect(std::span<const int32_t> members, std::vector<Stretch> &flagged);
    void runJobs(PackedTraces &traces, void (Queue::*kernel)(const TraceParams &, Grid), const std::stop_token &stop);

    std::unique_ptr<Queue> queue;
    const DeviceLimits &limits;
    const Arena arena;
    ScanText text;
    int64_t flagWords = 0;
    std::vector<Window> windows;
    std::pair<int64_t, int64_t> windowsCutFor; ///< The span and the number wanted.
};

} // namespace seqtrawl::gpu
