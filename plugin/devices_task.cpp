#include "plugin/devices_task.h"

#include "core/device_bench.h"
#include "plugin/measured_speeds.h"
#include "sw_cpu/cpu_backend.h"

#include <fmt/core.h>

namespace seqtrawl {
namespace {

constexpr std::array kBenchColumns{"gcups", "pageable_gb_s", "pinned_gb_s", "overlapped_gb_s", "managed_gb_s"};

class DevicesTask final : public Task {
public:
    DevicesTask(BackendList backends, bool bench) : backends(std::move(backends)), bench(bench) {}

    [[nodiscard]] Message title() const override {
        return bench ? Message("Measure devices") : Message("List devices");
    }

    void run(TaskContext &context) override {
        Table table{{"backend", "device", "name", "status"}};
        if (bench)
            table.columns.insert(table.columns.end(), kBenchColumns.begin(), kBenchColumns.end());
        for (size_t b = 0; b < backends.size(); ++b) {
            const Backend &backend = *backends[b];
            const std::vector<Device> devices = backend.devices();
            for (int index = 0; index < std::ssize(devices); ++index) {
                throwIfCancelled(context.stopToken());
                const Device &device = devices[index];
                std::vector<std::string> row{backend.name(), std::to_string(index), device.name,
                                             statusOf(backend, device)};
                if (bench && !device.problem)
                    measure(backend, index, device, row, context.stopToken());
                row.resize(table.columns.size(), ".");
                table.rows.push_back(row);
            }
            context.setProgress(double(b + 1) / double(backends.size()));
        }
        context.publish(std::move(table));
        if (bench)
            context.note(Message("The speeds are saved in %1, for --backend auto.", saveMeasuredSpeeds(speeds)));
    }

private:
    static std::string statusOf(const Backend &backend, const Device &device) {
        if (device.problem)
            return "unusable: " + device.problem->text();
        return backend.traits().usesGpu && !device.isGpu ? "usable, but no GPU, so auto passes it over" : "usable";
    }

    void measure(const Backend &backend, int index, const Device &device, std::vector<std::string> &row,
                 const std::stop_token &stop) {
        const BackendTraits traits = backend.traits();
        const auto addGiga = [&row](double rate) { row.push_back(fmt::format("{:.1f}", rate / 1e9)); };
        try {
            // Two streams, and managed memory too, must stay well within what the card has free.
            const int64_t residues = device.isGpu ? std::min(256 * kMiB, backend.freeBytes(index) / 8) : kMiB / 2;
            DeviceBench test(backend, index, *makeCpuBackend(), residues, stop);
            const double speed = test.cellsPerSecond();
            addGiga(speed);
            if (device.isGpu || !traits.usesGpu)
                speeds.try_emplace(backend.name(), speed);
            if (traits.usesGpu)
                addGiga(test.copyBytesPerSecond(Transfer::Pageable));
            if (traits.pinsMemory) {
                addGiga(test.copyBytesPerSecond(Transfer::Pinned));
                addGiga(test.streamBytesPerSecond(Transfer::Pinned, 2));
                addGiga(test.streamBytesPerSecond(Transfer::Managed, 1));
            }
        } catch (const Error &error) {
            throwIfCancelled(stop);
            row[3] = "failed: " + error.message.text();
        }
    }

    BackendList backends;
    bool bench;
    MeasuredSpeeds speeds; ///< Of each back end's first device.
};

} // namespace

TaskType devicesTaskType(const BackendList &backends) {
    return {.name = "devices",
            .summary = Message("List the CPU's instruction sets and the GPUs, and why any cannot be used"),
            .examples = "seqtrawl devices\nseqtrawl devices --bench",
            .options = {{"bench", Option::Type::Flag,
                         Message("Measure each one's speed and transfers, check its results, and save the speeds for "
                                 "--backend auto")}},
            .create = [backends](const TaskInput &input) {
                return std::make_unique<DevicesTask>(backends, input.settings.has("bench"));
            }};
}

} // namespace seqtrawl
