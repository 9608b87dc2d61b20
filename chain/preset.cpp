#include "chain/preset.h"

#include "core/error.h"

#include <array>

namespace seqtrawl {

std::span<const Preset> presets() {
    static constexpr std::array<Preset, 4> kPresets{{
        {.name = "map-ont", .sketch = {15, 10}},
        {.name = "map-pb", .sketch = {19, 10, true}, .chaining = {.gapPenalty = 0.152F}},
        {.name = "map-hifi",
         .sketch = {19, 19},
         .seedCap = {50, 500},
         .chaining = {.maxTargetGap = 10'000, .maxReadGap = 10'000, .gapPenalty = 0.152F},
         .aligning = {.match = 1, .shortGap = {6, 2}, .longGap = {26, 1}, .leastScore = 200}},
        {.name = "asm5",
         .sketch = {19, 19},
         .seedCap = {50, 500},
         .chaining = {.maxTargetGap = 10'000, .maxReadGap = 10'000, .bandwidth = 1000, .gapPenalty = 0.152F},
         .longestJoin = 100'000,
         .mostSecondaries = 50,
         .aligning =
             {.match = 1, .mismatch = 19, .shortGap = {39, 3}, .longGap = {81, 1}, .drop = 200, .leastScore = 200}},
    }};
    return kPresets;
}

const Preset &presetNamed(std::string_view name) {
    for (const Preset &preset : presets()) {
        if (preset.name == name)
            return preset;
    }
    throw Error("there is no preset called '%1'", name).usage("preset");
}

} // namespace seqtrawl
