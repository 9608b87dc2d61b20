#pragma once
#include "chain/dp/chainer.h"
#include "chain/dp/gpu/chain_stream.h"

#include <functional>

namespace seqtrawl {

/// Opens a stream of these sizes on a device, and says whether it should time its kernels.
using ChainStreamOpener = std::function<std::unique_ptr<ChainStream>(int, const GpuChainSizes &, bool)>;

/// Loads the CUDA module, and throws if there is none.
[[nodiscard]] std::unique_ptr<ChainStream> openCudaChainStream(int device, const GpuChainSizes &sizes, bool timed);

/// Gives the sizes that fit a GPU's free memory, which are no larger than those planned.
using ChainSizesFitter = std::function<GpuChainSizes()>;

/// It neither calls `fit` nor opens a stream before start() or chain(), and chain() throws if that has failed.
[[nodiscard]] std::unique_ptr<Chainer> makeGpuChainer(ChainStreamOpener open, std::vector<int> devices,
                                                      const GpuChainSizes &planned, bool describesInput,
                                                      ChainSizesFitter fit = {});

} // namespace seqtrawl
