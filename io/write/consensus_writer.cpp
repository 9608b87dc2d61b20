#include "io/text.h"
#include "io/write/unique_names.h"
#include "io/write/writer.h"

#include <map>
#include <set>

namespace seqtrawl {
namespace {

/// GFA 1, with a segment for each different letter of a column, and a path for each row.
class GfaWriter final : public Writer {
public:
    using Writer::Writer;

    void write(const ConsensusBatch &batch) override {
        if (!std::exchange(started, true))
            out << "H\tVN:Z:1.0\n";
        for (const Consensus &group : batch.groups)
            writeGraph(group.alignment);
    }

private:
    void writeGraph(const MultipleAlignment &alignment) {
        std::vector<std::vector<int64_t>> paths(alignment.rows.size());
        std::set<std::pair<int64_t, int64_t>> links;
        for (size_t column = 0; column < alignment.rows.at(0).letters.size(); ++column) {
            std::map<char, int64_t> here;
            for (size_t row = 0; row < paths.size(); ++row) {
                const char letter = alignment.rows[row].letters[column];
                if (letter == '-')
                    continue;
                const auto [segment, isNew] = here.try_emplace(letter, segments + 1);
                if (isNew)
                    out << "S\t" << ++segments << '\t' << letter << '\n';
                if (!paths[row].empty())
                    links.emplace(paths[row].back(), segment->second);
                paths[row].push_back(segment->second);
            }
        }
        for (const auto &[from, to] : links)
            out << "L\t" << from << "\t+\t" << to << "\t+\t0M\n";
        for (size_t row = 0; row < paths.size(); ++row) {
            if (!paths[row].empty())
                out << fmt::format("P\t{}\t{}+\t*\n", names.claim(asWord(alignment.rows[row].name)),
                                   fmt::join(paths[row], "+,"));
        }
    }

    bool started = false;
    int64_t segments = 0;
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
            for (const auto &[name, letters] : group.alignment.rows)
                writeFasta(out, name, "", letters);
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
        Table rows{{"name", "position", "letter", "coverage"}};
        for (const Consensus &group : batch.groups) {
            for (size_t i = 0; i < group.coverage.size(); ++i)
                rows.rows.push_back({group.record.name, std::to_string(i + 1), group.record.residues.substr(i, 1),
                                     std::to_string(group.coverage[i])});
        }
        table->write(rows);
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
