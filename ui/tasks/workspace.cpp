#include "ui/tasks/workspace.h"

#include "io/duplicate_names.h"
#include "io/sequence_file.h"
#include "ui/tasks/exports.h"
#include "ui/text.h"

#include <QFileInfo>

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
    const std::string name = QFile::encodeName(path).toStdString();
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

TaskInput taskInputOf(const SearchRequest &request) {
    std::vector<RecordPtr> records;
    records.reserve(request.targets.size());
    for (const SequencePtr &target : request.targets)
        records.push_back(target->record);
    return {request.settings, sourceOf(std::move(records)), request.patterns};
}

Workspace::Workspace(const Registry &registry) : registry(registry) {
    connect(&project, &Project::searchesChanged, this, [this] {
        for (const auto &[search, job] : searchJobs)
            if (std::none_of(project.searches().begin(), project.searches().end(),
                             [wanted = search](const SearchPtr &kept) { return kept.get() == wanted; }))
                job->handle->cancel();
    });
}

void Workspace::open(const QStringList &paths) {
    for (const QString &path : paths)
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
    const auto read = [document](TaskContext &context) {
        document->sequences = readSequences(document->path, context);
    };
    tasks.start(tr("Open %1").arg(document->name()), read, [this, document](Job &job) {
        const std::vector<SequencePtr> &sequences = document->sequences;
        const auto hasLetters = [](const SequencePtr &sequence) { return sequence->record->length > 0; };
        const auto first =
            job.succeeded() ? std::find_if(sequences.begin(), sequences.end(), hasLetters) : sequences.end();
        if (first != sequences.end()) {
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

void Workspace::annotate(const SearchPtr &search, const std::vector<HitRef> &hits) {
    if (hits.empty())
        return;
    std::map<int32_t, std::vector<const Hit *>> byTarget;
    for (const HitRef &ref : hits)
        byTarget[ref.target].push_back(ref.hit);
    std::vector<Addition> additions;
    std::vector<std::vector<const Hit *>> hitsOfAddition;
    for (auto &[target, found] : byTarget) {
        const SequencePtr &sequence = search->request.targets[target];
        additions.push_back({sequence, sequence->annotations});
        hitsOfAddition.push_back(std::move(found));
    }
    addFeatures(tr("Annotate %Ln hit(s)", nullptr, int(hits.size())), std::move(additions), false,
                [search, hitsOfAddition](size_t index, const Record &record, std::vector<Feature> &features) {
                    for (const Hit *hit : hitsOfAddition[index])
                        features.push_back(
                            annotationOf(*hit, search->patternOf(*hit), record.length, search->request.annotation));
                });
}

void Workspace::addFeatures(const QString &title, std::vector<Addition> additions, bool fromFile, const Adder &add) {
    const auto edits = std::make_shared<std::vector<Project::Edit>>();
    const auto build = [=](TaskContext &context) {
        for (const auto &[sequence, before] : additions) {
            throwIfCancelled(context.stopToken());
            std::vector<Feature> features = before->features();
            add(edits->size(), *sequence->record, features);
            edits->push_back({sequence, std::make_shared<const FeatureSet>(std::move(features), *sequence->record)});
        }
    };
    tasks.start(title, build, [=, this, additions = std::move(additions)](Job &job) mutable {
        if (!job.succeeded())
            return;
        // An edit that came in between must not be lost, so the work is then done again on top of it.
        bool stale = false;
        for (auto &[sequence, before] : additions)
            stale = std::exchange(before, sequence->annotations) != sequence->annotations || stale;
        if (stale)
            return addFeatures(title, additions, fromFile, add);
        // Features that a file of their own holds are no unsaved work.
        for (const auto &[sequence, annotations] : *edits)
            if (fromFile && sequence->saved == sequence->annotations)
                sequence->saved = annotations;
        project.edit(title, std::move(*edits));
    });
}

SearchPtr Workspace::search(SearchRequest request) {
    std::unique_ptr<Task> task = registry.taskType("search").create(taskInputOf(request));
    SearchPtr search = project.add(std::move(request));
    const auto take = [search](Result result) {
        if (auto *batch = std::get_if<HitBatch>(&result))
            search->append(std::move(*batch));
    };
    searchJobs[search.get()] =
        tasks.start(tr("Find %1").arg(search->name()), std::move(task), take, [=, this](Job &job) {
            searchJobs.erase(search.get());
            if (!job.succeeded())
                return search->finish(job.handle->error() ? Search::State::Failed : Search::State::Cancelled,
                                      job.outcome);
            job.outcome = tr("%Ln hit(s)", nullptr, int(search->hits().size()));
            search->finish(Search::State::Succeeded);
            deliver(search);
        });
    return search;
}

SearchPtr Workspace::searchBelowThreshold(const Search &search) {
    SearchRequest request = search.request;
    request.destination = SearchRequest::Destination::Track;
    for (const char *name : {"min-percent", "min-score", "max-mismatches", "max-edits"})
        if (request.settings.has(name))
            request.settings.unset(name);
    request.settings.set("top", "5");
    return this->search(std::move(request));
}

void Workspace::deliver(const SearchPtr &search) {
    const SearchRequest &request = search->request;
    if (search->hits().empty() || request.destination == SearchRequest::Destination::Track)
        return;
    if (request.destination == SearchRequest::Destination::AlignmentFiles)
        Exports::alignmentFiles(tasks, search, search->hits(), request.alignmentFiles);
    else if (request.annotationFile.isEmpty())
        annotate(search, search->hits());
    else
        Exports::annotations(tasks, search, request.annotationFile);
}

} // namespace seqtrawl::ui
