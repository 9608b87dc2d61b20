#pragma once
#include "core/error.h"
#include "core/interval.h"
#include "core/memory.h"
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

/// Up to 32 pattern letters for the bit-parallel kernels, which count differences instead of scoring.
struct CountQuery {
    static constexpr int kMaxRows = 32;
    static constexpr int kMaxMismatches = 7;

    /// For each target code, the rows that it matches. The last row is the top bit; unused low bits are set.
    std::array<uint32_t, kMaxCodes> matchingRows{};
    int32_t rows = 0;
    int32_t maxErrors = 0;
    bool gaps = false; ///< Whether an error is any edit, or only a mismatch.
    Alphabet alphabet = Alphabet::Dna;

    /// Some rows of a query whose matches score 0 and whose errors score -1.
    static CountQuery of(const Query &query, Interval rows, bool gaps);
    /// The most text positions that one of them covers.
    static int64_t longestSpan(std::span<const CountQuery> queries);
};

/// For each read, its best score against some references, and which of them reach it.
struct BestPairs {
    std::vector<int32_t> scores; ///< Never below 0. At 0, its bits in `tied` mean nothing.
    std::vector<uint32_t> tied;  ///< A word for each read, with a bit for each of 32 references; then the next 32.
};

class PackedTraces;

/// One worker's state on a device. It is used by one thread at a time.
class Engine {
public:
    virtual ~Engine() = default;
    /// What it holds of a GPU's memory.
    [[nodiscard]] virtual int64_t gpuBytes() const { return 0; }
    /// The text for the scans that follow. It stays valid until the next load().
    virtual void load(const ScanText &text) = 0;
    /// Stretches, in any order, such that every local alignment that reaches its query's threshold covers a flagged
    /// position. It may flag more, never less. All queries have one alphabet and positive thresholds.
    [[nodiscard]] virtual std::vector<Stretch> scan(std::span<const Query> queries, const std::stop_token &stop) = 0;
    /// The same for places where a query's rows occur with at most its errors. Only if the traits say `counts`.
    [[nodiscard]] virtual std::vector<Stretch> count(std::span<const CountQuery> /*queries*/,
                                                     const std::stop_token & /*stop*/) {
        throw Error("this back end has no bit-parallel kernels");
    }
    /// Fills in the paths, just as backtrace() would choose them. False if it leaves that to the caller.
    virtual bool trace(PackedTraces & /*traces*/, const std::stop_token & /*stop*/) { return false; }

    /// Scores each loaded part, a read, against each part of `references`, exactly. In both texts the parts come
    /// longest first, are not empty, and begin at multiples of 4. Equal codes score `pair[0][0]`, and others
    /// `pair[0][1]`. No code is above 5. The mode is local or semiglobal, and no sum of a sequence's scores passes 5 ×
    /// 10⁸.
    [[nodiscard]] virtual BestPairs scorePairs(const Scoring & /*scoring*/, const ScanText & /*references*/,
                                               const std::stop_token & /*stop*/) {
        throw Error("this back end cannot assign reads");
    }
    /// Fills in the ends, just as findEnds() would choose them. False if it leaves that to the caller.
    virtual bool locate(PackedTraces & /*traces*/, const std::stop_token & /*stop*/) { return false; }
};

/// How text reaches a GPU. Searches stage it; the other ways are there to be measured.
enum class Transfer : uint8_t { Staged, Pageable, Pinned, Managed };

/// The size of the scans that a search will ask for.
struct ScanShape {
    Alphabet alphabet = Alphabet::Dna;
    int64_t queries = 1;
    int64_t rows = 1; ///< Of all queries together.
    int64_t longestQuery = 1;
    int64_t longestSpan = 1;
    int64_t textResidues = 0; ///< The most in one load().
    int64_t textParts = 1;
    bool traces = false; ///< Whether trace() will be called.
    Transfer transfer = Transfer::Staged;
    /// Not 0 if scorePairs() will be called: the room on a GPU for the rows that pass from one strip of a reference to
    /// the next. The queries are then the references of one call, and `rows` is the size of their text.
    int64_t pairCarryBytes = 0;
};

struct Device {
    std::string name;
    std::optional<Message> problem; ///< Why it cannot be used.
    bool isGpu = false;
};

/// What the planner knows of a back end without probing the machine.
struct BackendTraits {
    bool usesGpu = false;
    bool pinsMemory = false; ///< Whether it has every kind of Transfer.
    bool counts = false;
    bool traces = false;
    /// For each thread, or for a whole GPU. With 0, `auto` never takes the back end.
    double cellsPerSecond = 0;
    double startupSeconds = 0;
    int64_t startupRamBytes = 0; ///< What its driver takes once it has been probed.
    int64_t workingRamBytes = 0; ///< What the driver takes beyond that, once it is used.
};

class Backend {
public:
    virtual ~Backend() = default;

    [[nodiscard]] virtual std::string name() const = 0;
    [[nodiscard]] virtual BackendTraits traits() const { return {}; }
    /// Probes the machine, which can take a moment. With nothing to offer, one entry's `problem` says why.
    [[nodiscard]] virtual std::vector<Device> devices() const = 0;
    /// Of a GPU's own memory. Asking may start the device, so it is asked only of one that will be used.
    [[nodiscard]] virtual int64_t freeBytes(int /*device*/) const { return INT64_MAX; }
    /// The size of text at which a scan runs at full speed. `shape.textResidues` is not yet known.
    [[nodiscard]] virtual int64_t preferredResidues(const ScanShape & /*shape*/) const { return kMiB; }
    /// Never less than one engine will use for this shape.
    [[nodiscard]] virtual MemoryEstimate estimate(const ScanShape &shape) const = 0;
    /// `device` indexes devices().
    [[nodiscard]] virtual std::unique_ptr<Engine> open(int device, const ScanShape &shape) const = 0;
};

using BackendList = std::vector<std::shared_ptr<const Backend>>;

} // namespace seqtrawl
