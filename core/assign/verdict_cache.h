#pragma once
#include "core/assign/verdict.h"

#include <condition_variable>
#include <mutex>

namespace seqtrawl {

/// Sees to it that identical reads are aligned once, in whichever batches they come. When it is full it starts afresh.
class VerdictCache {
    struct Generation;

public:
    /// What a batch has of the cache. Its pointers are good for as long as it lives.
    struct Claim {
        std::vector<const ReadVerdict *> verdicts; ///< For each read.
        std::vector<FreshRead> fresh;              ///< Those that this batch must fill in.
        std::vector<size_t> owners;                ///< The claims that fill in its verdicts, its own first.
        std::shared_ptr<Generation> generation;
    };

    explicit VerdictCache(int64_t budgetBytes) : budgetBytes(budgetBytes) {}

    [[nodiscard]] Claim claim(std::span<const MappedRead> reads);
    /// Says that the fresh verdicts are done and hold `bytes`, and waits for those that other batches are working on.
    void settle(const Claim &claim, int64_t bytes, const std::stop_token &stop);

private:
    const int64_t budgetBytes;
    std::mutex mutex;
    std::condition_variable_any settled;
    std::shared_ptr<Generation> current;
};

} // namespace seqtrawl
