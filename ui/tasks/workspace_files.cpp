#include "io/duplicate_names.h"
#include "io/sequence_file.h"
#include "ui/tasks/read_loader.h"
#include "ui/tasks/workspace.h"
#include "ui/text.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace seqtrawl::ui {
namespace {

/// Unlike nextWholeRecord(), it reports progress and can be cancelled within a chromosome.
void readLetters(SequenceFile &file, Record &record, std::span<char> buffer, TaskContext &context) {
    for (size_t count = buffer.size(); count == buffer.size();) {
        throwIfCancelled(context.stopToken());
        count = file.read(buffer);
        record.residues.append(buffer.data(), count);
        context.setProgress(file.progress());
    }
    record.length = std::ssize(record.residues);
}

std::vector<SequencePtr> readSequences(const QString &path, TaskContext &context) {
    const std::string name = nativePath(path);
    SequenceFile file(name, warningsTo(context));
    DuplicateNames names(warningsTo(context));
    std::vector<char> buffer(kMiB);
    std::vector<SequencePtr> sequences;
    while (std::optional<Record> record = file.nextRecord()) {
        readLetters(file, *record, buffer, context);
        if (record->length > 0)
            names.add(record->name, name);
        sequences.push_back(std::make_shared<Sequence>(std::move(*record)));
    }
    names.finish();
    return sequences;
}

} // namespace

void Workspace::open(const QStringList &paths) {
    // What lies on sequences waits for them, in whatever order the files were picked.
    static const QRegularExpression dependent(R"(\.(paf|sam|bam|gff3?|gtf|bed)(\.gz)?$)",
                                              QRegularExpression::CaseInsensitiveOption);
    QStringList ordered = paths;
    std::stable_partition(ordered.begin(), ordered.end(),
                          [](const QString &path) { return !path.contains(dependent); });
    for (const QString &path : ordered)
        waiting.push_back(QFileInfo(path).absoluteFilePath());
    if (!opening)
        openNext();
}

void Workspace::openNext() {
    opening = !waiting.empty();
    if (!opening)
        return;
    const auto document = std::make_shared<Document>(Document{waiting.front()});
    waiting.pop_front();
    for (const DocumentPtr &other : project.documents()) {
        if (other->path == document->path) {
            navigator.showWhole(other->sequences.front());
            return openNext();
        }
    }
    // Of records that share a name, those of the file on show get the reads.
    std::vector<SequencePtr> targets = project.sequences();
    if (const DocumentPtr current = project.documentOf(navigator.sequence()))
        std::rotate(targets.begin(), std::find(targets.begin(), targets.end(), current->sequences.front()),
                    targets.end());
    const auto loaded = std::make_shared<ReadSetPtr>();
    const auto read = [document, loaded, targets = std::move(targets)](TaskContext &context) {
        *loaded = ReadLoader::load(document->path, targets, context);
        if (!*loaded)
            document->sequences = readSequences(document->path, context);
    };
    tasks.start(tr("Open %1").arg(document->name()), read, [this, document, loaded](Job &job) {
        const std::vector<SequencePtr> &sequences = document->sequences;
        const auto hasLetters = [](const SequencePtr &sequence) { return sequence->record->length > 0; };
        const auto first =
            job.succeeded() ? std::find_if(sequences.begin(), sequences.end(), hasLetters) : sequences.end();
        if (const ReadSetPtr reads = std::exchange(*loaded, {}); reads && job.succeeded()) {
            for (const ReadSetPtr &older : std::vector(project.readSets()))
                if (older->source.path == document->path)
                    project.remove(older);
            showReads(reads, job);
        } else if (first != sequences.end()) {
            job.outcome = tr("%Ln record(s)", nullptr, int(sequences.size()));
            project.add(document);
            navigator.showWhole(*first);
        } else if (job.succeeded()) {
            attach(document->name(), sequences, job);
        }
        if (job.succeeded())
            emit opened(document->path);
        openNext();
    });
}

void Workspace::attach(const QString &name, const std::vector<SequencePtr> &carriers, Job &job) {
    std::multimap<std::string, FeatureSetPtr> byName;
    for (const SequencePtr &carrier : carriers)
        if (!carrier->annotations->features().empty())
            byName.emplace(carrier->record->name, carrier->annotations);
    std::vector<Addition> additions;
    for (const SequencePtr &sequence : project.sequences())
        if (byName.contains(sequence->record->name))
            additions.push_back({sequence, sequence->annotations});
    if (byName.empty())
        job.warnings << tr("%1 holds no sequence and no annotations.").arg(name);
    else if (!navigator.sequence())
        job.warnings << tr("%1 holds only annotations. Open their sequence first, then this file again.").arg(name);
    else if (additions.empty())
        job.warnings << tr("No sequence name in %1 matches: it has “%2” where the open record is “%3”.")
                            .arg(name, qstring(byName.begin()->first), qstring(navigator.sequence()->record->name));
    if (additions.empty())
        return;
    addFeatures(tr("Add annotations from %1").arg(name), std::move(additions), true,
                [byName](size_t, const Record &record, std::vector<Feature> &features) {
                    for (auto [found, end] = byName.equal_range(record.name); found != end; ++found)
                        features.insert(features.end(), found->second->features().begin(),
                                        found->second->features().end());
                });
}

} // namespace seqtrawl::ui
