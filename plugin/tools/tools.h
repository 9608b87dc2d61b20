#pragma once
#include "host/registry.h"

// The commands that run a file of the user's. `registry` must outlive them.
namespace seqtrawl {

[[nodiscard]] TaskType runTool(const Registry &registry);
[[nodiscard]] TaskType findSwTool(const Registry &registry);
[[nodiscard]] TaskType scriptTool(const Registry &registry);
[[nodiscard]] TaskType testTool(const Registry &registry);

inline std::string requiredFile(const Settings &settings, const char *option) {
    if (!settings.has(option))
        throw Error("no %1 was given; name its file", option).usage(option);
    return settings.text(option);
}

} // namespace seqtrawl
