#include "poa/group.h"

#include "core/error.h"
#include "poa/strands.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace seqtrawl::poa {
namespace {

/// Short peptides can consist of ambiguity letters alone, and are then read as nucleotides.
bool isMostlyBases(std::string_view letters) {
    const std::string sample = upperCase(letters.substr(0, 100));
    const auto isBase = [](char letter) { return std::string_view("ACGTUNX").find(letter) != std::string_view::npos; };
    return 2 * std::count_if(sample.begin(), sample.end(), isBase) > std::ssize(sample);
}

constexpr std::array<char, 256> encodingOf(Alphabet alphabet) {
    std::array<char, 256> codes{};
    for (int byte = 0; byte < 256; ++byte) {
        const int letter = byte >= 'a' && byte <= 'z' ? byte - 'a' + 'A' : byte;
        const bool unknown = letter == 0 || letter == 'X' || (letter == 'N' && alphabet == Alphabet::Dna);
        codes[byte] = char(unknown ? kUnknownLetter : letter == 'U' && alphabet == Alphabet::Dna ? 'T' : letter);
    }
    return codes;
}

/// Whether the reads have U and no T.
bool isRna(std::span<const Record> records) {
    const auto any = [&](const char *letters) {
        return std::any_of(records.begin(), records.end(), [&](const Record &read) {
            return read.residues.find_first_of(letters) != std::string::npos;
        });
    };
    return !any("Tt") && any("Uu");
}

void spellAsRna(std::string &bases) {
    std::replace(bases.begin(), bases.end(), 'T', 'U');
    std::replace(bases.begin(), bases.end(), 't', 'u');
}

} // namespace

Group::Group(std::string name, std::string origin, SequenceSource &source, const Options &options,
             const std::function<void(int64_t)> &willHold)
    : origin(std::move(origin)), name(std::move(name)) {
    load(source, willHold);
    chooseOrder(options.settings.local);
    if (source.alphabet() == Alphabet::Protein || !isMostlyBases(records[order[0]].residues))
        alphabet = Alphabet::Protein;
    strands.assign(records.size(), Strand::Plus);
    if (options.orient)
        orient();
    pack();
}

void Group::load(SequenceSource &source, const std::function<void(int64_t)> &willHold) {
    constexpr int64_t kBytesPerLetter = 8, kBytesPerRead = 2 * sizeof(Record) + 128;
    int64_t total = 0;
    while (std::optional<Record> record = source.nextRecord()) {
        Record read{.name = std::move(record->name)};
        std::array<char, 4096> piece;
        for (size_t count = piece.size(); count == piece.size();) {
            count = source.read(piece);
            read.residues.append(piece.data(), count);
            if (read.residues.size() > kMaxReadLetters)
                throw Error("%1: '%2' is longer than the limit of %3 letters for a read; cut it into shorter groups",
                            origin, read.name, kMaxReadLetters);
        }
        if (source.qualities().size() == read.residues.size())
            read.qualities = source.qualities();
        total += std::ssize(read.residues);
        if (records.size() == kMaxGroupReads || total > kMaxGroupLetters)
            throw Error("%1 is over the limit of %2 reads or %3 letters in a group; use a sample of its reads", origin,
                        kMaxGroupReads, kMaxGroupLetters);
        held += kBytesPerLetter * std::ssize(read.residues) + std::ssize(read.name) + kBytesPerRead;
        willHold(held);
        records.push_back(std::move(read));
    }
    if (total == 0)
        throw Error("%1 holds no sequence; a group needs at least one read with letters", origin);
}

/// In a global alignment whole reads go first, so that no fragment or chimera becomes the backbone. Their length is
/// taken to be the N25. Local alignments keep the given order, in which each read may overlap the one before.
void Group::chooseOrder(bool local) {
    for (int32_t index = 0; index < std::ssize(records); ++index) {
        if (!records[index].residues.empty())
            order.push_back(index);
    }
    if (local)
        return;
    const auto length = [this](int32_t index) { return std::ssize(records[index].residues); };
    std::vector<int32_t> byLength = order;
    std::ranges::sort(byLength, std::greater(), length);
    int64_t letterCount = 0;
    for (const int32_t index : order)
        letterCount += length(index);
    auto whole = byLength.begin();
    for (int64_t passed = length(*whole); 4 * passed < letterCount;)
        passed += length(*++whole);
    std::ranges::stable_sort(order, {}, [&](int32_t index) { return std::abs(length(index) - length(*whole)); });
}

void Group::orient() {
    if (alphabet == Alphabet::Protein)
        throw Error("%1 is protein, which has no strands; leave out --orient", origin).about("orient");
    std::vector<std::string_view> reads;
    reads.reserve(order.size());
    for (const int32_t index : order)
        reads.emplace_back(records[index].residues);
    const std::vector<Strand> found = findStrands(reads);
    const Strand ofFirst = found[std::ranges::min_element(order) - order.begin()];
    for (size_t i = 0; i < order.size(); ++i) {
        if (found[i] == ofFirst)
            continue;
        Record &read = records[order[i]];
        const bool rna = isRna({&read, 1});
        strands[order[i]] = Strand::Minus;
        read.residues = reverseComplement(read.residues);
        if (rna)
            spellAsRna(read.residues);
        std::ranges::reverse(read.qualities);
    }
}

void Group::pack() {
    static constexpr std::array kEncodings{encodingOf(Alphabet::Dna), encodingOf(Alphabet::Protein)};
    for (const int32_t index : order) {
        const auto length = int32_t(records[index].residues.size());
        starts.push_back(starts.back() + length);
        longest = std::max(longest, length);
    }
    letters.resize(starts.back());
    for (size_t i = 0; i < order.size(); ++i) {
        const Record &read = records[order[i]];
        std::ranges::transform(read.residues, letters.begin() + starts[i],
                               [&codes = kEncodings[size_t(alphabet)]](char letter) { return codes[uint8_t(letter)]; });
        if (!read.qualities.empty()) {
            qualities.resize(letters.size(), '!' + kUnstatedQuality);
            std::ranges::copy(read.qualities, qualities.begin() + starts[i]);
        }
    }
}

Read Group::read(int32_t index) const {
    const auto at = [&](const std::string &all) { return reinterpret_cast<const uint8_t *>(&all[starts[index]]); };
    return {at(letters), qualities.empty() ? nullptr : at(qualities), starts[index + 1] - starts[index]};
}

Consensus Group::consensus(const Solution &solution) const {
    Consensus result{.record = {.name = name,
                                .description = fmt::format("reads={}", order.size()),
                                .alphabet = alphabet,
                                .length = std::ssize(solution.calls)},
                     .strands = strands};
    std::string &residues = result.record.residues;
    result.coverage.reserve(solution.calls.size());
    for (const Call &call : solution.calls) {
        residues += call.letter != kUnknownLetter ? char(call.letter) : alphabet == Alphabet::Dna ? 'N' : 'X';
        result.coverage.push_back(call.reads);
    }
    if (alphabet == Alphabet::Dna && isRna(records))
        spellAsRna(residues);
    if (solution.columns.empty())
        return result;

    result.alignment.alphabet = alphabet;
    std::vector<MultipleAlignment::Row> &rows = result.alignment.rows;
    const std::string gaps(solution.columnCount, '-');
    for (const Record &read : records)
        rows.push_back({read.name, gaps});
    const int32_t *column = solution.columns.data();
    for (const int32_t index : order) {
        for (const char letter : records[index].residues)
            rows[index].letters[*column++] = letter;
    }
    rows.push_back({name, gaps});
    for (size_t i = 0; i < residues.size(); ++i)
        rows.back().letters[solution.calls[i].column] = residues[i];
    return result;
}

} // namespace seqtrawl::poa
