#pragma once
#include "core/prune/piece_index.h"
#include "core/search/panel.h"

namespace seqtrawl {

/// How the places where a probe may hit are found.
enum class Method : uint8_t {
    Pieces,     ///< Exact look-ups.
    Block,      ///< A scan of some of its rows.
    Count,      ///< A bit-parallel scan of up to 32 of its rows.
    Scan,       ///< A scan of all its rows.
    Everything, ///< No scan can help, so every position is resolved.
};

/// What work costs one worker, in seconds.
struct Costs {
    double cell = 0;     ///< In a scan on the back end.
    double hostCell = 0; ///< In a second look, on the CPU, at what pruning has flagged.
    bool counts = false; ///< Whether the back end has the bit-parallel kernels.
    bool onGpu = false;

    /// For checking one piece that was found in the text.
    static constexpr double kPiece = 150e-9;

    /// For each text position.
    [[nodiscard]] double scan(int64_t rows) const;
    [[nodiscard]] double count() const;
    [[nodiscard]] double followUp(const Query &query) const;
};

/// Longer patterns get a second look before they are resolved.
constexpr int64_t kRowsResolvedAtOnce = 48;

struct Choice {
    Method method = Method::Scan;
    Method unpruned = Method::Scan; ///< What it falls back to.
    Interval rows;                  ///< Of a Block or a Count.
    double seconds = 0;             ///< Expected, for each text position.
    double unprunedSeconds = 0;
};

/// The cheapest method for each probe. It stays right when thresholds rise.
class Strategy {
public:
    Strategy(const Panel &panel, std::span<const Probe> probes, const Costs &costs, bool prune);
    Strategy(const Strategy &) = delete;

    std::vector<Choice> choices;
    std::optional<PieceIndex> index;
    double seconds = 0;        ///< Of all probes, for each text position.
    double backendSeconds = 0; ///< The share of that on the back end.

    [[nodiscard]] Message describe() const;

private:
    void choosePieces(const Panel &panel, std::span<const Probe> probes, const Costs &costs);

    std::vector<std::optional<Pieces>> pieces;
};

/// Every hit of `query` scores at least this query's threshold within `rows`. Absent if that is no more than 0.
[[nodiscard]] std::optional<Query> blockOf(const Query &query, Interval rows);

} // namespace seqtrawl
