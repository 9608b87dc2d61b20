#include "core/machine.h"

#include <dlfcn.h>
#include <sched.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <limits>
#include <optional>
#include <string>

namespace seqtrawl {
namespace {

/// The number after `key` at the start of a line, or with no key the file's first word.
std::optional<int64_t> numberIn(const std::filesystem::path &path, const std::string &key = {}) {
    std::ifstream file(path);
    for (std::string line; std::getline(file, line);) {
        if (line.starts_with(key)) {
            char *end = nullptr;
            const int64_t number = std::strtoll(line.c_str() + key.size(), &end, 10);
            return end == line.c_str() + key.size() ? std::nullopt : std::optional(number);
        }
    }
    return {};
}

/// The least room in this process's control group and those above it. Cached files give way, so they count as room.
int64_t roomInControlGroups() {
    int64_t room = std::numeric_limits<int64_t>::max();
    std::ifstream groups("/proc/self/cgroup");
    for (std::string line; std::getline(groups, line);) {
        const bool unified = line.starts_with("0::");
        if (!unified && line.find(":memory:") == std::string::npos)
            continue;
        const std::string mount = unified ? "/sys/fs/cgroup" : "/sys/fs/cgroup/memory";
        for (std::filesystem::path group = line.substr(line.find(":/") + 1);; group = group.parent_path()) {
            const std::filesystem::path folder = mount + group.string();
            if (const auto limit = numberIn(folder / (unified ? "memory.max" : "memory.limit_in_bytes"))) {
                const std::string scope = unified ? "" : "total_";
                const int64_t used =
                    numberIn(folder / (unified ? "memory.current" : "memory.usage_in_bytes")).value_or(0) -
                    numberIn(folder / "memory.stat", scope + "inactive_file ").value_or(0) -
                    numberIn(folder / "memory.stat", scope + "active_file ").value_or(0);
                room = std::min(room, *limit - std::max<int64_t>(used, 0));
            }
            if (!group.has_relative_path())
                break;
        }
    }
    return room;
}

} // namespace

int usableCores() {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

int64_t freeRamBytes() {
    const std::optional<int64_t> kibibytes = numberIn("/proc/meminfo", "MemAvailable:");
    return std::min(roomInControlGroups(), kibibytes ? *kibibytes * 1024 : std::numeric_limits<int64_t>::max() / 2);
}

int64_t residentBytes() {
    return numberIn("/proc/self/status", "VmRSS:").value_or(0) * 1024;
}

int64_t peakResidentBytes() {
    return numberIn("/proc/self/status", "VmHWM:").value_or(0) * 1024;
}

std::string pluginFolder() {
    std::error_code ignored;
    const auto besideProgram =
        std::filesystem::read_symlink("/proc/self/exe", ignored).parent_path().parent_path() / "lib/seqtrawl";
    if (std::filesystem::exists(besideProgram / "libseqtrawl_plugin.so", ignored))
        return besideProgram;
    Dl_info library{};
    dladdr(reinterpret_cast<void *>(&roomInControlGroups), &library);
    return std::filesystem::absolute(library.dli_fname).parent_path() / "seqtrawl";
}

} // namespace seqtrawl
