#include "io/annotations.h"

#include "io/paths.h"
#include "io/read/detect.h"
#include "io/read/feature_lines.h"
#include "io/sequence_file.h"
#include "io/text.h"

namespace seqtrawl {
namespace {

Message namesDiffer(const std::string &file, const std::string &annotated, const std::string &record) {
    return Message(
        "the sequence names in %1 do not match: it has '%2' where the sequences have '%3'; rename them in one", file,
        excerpt(annotated), excerpt(record));
}

} // namespace

void Annotations::load(const std::string &path, const MessageSink &warn) {
    std::unique_ptr<OpenedInput> input = openInput(path, warn);
    File file{displayName(path)};
    if (const bool bed = input->format == InputFormat::Bed; bed || input->format == InputFormat::Gff) {
        FeatureLines lines(input->in, bed ? FeatureLines::Dialect::Bed : FeatureLines::Dialect::Gff);
        file.firstSequence = lines.names().empty() ? "" : lines.names().front();
        file.find = [lines = std::move(lines)](const std::string &name) { return lines.recordOf(name); };
    } else {
        if (!readerFor(*input)->annotated())
            throw Error("%1 is not GFF3, GTF or BED; check its first lines", file.name);
        SequenceFile source(std::move(input));
        std::unordered_map<std::string, Record> records;
        while (std::optional<Record> record = source.nextRecord()) {
            file.firstSequence = records.empty() ? record->name : file.firstSequence;
            records.emplace(asWord(record->name), std::move(*record));
        }
        file.find = [records = std::move(records)](const std::string &name) {
            return records.contains(name) ? std::optional(records.at(name)) : std::nullopt;
        };
    }
    files.push_back(std::move(file));
}

void Annotations::attachTo(Record &record, const MessageSink &warn) {
    for (File &file : files) {
        const std::string &name = record.name;
        if (firstRecord.empty())
            firstRecord = name;
        std::optional<Record> found = file.find(name);
        if (found || (found = file.find(asWord(name)))) { // As our own BED and GFF3 spell it.
            file.settled = true;
            std::move(found->features.begin(), found->features.end(), std::back_inserter(record.features));
        }
        if (file.settled || !warn)
            continue;
        for (const std::string &other :
             {name.starts_with("chr") ? name.substr(3) : "chr" + name, name.substr(0, name.rfind('.')), name + ".1"}) {
            if (!file.settled && (file.settled = file.find(other).has_value()))
                warn(namesDiffer(file.name, other, name));
        }
    }
}

std::vector<Message> Annotations::mismatches() const {
    std::vector<Message> messages;
    for (const File &file : files) {
        if (file.firstSequence.empty())
            messages.emplace_back(Message("%1 holds no features", file.name));
        else if (!file.settled)
            messages.push_back(namesDiffer(file.name, file.firstSequence, firstRecord));
    }
    return messages;
}

} // namespace seqtrawl
