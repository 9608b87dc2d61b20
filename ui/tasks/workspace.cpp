#include "ui/tasks/workspace.h"

#include "ui/tasks/exports.h"
#include "ui/tasks/group_consensus.h"
#include "ui/text.h"

namespace seqtrawl::ui {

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

void Workspace::annotate(const SearchPtr &search, const std::vector<HitRef> &hits) {
    if (hits.empty())
        return;
    std::map<int32_t, std::vector<HitRef>> byTarget;
    for (const HitRef &ref : hits)
        byTarget[ref.target].push_back(ref);
    std::vector<Addition> additions;
    std::vector<std::vector<HitRef>> hitsOfAddition;
    for (auto &[target, found] : byTarget) {
        const SequencePtr &sequence = search->request.targets[target];
        additions.push_back({sequence, sequence->annotations});
        hitsOfAddition.push_back(std::move(found));
    }
    addFeatures(tr("Annotate %Ln hit(s)", nullptr, int(hits.size())), std::move(additions), false,
                [search, hitsOfAddition](size_t index, const Record &, std::vector<Feature> &features) {
                    for (const HitRef &ref : hitsOfAddition[index])
                        features.push_back(search->annotationOf(ref));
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
    searchJobs[search.get()]->wording = search->request.wording;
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

JobPtr Workspace::placeReads(const TaskType &type, TaskInput input, const QString &name,
                             const std::vector<SequencePtr> &targets) {
    const auto made = std::make_shared<ReadSetPtr>();
    const auto index = [=, kind = type.resultKind](std::vector<Result> results, TaskContext &context) {
        std::vector<MappingBatch> batches;
        batches.reserve(results.size());
        for (Result &result : results)
            batches.push_back(std::get<MappingBatch>(std::move(result)));
        std::vector<SequencePtr> matched = matchTargets(batches.at(0).info->targets, targets);
        *made = ReadSet::make({name, kind}, std::move(batches), std::move(matched), context.stopToken());
    };
    const QString title = type.resultKind == ResultKind::Mappings ? tr("Map %1") : tr("Assign %1");
    return tasks.gather(title.arg(name), type.create(std::move(input)), index, [this, made](Job &job) {
        if (const ReadSetPtr reads = std::exchange(*made, {}); reads && job.succeeded())
            showReads(reads, job);
    });
}

void Workspace::showReads(const ReadSetPtr &reads, Job &job) {
    job.outcome = reads->tally();
    project.add(reads);
    const bool placed = !reads->places().empty() && reads->places().front().mapping;
    if (placed && std::ranges::count(project.readSets(), reads) > 0 && !reads->pileOn(*navigator.sequence()))
        navigator.showWhole(reads->targets[reads->places().front().target]);
}

JobPtr Workspace::buildConsensus(const SequenceGroup &group, size_t most, const Settings &settings) {
    const auto made = std::make_shared<Consensus>();
    const auto build = [=, &type = registry.taskType("consensus")](TaskContext &context) {
        *made = consensusOf(group, most, type, settings, context);
    };
    return tasks.start(tr("Build %1").arg(qstring(group.name)), build, [this, made](Job &job) {
        if (!job.succeeded())
            return;
        job.outcome = Text::length(std::ssize(made->record.residues), made->record.alphabet);
        project.add(made);
    });
}

} // namespace seqtrawl::ui
