#include "ui/tasks/read_loader.h"

#include "io/mapping_file.h"
#include "io/text.h"
#include "ui/text.h"

#include <QFileInfo>

namespace seqtrawl::ui {

ReadSetPtr ReadLoader::load(const QString &path, const std::vector<SequencePtr> &open, TaskContext &context) {
    // A pipe cannot be read a second time, as sequences.
    const auto file = QFileInfo(path).isFile() ? MappingFile::open(nativePath(path), [](const Message &) {}) : nullptr;
    if (!file)
        return {};
    const QString name = QFileInfo(path).fileName();
    std::vector<MappingBatch> batches;
    std::vector<SequencePtr> targets;
    RecordPtr lacking; // The first target with reads that is not open.
    int64_t kept = 0, dropped = 0;
    while (std::optional<MappingBatch> batch = file->next()) {
        throwIfCancelled(context.stopToken());
        context.setProgress(file->progress());
        if (batch->info->targets.size() > targets.size())
            targets = matchTargets(batch->info->targets, open);
        // One chromosome's reads may fit in memory where the genome's do not.
        std::erase_if(batch->reads, [&](const MappedRead &placed) {
            if (placed.mappings.empty())
                return false;
            const bool here = std::ranges::any_of(
                placed.mappings, [&](const Mapping &mapping) { return bool(targets[mapping.target]); });
            ++(here ? kept : dropped);
            if (!here && !lacking)
                lacking = batch->info->targets[placed.mappings.front().target];
            return !here;
        });
        batch->reads.shrink_to_fit();
        batches.push_back(std::move(*batch));
        if (lacking &&
            (open.empty() || (file->listsTargets() && std::ranges::count(targets, nullptr) == std::ssize(targets))))
            break;
    }
    if (kept + dropped == 0 && file->holdsLetters())
        return {};
    const auto worded = [](const QString &words) { return Message::verbatim(words.toStdString()); };
    if (open.empty())
        throw Error(worded(tr("%1 holds mapped reads. Open their reference first, then this file again.").arg(name)));
    if (lacking && kept == 0)
        throw Error(worded(tr("No read of %1 lies on an open record: %2").arg(name, mismatch(*lacking, open))));
    if (lacking)
        context.warn(worded(
            tr("%Ln read(s) on other records are left out: %1", nullptr, int(dropped)).arg(mismatch(*lacking, open))));
    return ReadSet::make({name, {}, path}, std::move(batches), std::move(targets), context.stopToken());
}

QString ReadLoader::mismatch(const Record &target, const std::vector<SequencePtr> &open) {
    const QString name = qstring(excerpt(target.name));
    for (const SequencePtr &sequence : open)
        if (const Record &record = *sequence->record; asWord(record.name) == target.name)
            return tr("its “%1” has %2, but the open one has %3.")
                .arg(name, Text::length(target.length, Alphabet::Dna), Text::length(record.length, record.alphabet));
    return tr("it has “%1” where the open record is “%2”.").arg(name, qstring(open.front()->record->name));
}

} // namespace seqtrawl::ui
