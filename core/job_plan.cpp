#include "core/job_plan.h"

#include "core/machine.h"

#include <dlfcn.h>

#include <algorithm>
#include <filesystem>
#include <numeric>

namespace seqtrawl {
namespace {

std::vector<int> chooseDevices(const Backend &backend, const std::vector<Device> &devices, const RunSettings &run) {
    const bool onGpu = backend.traits().usesGpu;
    if (onGpu && !run.devices.empty())
        return run.devices;
    const auto rank = [&](int index) { return devices[index].problem ? 2 : devices[index].isGpu ? 0 : 1; };
    std::vector<int> chosen(devices.size());
    std::iota(chosen.begin(), chosen.end(), 0);
    std::stable_sort(chosen.begin(), chosen.end(), [&](int a, int b) { return rank(a) < rank(b); });
    std::erase_if(chosen, [&, best = chosen.at(0)](int index) {
        return onGpu && run.allDevices ? rank(index) != rank(best) : index != best;
    });
    return chosen;
}

JobPlan planOn(const std::shared_ptr<const Backend> &backend, const RunSettings &run, GpuStart start, Message reason) {
    const int64_t unprobedBytes = residentBytes();
    JobPlan plan{placeOn(backend, run), run.threads.value_or(usableCores())};
    plan.placement.reason = std::move(reason);
    plan.fallsBack = run.backend == "auto" && plan.onGpu();
    int64_t runtimeBytes = backend->traits().workingRamBytes;
    if (start == GpuStart::Now) {
        plan.budget.gpuBytes = gpuBudgetBytes(plan.placement, run);
    } else {
        plan.budget.gpuBytes = run.gpuMemoryBytes.value_or(INT64_MAX);
        runtimeBytes += std::max<int64_t>(unprobedBytes + backend->traits().startupRamBytes - residentBytes(), 0);
    }
    plan.ramBytesBefore = residentBytes() + runtimeBytes;
    plan.budget.ramBytes = run.memoryBytes ? *run.memoryBytes - plan.ramBytesBefore : freeRamBytes() - runtimeBytes;
    return plan;
}

} // namespace

Placement placeOn(const std::shared_ptr<const Backend> &backend, const RunSettings &run) {
    const BackendTraits traits = backend->traits();
    // A runtime cannot be unloaded once it has been probed, so it must leave room for the job itself.
    constexpr int64_t kLeastJobBytes = 32 * kMiB;
    const int64_t runtime = traits.startupRamBytes + traits.workingRamBytes;
    if (run.backend == "auto" && traits.usesGpu &&
        runtime + kLeastJobBytes > (run.memoryBytes ? *run.memoryBytes - residentBytes() : freeRamBytes()))
        throw Error("the runtime of %1 takes %2 of RAM, too much for the limit", backend->name(), mebibytes(runtime));

    const std::vector<Device> devices = backend->devices();
    Placement placement{backend, chooseDevices(*backend, devices, run)};
    for (const int index : placement.devices) {
        const bool listed = index < std::ssize(devices);
        if (const auto &problem = devices[listed ? index : 0].problem)
            throw Error("the %1 back end cannot run: %2; use --backend cpu", backend->name(), *problem)
                .about("backend");
        if (!listed)
            throw Error("--device cannot be %1; the %2 back end has the devices 0 to %3", index, backend->name(),
                        devices.size() - 1)
                .usage("device");
        if (run.backend == "auto" && traits.usesGpu && !devices[index].isGpu)
            throw Error("the %1 back end has only the CPU", backend->name());
        placement.deviceName += (placement.deviceName.empty() ? "" : ", ") + devices[index].name;
    }
    return placement;
}

int64_t gpuBudgetBytes(const Placement &placement, const RunSettings &run) {
    int64_t budget = run.gpuMemoryBytes.value_or(INT64_MAX);
    for (const int device : placement.devices)
        budget = std::min(budget, placement.backend->freeBytes(device) / 10 * 9);
    return budget;
}

void JobPlan::requireFit() const {
    if (memory.ramBytes > budget.ramBytes)
        throw Error("this job needs at least %1 of RAM, but the limit is %2; raise --memory, or use a smaller input",
                    mebibytes(ramBytesBefore + memory.ramBytes), mebibytes(ramBytesBefore + budget.ramBytes))
            .about("memory");
    if (memory.gpuBytes > budget.gpuBytes)
        throw Error("this job needs at least %1 of GPU memory, but the limit is %2; raise --gpu-memory, or use "
                    "--backend cpu",
                    mebibytes(memory.gpuBytes), mebibytes(budget.gpuBytes))
            .about("gpu-memory");
}

Message JobPlan::fallBack(const Error &failure) const {
    if (failure.kind == Error::Kind::Cancelled)
        throw Error(failure);
    const std::string name = placement.backend->name();
    if (!fallsBack)
        throw Error("the %1 back end failed: %2; try --backend auto, which would finish on the CPU", name,
                    failure.message);
    return Message("the %1 back end failed (%2); the job finishes on the CPU, with the same result", name,
                   failure.message);
}

std::shared_ptr<const Backend> fastestOnCpu(const BackendList &backends) {
    std::shared_ptr<const Backend> host;
    for (const auto &backend : backends) {
        const BackendTraits traits = backend->traits();
        if (!traits.usesGpu && (!host || traits.cellsPerSecond > host->traits().cellsPerSecond))
            host = backend;
    }
    if (!host)
        throw Error("no back end can run on the CPU; choose one with --backend").usage("backend");
    return host;
}

JobPlan planJob(const BackendList &backends, const RunSettings &run, double secondsSavedByGpu, GpuStart start) {
    std::optional<Message> obstacle;
    for (const auto &backend : backends) {
        const BackendTraits traits = backend->traits();
        if (backend->name() == run.backend)
            return planOn(backend, run, start, Message("it was asked for"));
        if (run.backend != "auto" || !traits.usesGpu || traits.startupSeconds >= secondsSavedByGpu)
            continue;
        try {
            return planOn(backend, run, start, Message("the job repays the GPU's start-up"));
        } catch (const Error &error) {
            if (error.kind == Error::Kind::Usage)
                throw;
            obstacle = obstacle.value_or(error.message);
        }
    }
    if (run.backend != "auto")
        throw Error("there is no back end called '%1'", run.backend).usage("backend");
    return planOn(fastestOnCpu(backends), run, GpuStart::Now,
                  obstacle.value_or(Message("the job would not repay a GPU's start-up")));
}

void *driverEntry(const std::string &module, const char *entry) {
    const std::string path = pluginFolder() + "/drivers/libseqtrawl_" + module + ".so";
    if (!std::filesystem::exists(path))
        throw module.ends_with("cuda")
            ? Error("this build has no CUDA (install the CUDA toolkit, put nvcc on the PATH and build again)")
            : Error("this build has no OpenCL (install ocl-icd-opencl-dev and opencl-clhpp-headers, and build again)");
    void *const library = dlopen(path.c_str(), RTLD_NOW | RTLD_LOCAL);
    void *const function = library ? dlsym(library, entry) : nullptr;
    if (!function)
        throw Error("its libraries cannot be loaded (%1)", dlerror());
    return function;
}

} // namespace seqtrawl
