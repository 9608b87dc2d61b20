#include "io/text.h"
#include "io/write/unique_names.h"
#include "io/write/writer.h"

#include <algorithm>

namespace seqtrawl {
namespace {

bool isTurned(const Consensus &group, size_t row) {
    return row < group.strands.size() && group.strands[row] == Strand::Minus;
}

/// GFA takes printable ASCII that does not start with * or =, nor holds "+," or "-,". Paths and segments share their
/// names, and the segments are numbers.
std::string gfaPathName(std::string_view name) {
    std::string valid = std::all_of(name.begin(), name.end(), isDigit) ? "path_" : "";
    for (const char c : asWord(name)) {
        const bool fits = c > ' ' && c <= '~' && c != ',' && !(valid.empty() && (c == '*' || c == '='));
        valid += fits ? std::string(1, c) : fmt::format("%{:02X}", uint8_t(c));
    }
    return valid;
}

/// GFA 1, with a segment for each different letter of a column, and a path for each row.
class GfaWriter final : public Writer {
public:
    using Writer::Writer;

    void write(const ConsensusBatch &batch) override {
        if (!std::exchange(started, true))
            out << "H\tVN:Z:1.0\n";
        for (const Consensus &group : batch.groups)
            writeGraph(group);
    }

private:
    struct Segment {
        char letter;
        int64_t reads = 0;
        std::vector<int64_t> predecessors;
    };

    void writeGraph(const Consensus &group) {
        const std::vector<MultipleAlignment::Row> &rows = group.alignment.rows;
        std::vector<Segment> segments;
        std::vector<std::vector<int32_t>> paths(rows.size());
        std::string letters(rows.size(), '-');
        for (size_t column = 0; column < rows.at(0).letters.size(); ++column) {
            std::ranges::transform(rows, letters.begin(), [&](const auto &row) { return row.letters[column]; });
            letters = upperCase(letters);
            const int64_t first = std::ssize(segments);
            for (size_t row = 0; row < rows.size(); ++row) {
                if (letters[row] == '-')
                    continue;
                auto segment =
                    std::ranges::find(segments.begin() + first, segments.end(), letters[row], &Segment::letter);
                if (segment == segments.end())
                    segment = segments.insert(segment, {letters[row]});
                segment->reads += row + 1 < rows.size();
                if (!paths[row].empty() && std::ranges::count(segment->predecessors, paths[row].back()) == 0)
                    segment->predecessors.push_back(paths[row].back());
                paths[row].push_back(int32_t(segment - segments.begin()));
            }
        }
        writeSegments(segments);
        for (size_t row = 0; row < rows.size(); ++row)
            writePath(rows[row].name, std::move(paths[row]), isTurned(group, row));
        firstId += std::ssize(segments);
    }

    void writeSegments(const std::vector<Segment> &segments) {
        // A protein's stop, *, reads in GFA as a sequence that is not given. Its length then counts.
        for (int64_t id = firstId; const Segment &segment : segments)
            out << "S\t" << id++ << '\t' << segment.letter << (segment.letter == '*' ? "\tLN:i:1" : "")
                << "\tRC:i:" << segment.reads << '\n';
        for (int64_t id = firstId; const Segment &segment : segments) {
            for (const int64_t from : segment.predecessors)
                out << "L\t" << firstId + from << "\t+\t" << id << "\t+\t0M\n";
            ++id;
        }
    }

    /// It spells the read as it was given.
    void writePath(std::string_view name, std::vector<int32_t> path, bool turned) {
        if (path.empty())
            return;
        if (turned)
            std::ranges::reverse(path);
        out << "P\t" << names.claim(gfaPathName(name));
        for (char separator = '\t'; const int32_t segment : path)
            out << std::exchange(separator, ',') << firstId + segment << (turned ? '-' : '+');
        out << "\t*\n";
    }

    bool started = false;
    int64_t firstId = 1;
    UniqueNames names;
};

class MsaWriter final : public Writer {
public:
    MsaWriter(const Context &context, bool clustal) : Writer(context), clustal(clustal) {}

    void write(const ConsensusBatch &batch) override {
        for (const Consensus &group : batch.groups) {
            if (clustal) {
                writeAlignment(out, group.alignment);
                continue;
            }
            const std::vector<MultipleAlignment::Row> &rows = group.alignment.rows;
            for (size_t row = 0; row < rows.size(); ++row) {
                const char *note = row + 1 == rows.size() ? "consensus" : isTurned(group, row) ? "strand=-" : "";
                writeFasta(out, rows[row].name, note, rows[row].letters);
            }
        }
    }

private:
    bool clustal;
};

/// A row for each letter of each consensus.
class CoverageWriter final : public Writer {
public:
    CoverageWriter(const Context &context, WriterPtr table) : Writer(context), table(std::move(table)) {}

    void write(const ConsensusBatch &batch) override {
        for (const Consensus &group : batch.groups) {
            Table rows{{"name", "position", "letter", "coverage"}};
            for (size_t i = 0; i < group.coverage.size(); ++i)
                rows.rows.push_back({group.record.name, std::to_string(i + 1), group.record.residues.substr(i, 1),
                                     std::to_string(group.coverage[i])});
            table->write(rows);
        }
    }

private:
    WriterPtr table;
};

} // namespace

WriterPtr gfaWriter(const Writer::Context &context) {
    return std::make_unique<GfaWriter>(context);
}

WriterPtr msaWriter(const Writer::Context &context, bool clustal) {
    return std::make_unique<MsaWriter>(context, clustal);
}

WriterPtr coverageWriter(const Writer::Context &context, WriterPtr table) {
    return std::make_unique<CoverageWriter>(context, std::move(table));
}

} // namespace seqtrawl
