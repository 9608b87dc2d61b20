#include "core/feature_index.h"
#include "core/multiple_alignment.h"
#include "io/result_file.h"
#include "io/text.h"
#include "io/write/unique_names.h"
#include "io/write/writer.h"

#include <algorithm>
#include <map>

namespace seqtrawl {
namespace {

constexpr size_t kBlockColumns = 60;

int64_t residuesIn(std::string_view letters) {
    return std::ssize(letters) - std::count(letters.begin(), letters.end(), '-');
}

/// Pairwise alignments for reading.
class TextWriter final : public Writer {
public:
    using Writer::Writer;

    void write(const HitBatch &batch) override {
        for (const RecordHits &found : batch.records) {
            if (found.record != indexed && !found.hits.empty())
                index.emplace(*(indexed = found.record));
            for (const Hit &hit : found.hits)
                writeHit(*batch.info, *found.record, hit);
        }
        out.flush();
    }

private:
    void writeHit(const SearchInfo &info, const Record &record, const Hit &hit) {
        const Pattern &pattern = info.patterns[size_t(hit.pattern)];
        const AlignedPair pair = alignedPair(info, hit);
        const Alignment &alignment = hit.alignment;
        out << asLine(pattern.name) << " on " << asLine(placeName(record, hit.range, hit.strand)) << '\n'
            << fmt::format("  score {}, identity {}/{} ({:.1f}%), gaps {}, unaligned {}\n", hit.score,
                           alignment.count('='), pair.operations.size(), alignment.identity(),
                           alignment.count('I') + alignment.count('D'),
                           std::ssize(pattern.residues) - hit.patternRange.length());
        if (const auto names = index ? index->namesAt(hit.range) : std::vector<std::string>(); !names.empty())
            out << "  features " << asLine(fmt::to_string(fmt::join(names, ", "))) << '\n';

        const size_t digits = std::to_string(std::max(hit.range.end, hit.patternRange.end)).size();
        const int64_t direction = hit.strand == Strand::Plus ? 1 : -1, bases = info.geneticCode ? 3 : 1;
        const auto shown = [&](int64_t at) {
            return (record.circular ? (at + record.length) % record.length : at) + 1;
        };
        int64_t inPattern = hit.patternRange.begin, inTarget = direction > 0 ? hit.range.begin : hit.range.end - 1;
        for (size_t column = 0; column < pair.operations.size(); column += kBlockColumns) {
            const std::string upper = pair.pattern.substr(column, kBlockColumns);
            const std::string lower = pair.target.substr(column, kBlockColumns);
            std::string marks = pair.operations.substr(column, kBlockColumns);
            for (char &mark : marks)
                mark = mark == '=' ? '|' : mark == 'X' ? '.' : ' ';
            const int64_t patternStart = std::exchange(inPattern, inPattern + residuesIn(upper));
            const int64_t targetStart = std::exchange(inTarget, inTarget + direction * bases * residuesIn(lower));
            out << fmt::format("\n  pattern {:>{}} {} {}\n", patternStart + 1, digits, upper, inPattern)
                << std::string(digits + 11, ' ') << marks << '\n'
                << fmt::format("  target  {:>{}} {} {}\n", shown(targetStart), digits, lower,
                               shown(inTarget - direction));
        }
        out << '\n';
    }

    RecordPtr indexed;
    std::optional<FeatureIndex> index;
};

/// One alignment for each pattern that has hits. All hits are held, since the last may add a column to the first.
class ClustalWriter final : public Writer {
public:
    using Writer::Writer;

    void write(const HitBatch &batch) override {
        info = batch.info;
        for (const RecordHits &found : batch.records) {
            const auto named = std::make_shared<Record>(Record{found.record->name});
            for (const Hit &hit : found.hits)
                byPattern[hit.pattern].push_back({named, found.recordIndex, {hit}});
        }
    }

    void finish() override {
        for (const auto &[pattern, found] : byPattern)
            writeAlignment(out, stackHits(*info, pattern, found));
    }

private:
    std::shared_ptr<const SearchInfo> info;
    std::map<int32_t, std::vector<RecordHits>> byPattern;
};

} // namespace

void writeAlignment(Sink &out, MultipleAlignment stack) {
    UniqueNames names;
    size_t width = 0;
    for (MultipleAlignment::Row &row : stack.rows) {
        row.name = names.claim(asWord(row.name));
        width = std::max(width, row.name.size() + 4);
    }
    const std::string &top = stack.rows.front().letters;
    std::string conserved(top.size(), '*');
    for (const MultipleAlignment::Row &row : stack.rows) {
        for (size_t i = 0; i < top.size(); ++i) {
            if (row.letters[i] == '-' || codeOf(stack.alphabet, row.letters[i]) != codeOf(stack.alphabet, top[i]))
                conserved[i] = ' ';
        }
    }
    out << "CLUSTAL W format alignment by seqtrawl\n\n\n";
    for (size_t column = 0; column < top.size(); column += kBlockColumns) {
        for (const auto &[name, letters] : stack.rows)
            out << name << std::string(width - name.size(), ' ') << letters.substr(column, kBlockColumns) << '\n';
        out << std::string(width, ' ') << conserved.substr(column, kBlockColumns) << "\n\n";
    }
}

void writeClustal(MultipleAlignment alignment, const std::string &path) {
    Sink out(path);
    writeAlignment(out, std::move(alignment));
    out.commit();
}

WriterPtr textWriter(const Writer::Context &context) {
    return std::make_unique<TextWriter>(context);
}

WriterPtr clustalWriter(const Writer::Context &context) {
    return std::make_unique<ClustalWriter>(context);
}

} // namespace seqtrawl
