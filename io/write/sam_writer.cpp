#include "io/text.h"
#include "io/write/placed_read.h"
#include "io/write/sam_stream.h"
#include "io/write/slices.h"

#include <algorithm>

namespace seqtrawl {
namespace {

/// `middle` between the clips that stand for the rest of the read.
std::string clipped(const std::string &middle, const Mapping &mapping, int64_t readLength, char clip) {
    int64_t before = mapping.readRange.begin, after = readLength - mapping.readRange.end;
    if (mapping.strand == Strand::Minus)
        std::swap(before, after);
    return (before ? std::to_string(before) + clip : "") + middle + (after ? std::to_string(after) + clip : "");
}

/// Hits wait in a temporary file, because the header lists every target and a pattern's best hit is its primary.
class SamHitWriter final : public Writer {
public:
    SamHitWriter(const Context &context, bool packed) : Writer(context), stream(context, packed) {}

    void write(const HitBatch &batch) override {
        const SearchInfo &info = *batch.info;
        if (info.patternAlphabet == Alphabet::Protein && !info.geneticCode)
            throw Error("SAM and BAM hold only nucleotides; write protein hits as paf, gff3 or tsv").usage("format");
        for (UniqueNames names; queries.size() < info.patterns.size();)
            queries.push_back({names.claim(samQueryName(info.patterns[queries.size()].name))});
        for (const RecordHits &found : batch.records) {
            if (found.record->length == 0)
                continue;
            const std::string name = stream.declare(*found.record);
            lastBegin = 0;
            for (const Hit &hit : found.hits)
                spoolHit(info, name, hit);
        }
    }

    void finish() override {
        stream.writeHeader(sorted ? "SO:coordinate" : "SO:unsorted");
        int64_t row = 0;
        spool.replay([&](std::string_view line) {
            const Query &query = queries.at(size_t(parseCount(takeField(line, '\t')).value_or(0)));
            const int flag =
                (takeField(line, '\t') == "-" ? BAM_FREVERSE : 0) | (row++ == query.bestRow ? 0 : BAM_FSECONDARY);
            stream.write(fmt::format("{}\t{}\t{}\n", query.name, flag, line));
        });
        stream.close();
    }

private:
    struct Query {
        std::string name;
        int64_t bestRow = -1;
        int32_t bestScore = 0;
    };

    void spoolHit(const SearchInfo &info, const std::string &target, const Hit &hit) {
        Query &query = queries[size_t(hit.pattern)];
        if (query.bestRow < 0 || hit.score > query.bestScore)
            query = {std::move(query.name), rows, hit.score};
        ++rows;
        sorted = sorted && std::exchange(lastBegin, hit.range.begin) <= hit.range.begin;

        const MappedRead placed = asPlacedRead(info, hit);
        const Mapping &mapping = placed.mappings.front();
        spool << hit.pattern << '\t' << signOf(hit.strand) << '\t' << target << '\t' << hit.range.begin + 1 << "\t255\t"
              << clipped(mapping.alignment.cigar(), mapping, placed.read.length, 'S') << "\t*\t0\t0\t"
              << (info.geneticCode ? "*" : samBases(info.patterns[size_t(hit.pattern)].residues, hit.strand))
              << "\t*\tAS:i:" << hit.score;
        if (!info.geneticCode)
            spool << "\tNM:i:" << editsOf(alignedPair(info, hit));
        spool << '\n';
    }

    /// SAM counts an ambiguous base as a difference, even where it matches.
    static int64_t editsOf(const AlignedPair &pair) {
        int64_t edits = 0;
        for (size_t i = 0; i < pair.operations.size(); ++i)
            edits += pair.operations[i] != '=' || codeOf(Alphabet::Dna, pair.pattern[i]) >= kCodeOfN;
        return edits;
    }

    SamStream stream;
    Sink spool;
    std::vector<Query> queries;
    int64_t rows = 0;
    int64_t lastBegin = 0;
    bool sorted = true;
};

/// Spells the lines of placed reads.
class ReadLines {
public:
    ReadLines(Sink &line, const std::vector<std::string> &targetNames) : line(line), targetNames(targetNames) {}

    void add(const MappedRead &placed) {
        const std::string name = samQueryName(placed.read.name);
        letters = {};
        if (placed.mappings.empty()) {
            line << name << '\t' << BAM_FUNMAP << "\t*\t0\t0\t*";
            addLetters(placed.read, {0, placed.read.length}, Strand::Plus);
            line << '\n';
        }
        for (const Mapping &mapping : placed.mappings)
            addMapping(name, placed, mapping);
    }

private:
    using Role = Mapping::Role;

    void addMapping(const std::string &name, const MappedRead &placed, const Mapping &mapping) {
        if (mapping.alignment.runs.empty())
            throw Error("SAM and BAM need alignments, which these reads lack; map them again with --cigar");
        const bool secondary = mapping.role == Role::Secondary, piece = mapping.role == Role::Supplementary;
        const int flag = (mapping.strand == Strand::Minus ? BAM_FREVERSE : 0) | (secondary ? BAM_FSECONDARY : 0) |
                         (piece ? BAM_FSUPPLEMENTARY : 0);
        line << name << '\t' << flag << '\t' << targetNames.at(size_t(mapping.target)) << '\t'
             << mapping.range.begin + 1 << '\t' << int(mapping.quality) << '\t'
             << clipped(mapping.alignment.cigar(), mapping, placed.read.length, piece ? 'H' : 'S');
        // A long read's letters stand once in full. An assignment's ties are equals, and each has them.
        const Interval whole{0, secondary && placed.ties == 0 ? 0 : placed.read.length};
        addLetters(placed.read, piece ? mapping.readRange : whole, mapping.strand);
        writeTags(line, placed, mapping);
        if (!secondary)
            addOtherPieces(placed, mapping);
        line << '\n';
    }

    /// The fields from RNEXT to QUAL.
    void addLetters(const Record &read, Interval range, Strand strand) {
        if (range != letters.range || strand != letters.strand) {
            const auto part = [&](std::string_view all) {
                return all.empty() ? all : all.substr(size_t(range.begin), size_t(range.length()));
            };
            const std::string bases = samBases(part(read.residues), strand);
            std::string qualities(part(read.qualities));
            if (strand == Strand::Minus)
                std::reverse(qualities.begin(), qualities.end());
            letters = {
                range, strand,
                fmt::format("\t*\t0\t0\t{}\t{}", bases.empty() ? "*" : bases, qualities.empty() ? "*" : qualities)};
        }
        line << letters.fields;
    }

    /// The SA tag. As is usual, its CIGARs give only the lengths.
    void addOtherPieces(const MappedRead &placed, const Mapping &mapping) {
        std::string_view tag = "\tSA:Z:";
        for (const Mapping &other : placed.mappings) {
            if (&other == &mapping || other.role == Role::Secondary)
                continue;
            const int64_t extra = other.readRange.length() - other.range.length();
            const std::string outline = fmt::format("{}M", std::min(other.readRange.length(), other.range.length())) +
                                        (extra ? fmt::format("{}{}", std::abs(extra), extra > 0 ? 'I' : 'D') : "");
            line << std::exchange(tag, "") << targetNames.at(size_t(other.target)) << ',' << other.range.begin + 1
                 << ',' << signOf(other.strand) << ',' << clipped(outline, other, placed.read.length, 'S') << ','
                 << int(other.quality) << ',' << other.columns - other.matches << ';';
        }
    }

    Sink &line;
    const std::vector<std::string> &targetNames;
    struct {
        Interval range{-1, -1};
        Strand strand = Strand::Plus;
        std::string fields;
    } letters; ///< Of the line before, which ties share.
};

/// Reads go out as they come, since their targets are known from the start.
class SamReadWriter final : public Writer {
public:
    SamReadWriter(const Context &context, bool packed)
        : Writer(context), stream(context, packed), threads(context.threads) {}

    void write(const MappingBatch &batch) override {
        start(batch.info);
        for (const MappedRead &placed : batch.reads) {
            if (const std::string name = samQueryName(placed.read.name); name != placed.read.name)
                warnOnce(Message("SAM limits the names of reads, so '%1' is written as '%2', and others likewise",
                                 excerpt(placed.read.name), excerpt(name)));
        }
        const auto spell = [this](Sink &sink, std::span<const MappedRead> reads) {
            ReadLines lines(sink, targetNames);
            for (const MappedRead &placed : reads)
                lines.add(placed);
        };
        spellInSlices(std::span(batch.reads), 1024, threads, spell,
                      [this](std::string_view text) { stream.write(text); });
    }

    void finish() override {
        start(info ? info : std::make_shared<MappingInfo>());
        stream.close();
    }

private:
    void start(const std::shared_ptr<const MappingInfo> &given) {
        if (info && given != info && !sameTargets(*given))
            throw Error("one SAM or BAM file cannot hold reads placed on different references; write them apart");
        if (std::exchange(info, given))
            return;
        for (const RecordPtr &target : info->targets)
            targetNames.push_back(target->length > 0 ? stream.declare(*target) : "*");
        stream.writeHeader("SO:unsorted\tGO:query");
    }

    [[nodiscard]] bool sameTargets(const MappingInfo &other) const {
        return std::equal(
            other.targets.begin(), other.targets.end(), info->targets.begin(), info->targets.end(),
            [](const RecordPtr &a, const RecordPtr &b) { return a->name == b->name && a->length == b->length; });
    }

    SamStream stream;
    std::shared_ptr<const MappingInfo> info;
    std::vector<std::string> targetNames;
    int threads;
};

WriterPtr alignmentFileWriter(const Writer::Context &context, bool packed) {
    if (context.kind == ResultKind::Hits)
        return std::make_unique<SamHitWriter>(context, packed);
    return std::make_unique<SamReadWriter>(context, packed);
}

} // namespace

WriterPtr samWriter(const Writer::Context &context) {
    return alignmentFileWriter(context, false);
}

WriterPtr bamWriter(const Writer::Context &context) {
    return alignmentFileWriter(context, true);
}

} // namespace seqtrawl
