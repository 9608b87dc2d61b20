#include "tests/search/support/oracle.h"

#include "core/backtrace.h"
#include "core/genetic_code.h"
#include "core/search/panel.h"

#include <algorithm>
#include <set>

namespace seqtrawl::test {
namespace {

constexpr int64_t kNever = -(int64_t(1) << 50);

struct Path {
    int64_t score = kNever;
    int64_t targetStart = 0;
    int64_t patternStart = 0;

    Path operator+(int64_t change) const { return {score + change, targetStart, patternStart}; }
    bool operator<(const Path &other) const {
        return std::tie(score, targetStart, patternStart) <
               std::tie(other.score, other.targetStart, other.patternStart);
    }
};

/// Hits in the residues of `target`, without site or alignment.
std::vector<Hit> candidatesIn(const Query &query, const std::vector<Code> &target) {
    const Scoring &s = *query.scoring;
    const bool local = s.mode == Mode::Local;
    const int64_t m = query.rows(), first = -s.gapOpen - s.gapExtend;
    std::vector<Path> h(m + 1), e(m + 1);
    for (int64_t i = 0; i <= m && !local; ++i)
        h[i] = {i ? -s.gapOpen - i * s.gapExtend : 0};
    std::vector<Hit> hits;
    for (int64_t j = 0; j < std::ssize(target); ++j) {
        const std::vector<Path> before = h;
        h[0] = local ? Path() : Path{0, j + 1};
        Path f, best;
        int64_t patternEnd = 0;
        for (int64_t i = 1; i <= m; ++i) {
            const Path paired = (local ? std::max(before[i - 1], {0, j, i - 1}) : before[i - 1]) +
                                s.pair[query.letters[i - 1]][target[j]];
            e[i] = std::max(e[i] + -s.gapExtend, before[i] + first);
            f = std::max(f + -s.gapExtend, h[i - 1] + first);
            h[i] = std::max({paired, e[i], f});
            if (local ? paired.score >= best.score : i == m) {
                best = local ? paired : std::max(paired, f);
                patternEnd = i;
            }
        }
        if (best.score >= query.threshold)
            hits.push_back(
                {0, int32_t(best.score), Strand::Plus, {best.targetStart, j + 1}, {best.patternStart, patternEnd}});
    }
    return hits;
}

Alignment pathOf(const Scoring &s, std::span<const Code> pattern, const std::vector<Code> &target, int64_t score) {
    const int64_t m = std::ssize(pattern), n = std::ssize(target), first = s.gapOpen + s.gapExtend;
    std::vector h(m + 1, std::vector(n + 1, kNever));
    auto paired = h, inserted = h, deleted = h;
    for (int64_t i = 0; i <= m; ++i) {
        for (int64_t j = 0; j <= n; ++j) {
            if (i && j)
                paired[i][j] = h[i - 1][j - 1] + s.pair[pattern[i - 1]][target[j - 1]];
            if (i)
                inserted[i][j] = std::max(inserted[i - 1][j] - s.gapExtend, h[i - 1][j] - first);
            if (j)
                deleted[i][j] = std::max(deleted[i][j - 1] - s.gapExtend, h[i][j - 1] - first);
            h[i][j] = i + j ? std::max({paired[i][j], inserted[i][j], deleted[i][j]}) : 0;
        }
    }
    Alignment path;
    char state = paired[m][n] == score ? 'M' : 'I';
    for (int64_t i = m, j = n; i + j > 0;) {
        const bool leaves = state == 'M' || (state == 'I' ? inserted[i][j] == h[i - 1][j] - first
                                                          : deleted[i][j] == h[i][j - 1] - first);
        i -= state != 'D';
        j -= state != 'I';
        extendPath(path, state != 'M' ? state : matches(s.alphabet, pattern[i], target[j]) ? '=' : 'X');
        if (leaves)
            state = h[i][j] == paired[i][j] ? 'M' : h[i][j] == inserted[i][j] ? 'I' : 'D';
    }
    std::reverse(path.runs.begin(), path.runs.end());
    return path;
}

std::vector<Code> residuesOf(const Panel &panel, std::string_view bases) {
    const auto code = panel.settings().geneticCode;
    return encode(panel.scoring().alphabet, code ? GeneticCode::byId(*code).translate(bases) : bases);
}

std::vector<Hit> candidatesOn(const Panel &panel, int32_t pattern, const Record &record, Strand strand) {
    const Query query = panel.query(pattern);
    const auto &region = panel.settings().region;
    const bool endless = record.circular && !region;
    const int64_t length = record.length, step = panel.basesPerResidue();
    std::string text = record.residues;
    if (region)
        text = (text + text)
                   .substr(region->begin, region->end - region->begin + (region->end > region->begin ? 0 : length));
    while (endless && std::ssize(text) < length + step * (query.rows() + query.slack() / query.scoring->gapExtend + 1))
        text += record.residues;
    if (strand == Strand::Minus)
        text = reverseComplement(text);

    std::vector<Hit> hits;
    for (int64_t frame = 0, size = std::ssize(text); frame < std::min(step, size); ++frame) {
        for (Hit hit : candidatesIn(query, residuesOf(panel, text.substr(frame)))) {
            const int64_t begin = frame + step * hit.range.begin, end = frame + step * hit.range.end;
            if (endless && end <= size - length)
                continue;
            hit.pattern = pattern;
            hit.strand = strand;
            hit.site = upperCase(text.substr(begin, end - begin));
            const int64_t start =
                ((strand == Strand::Plus ? begin : size - end) + (region ? region->begin : 0)) % length;
            hit.range = {start, start + end - begin};
            hits.push_back(hit);
        }
    }
    return hits;
}

std::vector<Hit> filtered(std::vector<Hit> hits, Filter filter, int64_t length) {
    std::sort(hits.begin(), hits.end(),
              [](const Hit &a, const Hit &b) { return std::tie(b.score, a.range) < std::tie(a.score, b.range); });
    std::set<int64_t> taken;
    std::erase_if(hits, [&](const Hit &hit) {
        std::set<int64_t> own;
        for (int64_t p = hit.range.begin; p < hit.range.end && filter == Filter::Intersections; ++p)
            own.insert(p % length);
        if (filter == Filter::Starts)
            own.insert((hit.strand == Strand::Plus ? hit.range.begin : hit.range.end - 1) % length);
        if (std::any_of(own.begin(), own.end(), [&](int64_t p) { return taken.contains(p); }))
            return true;
        taken.merge(own);
        return false;
    });
    return hits;
}

} // namespace

std::vector<std::string> oracle(const Case &job) {
    const SearchSettings &settings = job.settings;
    const Alphabet alphabet = job.records.front()->alphabet;
    const Panel panel(settings, job.patterns, alphabet, [](const Message &) {});
    using Row = std::pair<int64_t, Hit>;
    const auto inOrder = [](const Row &a, const Row &b) {
        return std::tie(a.first, a.second.range, a.second.strand, a.second.pattern) <
               std::tie(b.first, b.second.range, b.second.strand, b.second.pattern);
    };
    std::vector<Row> rows;
    for (int32_t p = 0; p < panel.size(); ++p) {
        std::vector<Row> own;
        for (int64_t r = 0; r < std::ssize(job.records); ++r) {
            const Record &record = *job.records[r];
            for (const Strand strand : {Strand::Plus, Strand::Minus}) {
                const bool wanted =
                    strand == Strand::Plus ? settings.plus : settings.minus && alphabet == Alphabet::Dna;
                if (!wanted || (settings.region && settings.region->name != record.name))
                    continue;
                for (const Hit &hit : filtered(candidatesOn(panel, p, record, strand), settings.filter, record.length))
                    own.emplace_back(r, hit);
            }
        }
        std::sort(own.begin(), own.end(), inOrder);
        std::stable_sort(own.begin(), own.end(),
                         [](const Row &a, const Row &b) { return a.second.score > b.second.score; });
        rows.insert(rows.end(), own.begin(), own.begin() + std::min(std::ssize(own), settings.top.value_or(INT64_MAX)));
    }
    std::sort(rows.begin(), rows.end(), inOrder);
    std::vector<std::string> lines;
    for (auto &[record, hit] : rows) {
        const auto pattern =
            panel.query(hit.pattern).letters.subspan(hit.patternRange.begin, hit.patternRange.length());
        if (settings.alignment)
            hit.alignment = pathOf(panel.scoring(), pattern, residuesOf(panel, hit.site), hit.score);
        lines.push_back(describe(record, hit));
    }
    return lines;
}

} // namespace seqtrawl::test
