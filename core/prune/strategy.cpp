#include "core/prune/strategy.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace seqtrawl {
namespace {

// Measured on one Zen 3 core. Only their ratios to the scan's speed matter, and only roughly.
constexpr double kResolveCell = 1.3e-9;
constexpr double kSample = 1e-9;
constexpr double kKeyFound = 40e-9;
constexpr double kStencil = 2.5e-9;

/// How many letters a text seems to have, given that real ones are not equally common.
double effectiveLetters(Alphabet alphabet) {
    return alphabet == Alphabet::Dna ? 3.8 : 15;
}

/// Karlin and Altschul's lambda: a score S comes by chance about once in exp(lambda × S). 0 if scores grow by chance.
double lambdaOf(const Query &query) {
    const Scoring &scoring = *query.scoring;
    const std::vector<Code> common = commonLetters(scoring.alphabet);
    const auto sample = query.letters.first(std::min<size_t>(query.letters.size(), 64));
    double low = 0, high = 4.0 * double(query.rows()) / std::max(query.maxScore, 1);
    for (int round = 0; round < 10; ++round) {
        double sum = 0;
        for (const Code p : sample) {
            for (const Code t : common)
                sum += std::exp((low + high) / 2 * scoring.pair[p][t]);
        }
        (sum > double(sample.size() * common.size()) ? high : low) = (low + high) / 2;
    }
    return low;
}

/// The rows, this many in a row, with the highest best score.
Interval strongestRows(const Query &query, int64_t count) {
    Interval strongest{0, count};
    for (int64_t first = 1, gain = 0, most = 0; first + count <= query.rows(); ++first) {
        gain += query.scoring->best[query.letters[first + count - 1]] - query.scoring->best[query.letters[first - 1]];
        if (gain > most) {
            most = gain;
            strongest = {first, first + count};
        }
    }
    return strongest;
}

void consider(Choice &choice, Method method, Interval rows, double seconds) {
    // A close call is not worth the risk that repeats flag more than chance would.
    if (seconds < std::min(choice.seconds, 0.8 * choice.unprunedSeconds)) {
        choice.method = method;
        choice.rows = rows;
        choice.seconds = seconds;
    }
}

void considerBlocks(Choice &choice, const Query &query, const Costs &costs) {
    if (2 * query.slack() > query.maxScore || (query.scoring->alphabet == Alphabet::Dna && query.rows() < 32))
        return;
    // Gaps let chance alignments score more, and where they are cheap, grow with the block.
    const double lambda = 0.7 * lambdaOf(query);
    for (int64_t count = 8; count < query.rows(); count += 1 + count / 8) {
        const Interval rows = strongestRows(query, count);
        if (const auto block = blockOf(query, rows); block && 3 * int64_t(block->threshold) > block->maxScore) {
            const double chance = 0.2 * double(count) * std::exp(-lambda * block->threshold);
            consider(choice, Method::Block, rows,
                     costs.scan(count) + chance * 2 * double(query.span()) * costs.followUp(query));
        }
    }
}

/// The chance that `rows` letters occur at a position with at most `errors` differences, roughly.
double chanceWithin(int64_t rows, int64_t errors, bool gaps, Alphabet alphabet) {
    const double letters = effectiveLetters(alphabet);
    double chance = std::pow(letters, double(-rows));
    for (int64_t k = 0; k < errors; ++k)
        chance *= double(rows - k) / double(k + 1) * (letters - 1) * (gaps ? 2.5 : 1);
    return errors < rows ? chance : 1;
}

/// Beside a piece at the end of a pattern it sees about half of its rows. To it, any alphabet has four letters.
double chanceToPassStencil(const Pieces &pieces) {
    const int64_t seen =
        std::min<int64_t>(std::ranges::count(pieces.fixed, true), (Stencil::kRows + pieces.length) / 2);
    return std::min(chanceWithin(seen - pieces.length, pieces.mostChanges, false, Alphabet::Dna), 1.0);
}

Choice chooseScan(const Panel &panel, const Probe &probe, const Costs &costs, bool prune) {
    const Query query = panel.scanQuery(probe);
    const std::optional<Query> bound = panel.localBound(probe);
    const bool gaps = panel.settings().maxEdits.has_value();
    const bool countable = costs.counts && panel.counting() && (gaps || query.slack() <= CountQuery::kMaxMismatches);
    Choice choice;
    if (countable && query.rows() <= CountQuery::kMaxRows)
        choice = {Method::Count, Method::Count, {0, query.rows()}, costs.count()};
    else if (bound)
        choice = {Method::Scan, Method::Scan, {}, costs.scan(query.rows())};
    else
        choice = {Method::Everything, Method::Everything, {}, kResolveCell * double(query.rows())};
    choice.unprunedSeconds = choice.seconds;
    if (!prune || choice.method == Method::Count)
        return choice;
    if (countable) {
        const double chance = chanceWithin(CountQuery::kMaxRows, query.slack(), gaps, query.scoring->alphabet);
        consider(choice, Method::Count, {0, CountQuery::kMaxRows},
                 costs.count() + chance * 2 * double(query.span()) * costs.followUp(query));
    }
    if (bound)
        considerBlocks(choice, *bound, costs);
    return choice;
}

} // namespace

double Costs::scan(int64_t rows) const {
    return cell * double(rows + 2);
}

double Costs::count() const {
    return cell * (onGpu ? 4 : 10); // As measured with guides, on an H100 and on Zen 3.
}

double Costs::followUp(const Query &query) const {
    // Few windows leave most lanes empty.
    return double(query.rows()) * (query.rows() > kRowsResolvedAtOnce ? 4 * hostCell : kResolveCell / 2);
}

std::optional<Query> blockOf(const Query &query, Interval rows) {
    Query block{query.scoring, query.letters.subspan(rows.begin, rows.length())};
    block.maxScore = int32_t(query.scoring->maxScore(block.letters));
    if (block.maxScore <= query.slack())
        return {};
    block.threshold = int32_t(block.maxScore - query.slack());
    return block;
}

Strategy::Strategy(const Panel &panel, std::span<const Probe> probes, const Costs &costs, bool prune) {
    for (const Probe &probe : probes)
        choices.push_back(chooseScan(panel, probe, costs, prune));
    if (prune)
        choosePieces(panel, probes, costs);
    for (const Choice &choice : choices) {
        seconds += choice.seconds;
        backendSeconds += choice.method == Method::Pieces || choice.method == Method::Everything ? 0 : choice.seconds;
    }
}

/// The pass over the text is shared, and its shortest piece decides what it costs. So this weighs each least length.
void Strategy::choosePieces(const Panel &panel, std::span<const Probe> probes, const Costs &costs) {
    const double letters = effectiveLetters(panel.scoring().alphabet);
    std::array<double, Pieces::kMostLength + 1> savings{}, counts{}, withStencil{};
    std::vector<double> own(probes.size());
    pieces.resize(probes.size());
    for (size_t p = 0; p < probes.size(); ++p) {
        const Query query = panel.scanQuery(probes[p]);
        std::optional<Pieces> cut = cutPieces(query);
        if (!cut)
            continue;
        // With much slack, mayExtend() settles nothing, and the whole stretch gets a second look.
        const int64_t gaps = query.span() - query.rows();
        const double extension = Costs::kPiece * (1 + double(std::min<int64_t>(gaps, 16)) / 3) +
                                 (gaps > 24 ? double(query.span() + gaps) * costs.followUp(query) : 0);
        // Beside a GPU, whose speed may be a guess, the cores are not given such work.
        const bool tested = !costs.onGpu && Stencil::helps(*cut);
        const double each = extension * (tested ? chanceToPassStencil(*cut) : 1);
        const double finds = double(cut->firstRows.size()) * std::pow(letters, -cut->length);
        own[p] = finds * each;
        if (own[p] + finds * kStencil < 0.5 * choices[p].seconds) {
            savings[cut->length] += choices[p].seconds - own[p];
            counts[cut->length] += double(cut->firstRows.size());
            withStencil[cut->length] += tested ? double(cut->firstRows.size()) : 0;
            pieces[p] = std::move(cut);
        }
    }
    Sampling best;
    double saving = 0, count = 0, stencilled = 0, mostGain = 0;
    for (int length = Pieces::kMostLength; length >= Pieces::kLeastLength; --length) {
        saving += savings[length];
        count += counts[length];
        stencilled += withStencil[length];
        for (int key = 1; key <= std::min(length, Sampling::kMostKeyLength); ++key) {
            const int stride = length - key + 1;
            const double chance = std::pow(letters, -key), tested = stencilled * chance;
            // More entries than this would push the filter out of the cache.
            const double sampling = kSample * (count * stride > 30'000 ? 3 : 1) / stride;
            // The stencils of one key lie together, so only the first is dear.
            const double pass =
                sampling + tested * kStencil + ((count - stencilled) * chance + 1 - std::exp(-tested)) * kKeyFound;
            if (saving - pass > mostGain && (stride == 1 || count * stride < 1e6)) {
                mostGain = saving - pass;
                best = {key, stride};
                seconds = pass;
            }
        }
    }
    std::vector<const Pieces *> indexed(probes.size());
    for (size_t p = 0; p < probes.size(); ++p) {
        if (std::optional<Pieces> &cut = pieces[p];
            cut && mostGain > 0 && cut->length >= best.keyLength + best.stride - 1) {
            indexed[p] = &*cut;
            choices[p].method = Method::Pieces;
            choices[p].seconds = own[p];
        } else {
            cut.reset();
        }
    }
    if (mostGain > 0)
        index.emplace(std::move(indexed), best);
}

Message Strategy::describe() const {
    struct Tally {
        int64_t probes = 0;
        Interval sizes{INT64_MAX, 0};
    };
    std::map<Method, Tally> tallies;
    for (size_t p = 0; p < choices.size(); ++p) {
        Tally &tally = tallies[choices[p].method];
        const int64_t size =
            choices[p].method == Method::Pieces ? pieces[p].value_or(Pieces()).length : choices[p].rows.length();
        tally = {tally.probes + 1, {std::min(tally.sizes.begin, size), std::max(tally.sizes.end, size)}};
    }
    std::optional<Message> all;
    for (const auto &[method, tally] : tallies) {
        const auto [low, high] = tally.sizes;
        const Message size = low == high ? Message::verbatim(low) : Message("%1 to %2", low, high);
        const Message how = method == Method::Pieces  ? Message("pieces of %1", size)
                            : method == Method::Block ? Message("a block of %1 rows", size)
                            : method == Method::Count ? Message("a bit-parallel scan of %1 rows", size)
                            : method == Method::Scan  ? Message("the full scan")
                                                      : Message("aligning everywhere");
        const Message one = Message("%1 for %2 of %3 pattern strands", how, tally.probes, choices.size());
        all = all ? Message("%1; %2", *all, one) : one;
    }
    return all.value_or(Message());
}

} // namespace seqtrawl
