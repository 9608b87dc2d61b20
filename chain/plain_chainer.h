#pragma once
#include "chain/dp/reference_chain.h"
#include "core/error.h"

namespace seqtrawl {

/// The `reference` back end.
class PlainChainer final : public Chainer {
public:
    void chain(std::span<const ReadAnchors> reads, const ChainScoring &scoring, const std::stop_token &stop) override {
        for (const ReadAnchors &read : reads) {
            throwIfCancelled(stop);
            chainPlainly(read, scoring);
        }
    }
    [[nodiscard]] MemoryEstimate estimate(int /*threads*/) const override { return {}; }
    [[nodiscard]] ChainStatistics statistics() const override { return {}; }
};

} // namespace seqtrawl
