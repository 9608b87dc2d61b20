#include "plugin/chain_report.h"

#include <fmt/format.h>

namespace seqtrawl {
namespace {

/// "0: 12, 1: 7, 2-3: 5", without the empty classes.
std::string listClasses(const Distribution &distribution) {
    std::vector<std::string> classes;
    for (size_t digits = 0; digits < distribution.size(); ++digits) {
        const int least = (1 << digits) / 2;
        const std::string rest = digits + 1 == distribution.size() ? "+"
                                 : least > 1                       ? fmt::format("-{}", 2 * least - 1)
                                                                   : "";
        if (distribution[digits] > 0)
            classes.push_back(fmt::format("{}{}: {}", least, rest, distribution[digits]));
    }
    return fmt::format("{}", fmt::join(classes, ", "));
}

} // namespace

std::vector<Message> describeChaining(const ChainStatistics &statistics) {
    if (statistics.anchors == 0)
        return {};
    std::vector<Message> lines{Message("segments, by their anchors: %1", listClasses(statistics.segments)),
                               Message("anchors, by the predecessors in range: %1", listClasses(statistics.ranges))};
    constexpr const char *kNames[kChainKernels] = {"cpu", "range", "short", "middle", "long"};
    for (int kernel = 0; kernel < kChainKernels; ++kernel) {
        const KernelWork &work = statistics.kernels[kernel];
        if (work.anchors > 0)
            lines.emplace_back(
                Message("%1 kernel: %2 anchors and %3 pairs in %4 s, %5 million pairs a second", kNames[kernel],
                        work.anchors, work.pairs, fmt::format("{:.4f}", work.seconds),
                        fmt::format("{:.0f}", work.seconds > 0 ? double(work.pairs) / work.seconds / 1e6 : 0)));
    }
    return lines;
}

} // namespace seqtrawl
