#include "io/annotations.h"

#include "io/read/scanner.h"
#include "io/sequence_file.h"
#include "io/text.h"

namespace seqtrawl {

void Annotations::load(const std::string &path, const MessageSink &warn) {
    SequenceFile source(path, warn);
    if (!source.annotated())
        throw Error("%1 holds no annotations; give a GFF3, GTF or BED file", displayName(path));
    File file{displayName(path)};
    while (std::optional<Record> record = source.nextRecord()) {
        if (file.bySequence.empty())
            file.firstSequence = record->name;
        Record &held = file.bySequence[record->name];
        held.circular = held.circular || record->circular;
        std::move(record->features.begin(), record->features.end(), std::back_inserter(held.features));
    }
    files.push_back(std::move(file));
}

size_t Annotations::attachTo(Record &record) {
    if (!files.empty() && firstRecord.empty())
        firstRecord = record.name;
    const size_t before = record.features.size();
    for (File &file : files) {
        const auto found = file.bySequence.find(record.name);
        if (found == file.bySequence.end())
            continue;
        file.matched = true;
        record.features.insert(record.features.end(), found->second.features.begin(), found->second.features.end());
    }
    return record.features.size() - before;
}

std::vector<Message> Annotations::mismatches() const {
    std::vector<Message> messages;
    for (const File &file : files) {
        if (file.bySequence.empty())
            messages.emplace_back(Message("%1 holds no features", file.name));
        else if (!file.matched)
            messages.emplace_back(
                Message("no sequence name in %1 matches: it has '%2' where the sequences have '%3'; rename them in one",
                        file.name, excerpt(file.firstSequence), excerpt(firstRecord)));
    }
    return messages;
}

} // namespace seqtrawl
