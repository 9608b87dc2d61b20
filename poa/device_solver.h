#pragma once
#include "poa/group.h"

#include <stop_token>

namespace seqtrawl::poa {

/// Aligns many groups at once on a GPU. Each thread has its own.
class DeviceSolver {
public:
    virtual ~DeviceSolver() = default;

    /// Gives each group `roominess` times the room that one of its size usually takes. There is no solution for a
    /// group that outgrows that, or whose room is more than the solver may allocate.
    [[nodiscard]] virtual std::vector<std::optional<Solution>> solve(std::span<const Group *const> groups,
                                                                     int roominess, const std::stop_token &stop) = 0;
};

} // namespace seqtrawl::poa

/// What drivers/libseqtrawl_poa_cuda.so offers. The caller owns the solver.
extern "C" seqtrawl::poa::DeviceSolver *seqtrawlPoaSolver(int device, int64_t budgetBytes,
                                                          const seqtrawl::poa::Options &options);
