#pragma once
#include "chain/align/align_scoring.h"
#include "chain/dp/anchor.h"
#include "chain/seed/sketch.h"

#include <string_view>

namespace seqtrawl {

/// The least that counts as a chain.
constexpr int kLeastChainAnchors = 3;
constexpr int kLeastChainScore = 40;

/// All that decides where a read is placed. docs/map.md has the table.
struct Preset {
    std::string_view name;
    SketchShape sketch;
    Interval seedCap{10, 4095}; ///< The bounds of the cap on a seed's places, which the reference decides.
    ChainScoring chaining;
    int32_t longestJoin = 20'000; ///< The longest gap between two chains that are made one.
    int mostSecondaries = 5;
    AlignScoring aligning;
};

/// The first is the default.
[[nodiscard]] std::span<const Preset> presets();
/// Throws for a name that none has.
[[nodiscard]] const Preset &presetNamed(std::string_view name);

} // namespace seqtrawl
