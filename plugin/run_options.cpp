#include "plugin/run_options.h"

#include "io/text.h"

#include <algorithm>

namespace seqtrawl {
namespace {

std::vector<int> parseDevices(const std::string &text) {
    const std::string list = text + ',';
    std::vector<int> devices;
    for (std::string_view left = list; !left.empty();) {
        const std::optional<int64_t> device = parseCount(trimmed(takeField(left, ',')));
        if (!device || *device > 1000 || devices.size() == 64)
            throw Error("--device cannot be '%1'; give numbers from `seqtrawl devices`, such as 0 or 0,1, or all", text)
                .usage("device");
        devices.push_back(int(*device));
    }
    return devices;
}

} // namespace

std::vector<Option> runOptions(const BackendList &backends) {
    using Type = Option::Type;
    std::vector<std::string> names{"auto"};
    for (const auto &backend : backends)
        names.push_back(backend->name());
    std::vector<Option> options{
        {.name = "backend",
         .type = Type::Choice,
         .help = Message("What computes the scores. auto takes a GPU when the job repays its start-up"),
         .fallback = "auto",
         .choices = names},
        {.name = "device",
         .help = Message("The GPUs to use, by their numbers in `seqtrawl devices`"),
         .valueName = "N,...|all"},
        {"threads", Type::Integer, Message("The threads to use. The default is one for each core"), "", 1, 1024},
        {"memory", Type::Size,
         Message("The most RAM for the whole process, such as 512M. The default is what is free")},
        {"gpu-memory", Type::Size, Message("The most memory to allocate on each GPU. The default is what is free")},
        {.name = "dry-run", .type = Type::Flag, .help = Message("Print the plan, and stop"), .commandLineOnly = true},
        {.name = "stats",
         .type = Type::Flag,
         .help = Message("Print the time of each stage, the speed and the memory used, on standard error"),
         .commandLineOnly = true},
    };
    return grouped(kRunGroup, std::move(options));
}

RunSettings toRunSettings(const Settings &settings) {
    RunSettings run;
    run.backend = settings.text("backend");
    if (settings.has("device") && (run.backend == "cpu" || run.backend == "reference"))
        throw Error("--device chooses a GPU, but --backend %1 uses none; leave one out", run.backend).usage("device");
    run.allDevices = settings.text("device") == "all";
    if (settings.has("device") && !run.allDevices)
        run.devices = parseDevices(settings.text("device"));
    run.memoryBytes = settings.number("memory");
    run.gpuMemoryBytes = settings.number("gpu-memory");
    run.threads = settings.number("threads");
    return run;
}

BackendList backendsNamed(const BackendList &backends, std::initializer_list<std::string_view> names) {
    BackendList named = backends;
    std::erase_if(named, [&](const auto &backend) { return !std::count(names.begin(), names.end(), backend->name()); });
    return named;
}

} // namespace seqtrawl
