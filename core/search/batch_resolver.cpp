#include "core/search/batch_resolver.h"

#include "core/windows.h"

#include <algorithm>
#include <map>

namespace seqtrawl {
namespace {

class BatchResolver {
public:
    BatchResolver(const Panel &panel, const Batch &batch, const BatchText &text, const std::stop_token &stop)
        : panel(panel), batch(batch), text(text), stop(stop) {
        for (Code code = 0; code < lettersOf(Alphabet::Dna).size(); ++code)
            complements[code] = complementCode(code);
    }

    /// Stretches come by probe, then by position, so those that are filtered together come together.
    void add(const Probe &probe, Interval codeRange) {
        const size_t segment = partContaining(text.text().parts, codeRange.begin);
        const Group next{text.segment(segment).part, probe.pattern,
                         panel.translated() ? text.segment(segment).strand : probe.strand};
        if (next != group)
            filterGroup();
        group = next;

        std::span<const Code> codes = text.text().codes.subspan(codeRange.begin, codeRange.length());
        if (probe.strand == Strand::Minus) {
            reversed.resize(codes.size());
            std::transform(codes.rbegin(), codes.rend(), reversed.begin(), [this](Code c) { return complements[c]; });
            codes = reversed;
        }
        Query query = panel.query(probe.pattern);
        query.threshold = probe.threshold;
        found.clear();
        resolve(query, codes, found, stop);
        for (Candidate candidate : found) {
            if (!hasExactEnds(query, codes, candidate))
                continue;
            const auto [begin, end] = candidate.range;
            candidate.range = text.toTarget(segment, probe.strand == Strand::Plus
                                                         ? Interval{codeRange.begin + begin, codeRange.begin + end}
                                                         : Interval{codeRange.end - end, codeRange.end - begin});
            const int64_t lastBase = group.strand == Strand::Plus ? candidate.range.end - 1 : candidate.range.begin;
            if (batch.parts[group.part].owned.contains(lastBase))
                candidates.push_back(candidate);
        }
    }

    std::vector<PartFindings> finish() {
        filterGroup();
        std::vector<PartFindings> result;
        for (auto &[part, findings] : byPart) {
            findings.part = part;
            std::sort(findings.hits.begin(), findings.hits.end(), comesBefore);
            result.push_back(std::move(findings));
        }
        return result;
    }

private:
    struct Group {
        int32_t part = 0;
        int32_t pattern = 0;
        Strand strand = Strand::Plus;

        bool operator==(const Group &) const = default;
    };

    [[nodiscard]] bool hasExactEnds(const Query &query, std::span<const Code> codes, const Candidate &candidate) const {
        const int64_t first = panel.settings().exactFivePrime, last = panel.settings().exactThreePrime;
        const auto same = [&](Code p, Code t) { return matches(query.scoring->alphabet, p, t); };
        const auto site = codes.subspan(candidate.range.begin, candidate.range.length());
        return std::max(first, last) <= std::ssize(site) && (first == 0 || candidate.patternBegin == 0) &&
               (last == 0 || candidate.patternEnd == query.rows()) &&
               std::equal(query.letters.begin(), query.letters.begin() + first, site.begin(), same) &&
               std::equal(query.letters.rbegin(), query.letters.rbegin() + last, site.rbegin(), same);
    }

    void filterGroup() {
        if (candidates.empty())
            return;
        const Part &part = batch.parts[group.part];
        PartFindings &findings = byPart[group.part];
        const std::vector<Verdict> verdicts =
            judge(candidates, panel.settings().filter, group.strand, settledRange(part, panel.overlapBases()));
        for (size_t i = 0; i < candidates.size(); ++i) {
            if (verdicts[i] == Verdict::Kept) {
                findings.hits.push_back(
                    makeHit(group.pattern, group.strand, candidates[i], {part.range.begin, batch.lettersOf(part)}));
            } else if (verdicts[i] == Verdict::Open) {
                auto letters = findings.open.empty() ? std::make_shared<const std::string>(batch.lettersOf(part))
                                                     : findings.open.back().letters;
                findings.open.push_back(
                    {candidates[i], group.pattern, group.strand, part.range.begin, std::move(letters)});
            } else {
                ++findings.dropped;
            }
        }
        candidates.clear();
    }

    const Panel &panel;
    const Batch &batch;
    const BatchText &text;
    const std::stop_token &stop;
    std::array<Code, kMaxCodes> complements{};
    std::vector<Code> reversed;
    std::vector<Candidate> found;
    Group group;
    std::vector<Candidate> candidates; ///< Of the group, in target positions.
    std::map<int32_t, PartFindings> byPart;
};

} // namespace

Interval settledRange(const Part &part, int64_t overlapBases) {
    const bool ends = !part.target.periodic;
    return {part.first && ends ? kEverywhere.begin : part.owned.begin + overlapBases,
            part.last && ends ? kEverywhere.end : part.owned.end - overlapBases};
}

std::vector<PartFindings> resolveBatch(const Panel &panel, const Batch &batch, const BatchText &text,
                                       std::span<const Probe> probes, std::span<const Stretch> stretches,
                                       const std::stop_token &stop) {
    BatchResolver resolver(panel, batch, text, stop);
    for (const Stretch &stretch : stretches)
        resolver.add(probes[stretch.query], stretch.range);
    return resolver.finish();
}

} // namespace seqtrawl
