#include "tests/assign/oracle.h"

#include "core/backtrace.h"

#include <algorithm>

namespace seqtrawl::test {
namespace {

/// The score, then the starts on the reference and on the read.
using Reach = std::array<int64_t, 3>;
constexpr Reach kUnreached{INT64_MIN / 2};

Reach gained(Reach reach, int64_t score) {
    reach[0] += score;
    return reach;
}

std::string plainBases(const std::string &letters, char other) {
    std::string bases = upperCase(letters);
    for (char &base : bases)
        base = base == 'U' ? 'T' : std::string_view("ACGT").find(base) == std::string_view::npos ? other : base;
    return bases;
}

class Matrices {
public:
    /// With `global`, alignments start only in the corner.
    Matrices(const AssignSettings &settings, std::string_view read, std::string_view reference, bool global)
        : settings(settings), read(read), reference(reference), m(std::ssize(read)), n(std::ssize(reference)),
          cells((m + 1) * (n + 1)) {
        const int64_t extend = settings.gapExtend, first = settings.gapOpen + extend;
        for (int64_t i = 0; i <= m; ++i) {
            for (int64_t j = 0; j <= n; ++j) {
                Cell &cell = at(i, j);
                if (i && j)
                    cell.paired = gained(at(i - 1, j - 1).h, same(i, j) ? settings.match : -settings.mismatch);
                if (i)
                    cell.inserted = std::max(gained(at(i - 1, j).h, -first), gained(at(i - 1, j).inserted, -extend));
                if (j)
                    cell.deleted = std::max(gained(at(i, j - 1).h, -first), gained(at(i, j - 1).deleted, -extend));
                const bool starts = global ? i + j == 0 : settings.mode == Mode::Local || i == 0 || j == 0;
                cell.h = std::max({cell.paired, cell.inserted, cell.deleted, starts ? Reach{0, j, i} : kUnreached});
            }
        }
    }

    Mapping bestEnds() {
        Mapping best{.score = 0};
        for (int64_t i = 1; i <= m; ++i) {
            for (int64_t j = 1; j <= n; ++j) {
                const Reach h = at(i, j).h;
                if (h[0] > best.score && (settings.mode == Mode::Local || i == m || j == n))
                    best = {.range = {h[1], j}, .readRange = {h[2], i}, .score = int32_t(h[0])};
            }
        }
        return best;
    }

    Alignment path() {
        Alignment path;
        char gap = 0;
        for (int64_t i = m, j = n; i + j > 0;) {
            const Cell &cell = at(i, j);
            if (!gap && cell.h == cell.paired) {
                extendPath(path, same(i--, j--) ? '=' : 'X');
                continue;
            }
            gap = gap ? gap : cell.h == cell.inserted ? 'I' : 'D';
            extendPath(path, gap);
            const Reach inGap = gap == 'I' ? cell.inserted : cell.deleted;
            --(gap == 'I' ? i : j);
            if (gained(at(i, j).h, -settings.gapOpen - settings.gapExtend) == inGap)
                gap = 0;
        }
        std::reverse(path.runs.begin(), path.runs.end());
        return path;
    }

private:
    struct Cell {
        Reach h = kUnreached, paired = kUnreached, inserted = kUnreached, deleted = kUnreached;
    };

    Cell &at(int64_t i, int64_t j) { return cells[i * (n + 1) + j]; }
    [[nodiscard]] bool same(int64_t i, int64_t j) const { return read[i - 1] == reference[j - 1]; }

    const AssignSettings &settings;
    const std::string_view read, reference;
    const int64_t m, n;
    std::vector<Cell> cells;
};

MappedRead assignOne(const AssignCase &job, const std::string &letters) {
    const AssignSettings &settings = job.settings;
    MappedRead result;
    int32_t best = settings.minScore;
    for (int32_t target = 0; target < std::ssize(job.references); ++target) {
        for (const Strand strand : settings.strands) {
            const std::string read = plainBases(strand == Strand::Plus ? letters : reverseComplement(letters), '1');
            const std::string reference = plainBases(job.references[target], '2');
            Mapping found = Matrices(settings, read, reference, false).bestEnds();
            if (found.score < best)
                continue;
            if (found.score > best)
                result.mappings.clear();
            best = found.score.value_or(0);
            const Interval used = found.readRange;
            found.alignment = Matrices(settings, read.substr(used.begin, used.length()),
                                       reference.substr(found.range.begin, found.range.length()), true)
                                  .path();
            if (strand == Strand::Minus)
                found.readRange = {std::ssize(read) - used.end, std::ssize(read) - used.begin};
            found.target = target;
            found.strand = strand;
            found.role = result.mappings.empty() ? Mapping::Role::Primary : Mapping::Role::Secondary;
            found.matches = found.alignment.count('=');
            for (const Alignment::Run &run : found.alignment.runs)
                found.columns += run.length;
            result.mappings.push_back(found);
        }
    }
    result.ties = int32_t(result.mappings.size());
    result.mappings.resize(std::min(result.ties, settings.maxResults));
    return result;
}

} // namespace

std::vector<MappedRead> assignByOracle(const AssignCase &job) {
    std::vector<MappedRead> reads(job.reads.size());
    std::transform(job.reads.begin(), job.reads.end(), reads.begin(),
                   [&](const std::string &letters) { return assignOne(job, letters); });
    return reads;
}

} // namespace seqtrawl::test
