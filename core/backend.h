#pragma once
#include "core/interval.h"
#include "core/memory.h"
#include "core/message.h"
#include "core/scoring.h"

#include <memory>
#include <stop_token>

namespace seqtrawl {

/// Letter codes to scan. No hit crosses from one part to another.
struct ScanText {
    std::span<const Code> codes;
    std::span<const Interval> parts; ///< In order, and not overlapping.
};

/// Flagged positions of a ScanText.
struct Stretch {
    int32_t query = 0;
    Interval range;
};

/// One worker's state on a device. It is used by one thread at a time.
class Engine {
public:
    virtual ~Engine() = default;
    /// The text for the scans that follow. It stays valid until the next load().
    virtual void load(const ScanText &text) = 0;
    /// Stretches, in any order, such that every local alignment that reaches its query's threshold covers a flagged
    /// position. It may flag more, never less. All queries have one alphabet and positive thresholds.
    [[nodiscard]] virtual std::vector<Stretch> scan(std::span<const Query> queries, const std::stop_token &stop) = 0;
};

/// The size of the scans that a search will ask for.
struct ScanShape {
    Alphabet alphabet = Alphabet::Dna;
    int64_t queries = 1;
    int64_t rows = 1; ///< Of all queries together.
    int64_t longestQuery = 1;
    int64_t longestSpan = 1;
    int64_t textResidues = 0; ///< The most in one load().
    int64_t textParts = 1;
};

struct Device {
    std::string name;
    std::optional<Message> problem; ///< Why it cannot be used.
    int64_t freeBytes = 0;          ///< Of its own memory. 0 if it computes in RAM.
    bool isGpu = false;
};

/// What the planner knows of a back end without probing the machine.
struct BackendTraits {
    bool usesGpu = false;
    /// For each thread, or for a whole GPU. With 0, `auto` never takes the back end.
    double cellsPerSecond = 0;
    double startupSeconds = 0;
    int64_t runtimeRamBytes = 0; ///< What its driver takes, however small the job.
};

class Backend {
public:
    virtual ~Backend() = default;

    [[nodiscard]] virtual std::string name() const = 0;
    [[nodiscard]] virtual BackendTraits traits() const { return {}; }
    /// Probes the machine, which can take a moment. With nothing to offer, one entry's `problem` says why.
    [[nodiscard]] virtual std::vector<Device> devices() const = 0;
    /// The size of text at which a scan runs at full speed. `shape.textResidues` is not yet known.
    [[nodiscard]] virtual int64_t preferredResidues(const ScanShape & /*shape*/) const { return kMiB; }
    /// Never less than one engine will use for this shape.
    [[nodiscard]] virtual MemoryEstimate estimate(const ScanShape &shape) const = 0;
    /// `device` indexes devices().
    [[nodiscard]] virtual std::unique_ptr<Engine> open(int device, const ScanShape &shape) const = 0;
};

using BackendList = std::vector<std::shared_ptr<const Backend>>;

} // namespace seqtrawl
