#include "sw_opencl/opencl_queue.h"

namespace seqtrawl::opencl {
namespace {

class OpenClQueue final : public gpu::Queue {
public:
    OpenClQueue(std::shared_ptr<Programs> shared, int64_t arenaBytes)
        : programs(std::move(shared)), queue(programs->context, programs->device),
          arena(programs->context, CL_MEM_READ_WRITE, arenaBytes) {
        queue.enqueueFillBuffer(arena, cl_uint(0), 0, arenaBytes);
    }

    ~OpenClQueue() override { clFinish(queue()); }

    [[nodiscard]] const gpu::DeviceLimits &limits() const override { return programs->limits; }

    void write(uint32_t at, std::span<const std::byte> bytes) override {
        if (!bytes.empty())
            checked([&] { return queue.enqueueWriteBuffer(arena, CL_TRUE, at, bytes.size(), bytes.data()); });
    }
    void read(uint32_t at, std::span<std::byte> bytes) override {
        if (!bytes.empty())
            checked([&] { return queue.enqueueReadBuffer(arena, CL_TRUE, at, bytes.size(), bytes.data()); });
    }
    void finish() override {
        checked([&] { return queue.finish(); });
    }

    void scan(gpu::ScanKernel kernel, const gpu::ScanParams &params, gpu::Grid grid) override {
        launch(kernel, "scan", params, grid);
    }
    void count(bool gaps, const gpu::CountParams &params, gpu::Grid grid) override {
        launch({}, gaps ? "edits" : "mismatches", params, grid);
    }
    void gather(const gpu::GatherParams &params, gpu::Grid grid) override { launch({}, "gather", params, grid); }
    void trace(const gpu::TraceParams &params, gpu::Grid grid) override { launch({}, "trace", params, grid); }
    void pairs(bool /*packed*/, const gpu::PairParams &params, gpu::Grid grid) override {
        launch({.rows = limits().wideRows.back() / 2 * 2, .pairs = true}, "pairs", params, grid);
    }
    void pick(const gpu::PickParams &params, gpu::Grid grid) override { launch({}, "pick", params, grid); }
    void locate(const gpu::TraceParams &params, gpu::Grid grid) override { launch({}, "locate", params, grid); }

private:
    template <class Params>
    void launch(gpu::ScanKernel program, const char *name, const Params &params, gpu::Grid grid) {
        checked([&] {
            cl::Kernel &kernel = kernels[{program, name}];
            if (!kernel())
                kernel = cl::Kernel(programs->get(program), name);
            kernel.setArg(0, arena);
            kernel.setArg(1, params);
            if (grid.localBytes)
                kernel.setArg(2, cl::Local(grid.localBytes));
            const size_t threads = limits().blockThreads;
            return queue.enqueueNDRangeKernel(kernel, cl::NullRange, cl::NDRange(grid.blocks * threads, grid.queries),
                                              cl::NDRange(threads, 1));
        });
    }

    std::shared_ptr<Programs> programs;
    cl::CommandQueue queue;
    cl::Buffer arena;
    std::map<std::pair<gpu::ScanKernel, std::string_view>, cl::Kernel> kernels;
};

} // namespace

std::unique_ptr<gpu::Queue> openQueue(std::shared_ptr<Programs> programs, int64_t arenaBytes) {
    return std::make_unique<OpenClQueue>(std::move(programs), arenaBytes);
}

} // namespace seqtrawl::opencl
