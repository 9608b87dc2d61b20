#include "core/buffer.h"
#include "poa/cuda/kernel.h"
#include "poa/device_solver.h"
#include "sw_cuda/resources.h"

#include <algorithm>
#include <atomic>
#include <utility>

namespace seqtrawl::poa {
namespace {

using cuda::check;

/// Hands out the pieces of one stretch of the device's memory. From address 0, it measures them.
struct Carver {
    template <class T>
    T *take(int64_t count, int64_t alignment = alignof(T)) {
        next = (next + alignment - 1) / alignment * alignment + count * sizeof(T);
        return reinterpret_cast<T *>(next - count * sizeof(T)); // NOLINT(performance-no-int-to-ptr)
    }
    uintptr_t next = 0;
};

/// The three parts of a launch's memory, so that one copy takes all input up and one brings all output down.
struct Layout {
    Carver input, output, scratch;

    [[nodiscard]] int64_t bytes() const { return int64_t(input.next + output.next + scratch.next) + 3 * kAlignment; }
    static constexpr int64_t kAlignment = 128;
};

/// What is reserved for a group.
struct Room {
    int64_t nodes;
    int64_t cells;
    int64_t calls;
    int scoreBytes; ///< 0 if not even 32 bits will do.
};

Room roomFor(const Group &group, int roominess, const Options &options) {
    const Settings &settings = options.settings;
    const int64_t length = group.longest + 32, letters = std::ssize(group.letters);
    // Reads with 15% errors add a tenth of their length each, and less once the graph has most variants. The read
    // being added is counted as all new, but has no rows yet.
    const int64_t rows = std::min(letters, roominess * length * (15 + std::min(group.readCount(), 120)) / 10) + 3;
    const int64_t nodes = std::min(letters + 3, rows + length);
    double cells = double(bandCells(rows, group.longest, firstReach(settings, group.longest))) * roominess;
    if (settings.band == Band::Adaptive)
        cells *= options.bandStorage;
    cells = std::min({cells, double(rows * paddedColumns(group.longest)), double(kMaxMatrixCells - kGranule)});
    const int64_t bound = scoreBound(settings, nodes, group.longest);
    return {nodes, paddedColumns(int32_t(cells)), std::min(letters, roominess * (length + length / 8)),
            bound <= INT16_MAX   ? 2
            : bound <= INT32_MAX ? 4
                                 : 0};
}

Berth place(const Group &group, const Room &room, bool needsAlignment, Layout &layout) {
    constexpr int64_t kLine = Layout::kAlignment;
    auto &[input, output, scratch] = layout;
    const int64_t letters = std::ssize(group.letters);
    return {input.take<uint8_t>(letters),
            group.qualities.empty() ? nullptr : input.take<uint8_t>(letters),
            input.take<int32_t>(std::ssize(group.starts)),
            group.readCount(),
            int32_t(room.nodes),
            int32_t(room.cells),
            int32_t(room.calls),
            {scratch.take<Node>(room.nodes, kLine), scratch.take<Node>(room.nodes, kLine)},
            {scratch.take<Edge>(2 * room.nodes, kLine), scratch.take<Edge>(2 * room.nodes, kLine)},
            scratch.take<Step>(group.longest + 2, kLine),
            scratch.take<Shift>(room.nodes, kLine),
            scratch.take<Row>(room.nodes, kLine),
            scratch.take<std::byte>(2 * room.cells * room.scoreBytes, kLine),
            scratch.take<std::byte>(paddedColumns(group.longest) * room.scoreBytes, kLine),
            output.take<Answer>(1),
            output.take<Call>(room.calls),
            needsAlignment ? output.take<int32_t>(letters) : nullptr};
}

class CudaSolver final : public DeviceSolver {
public:
    CudaSolver(int device, int64_t budgetBytes, const Options &options)
        : device(device), budgetBytes(budgetBytes), options(options) {
        check(cudaSetDevice(device), "cudaSetDevice");
        check(loadKernels(options.settings), "loadKernels");
        stream = cuda::makeStream();
        cudaEvent_t event = nullptr;
        check(cudaEventCreateWithFlags(&event, cudaEventDisableTiming | cudaEventBlockingSync), "cudaEventCreate");
        finished.reset(event);
        flag = cuda::allocatePinned(sizeof(int32_t));
        stopped() = 0;
    }

    std::vector<std::optional<Solution>> solve(std::span<const Group *const> groups, int roominess,
                                               const std::stop_token &stop) override {
        std::vector<std::optional<Solution>> solutions(groups.size());
        for (const int scoreBytes : {2, 4}) {
            Launch launch{scoreBytes};
            for (size_t i = 0; i < groups.size(); ++i) {
                const Member member{groups[i], roomFor(*groups[i], roominess, options), &solutions[i]};
                if (member.room.scoreBytes != scoreBytes || join(launch, member))
                    continue;
                if (Launch next{scoreBytes}; join(next, member))
                    run(std::exchange(launch, next), stop);
            }
            if (!launch.members.empty())
                run(launch, stop);
        }
        return solutions;
    }

private:
    struct Member {
        const Group *group;
        Room room;
        std::optional<Solution> *solution;
    };
    struct Launch {
        int scoreBytes;
        std::vector<Member> members;
        Layout sizes;
    };

    int32_t &stopped() { return *reinterpret_cast<int32_t *>(flag.get()); }

    /// False if the launch would go over the budget.
    bool join(Launch &launch, const Member &member) const {
        Layout sizes = launch.sizes;
        sizes.input.next += sizeof(Berth);
        (void)place(*member.group, member.room, options.needsAlignment, sizes);
        if (sizes.bytes() > budgetBytes)
            return false;
        launch.sizes = sizes;
        launch.members.push_back(member);
        return true;
    }

    void reserve(int64_t bytes) {
        if (bytes <= memoryBytes)
            return;
        memory.reset();
        memoryBytes = 0;
        // With some to spare, since freeing waits for the kernels of all threads.
        const int64_t roomy = std::min(bytes + bytes / 16, budgetBytes);
        memory = cuda::allocateOnDevice(roomy);
        memoryBytes = roomy;
    }

    void run(const Launch &launch, const std::stop_token &stop) {
        reserve(launch.sizes.bytes());
        const size_t inputBytes = launch.sizes.input.next, outputBytes = launch.sizes.output.next;
        Carver whole{uintptr_t(memory.get())};
        auto *const input = whole.take<std::byte>(int64_t(inputBytes));
        auto *const output = whole.take<std::byte>(int64_t(outputBytes), Layout::kAlignment);
        Layout layout{{uintptr_t(input)}, {uintptr_t(output)}, whole};
        const auto *const onDevice = layout.input.take<Berth>(std::ssize(launch.members));

        std::byte *const staged = staging.room(std::max(inputBytes, outputBytes));
        const auto stage = [&](const void *place, const auto &values) {
            if (place)
                std::ranges::copy(std::as_bytes(std::span(values)),
                                  staged + (static_cast<const std::byte *>(place) - input));
        };
        std::vector<Berth> berths;
        for (const Member &member : launch.members) {
            const Berth &berth = berths.emplace_back(place(*member.group, member.room, options.needsAlignment, layout));
            stage(berth.letters, member.group->letters);
            stage(berth.qualities, member.group->qualities);
            stage(berth.starts, member.group->starts);
        }
        stage(onDevice, berths);
        check(cudaMemsetAsync(output, 0, outputBytes, stream.get()), "cudaMemsetAsync");
        copy(input, staged, inputBytes);
        check(launchGroups(onDevice, int(berths.size()), launch.scoreBytes, options.settings, &stopped(), stream.get()),
              "solveGroups");
        await(stop);
        copy(staged, output, outputBytes);

        const auto fetched = [&]<class T>(const T *place) {
            return reinterpret_cast<const T *>(staged + (reinterpret_cast<const std::byte *>(place) - output));
        };
        for (size_t i = 0; i < berths.size(); ++i) {
            const Answer answer = *fetched(berths[i].answer);
            if (answer.callCount == 0)
                continue;
            const Call *const calls = fetched(berths[i].calls);
            Solution solution{{calls, calls + answer.callCount}, answer.columnCount};
            if (options.needsAlignment) {
                const int32_t *const columns = fetched(berths[i].columns);
                solution.columns.assign(columns, columns + launch.members[i].group->letters.size());
            }
            *launch.members[i].solution = std::move(solution);
        }
    }

    void copy(std::byte *to, const std::byte *from, size_t bytes) {
        check(cudaMemcpyAsync(to, from, bytes, cudaMemcpyDefault, stream.get()), "cudaMemcpyAsync");
        check(cudaStreamSynchronize(stream.get()), "cudaStreamSynchronize");
    }

    void await(const std::stop_token &stop) {
        // A copy to the device could be queued behind the very kernel that it is to stop.
        const std::stop_callback interrupt(stop, [this] { std::atomic_ref<int32_t>(stopped()).store(1); });
        check(cudaEventRecord(finished.get(), stream.get()), "cudaEventRecord");
        check(cudaEventSynchronize(finished.get()), "solveGroups");
        throwIfCancelled(stop);
    }

    int device;
    int64_t budgetBytes;
    Options options;
    cuda::Stream stream;
    cuda::Event finished;
    cuda::PinnedMemory flag;
    cuda::DeviceMemory memory;
    int64_t memoryBytes = 0;
    Buffer<std::byte> staging;
};

} // namespace

} // namespace seqtrawl::poa

seqtrawl::poa::DeviceSolver *seqtrawlPoaSolver(int device, int64_t budgetBytes, const seqtrawl::poa::Options &options) {
    return new seqtrawl::poa::CudaSolver(device, budgetBytes, options);
}
