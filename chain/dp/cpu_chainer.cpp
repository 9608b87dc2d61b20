#include "chain/dp/cpu_chainer.h"

#include "chain/dp/chain_tally.h"
#include "chain/dp/read_chainer.h"

namespace seqtrawl {
namespace {

class CpuChainer final : public Chainer {
public:
    CpuChainer(SimdTarget target, bool describesInput) : target(target), describesInput(describesInput) {}

    void chain(std::span<const ReadAnchors> reads, const ChainScoring &scoring, const std::stop_token &stop) override {
        ChainStatistics call;
        const ReadChainer chainer(target, scoring, stop);
        call.of(ChainKernel::Cpu).seconds = secondsOf([&] {
            for (const ReadAnchors &read : reads)
                chainer.chain(read);
        });
        for (const ReadAnchors &read : reads) {
            call.anchors += std::ssize(read.anchors);
            if (describesInput)
                describeSegments(read.anchors, scoring, call, [](Interval) { return ChainKernel::Cpu; });
        }
        tally.add(call);
    }
    [[nodiscard]] MemoryEstimate estimate(int threads) const override { return {threads * ReadChainer::kScratchBytes}; }
    [[nodiscard]] ChainStatistics statistics() const override { return tally.total(); }

private:
    SimdTarget target;
    bool describesInput;
    ChainTally tally;
};

} // namespace

std::unique_ptr<Chainer> makeCpuChainer(SimdTarget target, bool describesInput) {
    return std::make_unique<CpuChainer>(target, describesInput);
}

std::unique_ptr<Chainer> makeCpuChainer(bool describesInput) {
    return makeCpuChainer(simdTargets().front(), describesInput);
}

} // namespace seqtrawl
