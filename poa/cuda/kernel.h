#pragma once
#include "poa/band.h"
#include "poa/heaviest_path.h"

#include <cuda_runtime_api.h>

namespace seqtrawl::poa {

struct Answer {
    int32_t callCount; ///< 0 if the group outgrew its room.
    int32_t columnCount;
};

/// A group and its room. All pointers are to the device's memory.
struct Berth {
    const uint8_t *letters;
    const uint8_t *qualities;
    const int32_t *starts;
    int32_t readCount;

    int32_t nodeCapacity; ///< Twice as many edges fit.
    int32_t cellCapacity;
    int32_t callCapacity;
    Node *nodes[2];
    Edge *edges[2];
    Step *steps;
    Shift *shifts;
    Row *rows;
    void *cells;
    void *columnLetters;

    Answer *answer;
    Call *calls;
    int32_t *columns; ///< Null unless the alignment is needed.
};

/// Or else the first launch does it, and then waits for the copies of all other threads.
cudaError_t loadKernels(const Settings &settings);

/// Starts a warp for each group. They give up when `*stopped`, in pinned memory, becomes non-zero.
cudaError_t launchGroups(const Berth *berths, int count, int scoreBytes, const Settings &settings,
                         const int32_t *stopped, cudaStream_t stream);

} // namespace seqtrawl::poa
