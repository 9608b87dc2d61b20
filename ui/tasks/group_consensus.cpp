#include "ui/tasks/group_consensus.h"

#include "host/inner_task.h"

namespace seqtrawl::ui {
namespace {

/// Sets consensuses end to end, with one row for a sequence in all of them.
class Joiner {
public:
    void addGap(int64_t bases) {
        joined.record.residues.append(bases, 'N');
        joined.coverage.insert(joined.coverage.end(), bases, 0);
        lastRow.append(bases, 'N');
    }

    void add(const Consensus &part, const std::vector<size_t> &members) {
        for (size_t i = 0; i < members.size(); ++i) {
            MultipleAlignment::Row &row = rows[members[i]];
            row.name = part.alignment.rows.at(i).name;
            row.letters.resize(lastRow.size(), '-');
            row.letters += part.alignment.rows[i].letters;
        }
        lastRow += part.alignment.rows.back().letters;
        joined.record.alphabet = joined.alignment.alphabet = part.record.alphabet;
        joined.record.residues += part.record.residues;
        joined.coverage.insert(joined.coverage.end(), part.coverage.begin(), part.coverage.end());
    }

    Consensus finish(const std::string &name) {
        for (auto &[member, row] : rows) {
            row.letters.resize(lastRow.size(), '-');
            joined.alignment.rows.push_back(std::move(row));
        }
        joined.alignment.rows.push_back({name, lastRow});
        joined.record.name = name;
        joined.record.length = std::ssize(joined.record.residues);
        return std::move(joined);
    }

private:
    Consensus joined;
    std::map<size_t, MultipleAlignment::Row> rows;
    std::string lastRow;
};

} // namespace

Consensus consensusOf(const SequenceGroup &group, size_t most, const TaskType &type, const Settings &settings,
                      TaskContext &context) {
    std::vector<SequenceGroup::Part> parts = group.parts(most);
    Joiner joiner;
    std::optional<int64_t> reached;
    for (size_t i = 0; i < parts.size(); ++i) {
        SequenceGroup::Part &part = parts[i];
        TaskInput input{.settings = settings, .sequences = sourceOf(group.cut(part)), .needsAlignments = true};
        if (part.members.empty())
            continue;
        if (part.ragged)
            input.settings.set("mode", "local");
        if (part.window) {
            joiner.addGap(part.window->begin - reached.value_or(part.window->begin));
            reached = part.window->end;
        }
        const auto take = [&](const Result &result) {
            for (const Consensus &consensus : std::get<ConsensusBatch>(result).groups)
                joiner.add(consensus, part.members);
        };
        runInner(type.create(std::move(input)), context, take);
        context.setProgress(double(i + 1) / double(parts.size()));
    }
    return joiner.finish(group.name);
}

} // namespace seqtrawl::ui
