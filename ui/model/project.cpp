#include "ui/model/project.h"

#include <algorithm>
#include <set>

namespace seqtrawl::ui {
namespace {

/// Swaps annotations in and out. It lets go of a sequence whose file is closed.
class SwapCommand final : public QUndoCommand {
public:
    SwapCommand(Project &project, const QString &title, std::vector<Project::Edit> edits)
        : QUndoCommand(title), project(project) {
        for (Project::Edit &edit : edits)
            swaps.emplace_back(edit.sequence, std::move(edit.annotations));
    }

    void redo() override {
        for (auto &[weak, annotations] : swaps)
            if (const SequencePtr sequence = weak.lock())
                std::swap(sequence->annotations, annotations);
        emit project.annotationsChanged();
        emit project.tracksChanged();
    }
    void undo() override { redo(); }

private:
    Project &project;
    std::vector<std::pair<std::weak_ptr<Sequence>, FeatureSetPtr>> swaps;
};

} // namespace

DocumentPtr Project::documentOf(const SequencePtr &sequence) const {
    for (const DocumentPtr &document : documentList)
        if (std::find(document->sequences.begin(), document->sequences.end(), sequence) != document->sequences.end())
            return document;
    return {};
}

std::vector<SequencePtr> Project::sequences() const {
    std::vector<SequencePtr> all;
    for (const DocumentPtr &document : documentList)
        all.insert(all.end(), document->sequences.begin(), document->sequences.end());
    return all;
}

void Project::add(const DocumentPtr &document) {
    documentList.push_back(document);
    emit documentsChanged();
}

void Project::remove(const DocumentPtr &document) {
    const std::set<SequencePtr> closing(document->sequences.begin(), document->sequences.end());
    const auto closes = [&](const SequencePtr &sequence) { return closing.contains(sequence); };
    for (const SearchPtr &search : std::vector(searchList))
        if (std::ranges::any_of(search->request.targets, closes))
            remove(search);
    for (const ReadSetPtr &reads : std::vector(readSetList))
        if (std::ranges::any_of(reads->targets, closes))
            remove(reads);
    std::erase(documentList, document);
    if (documentList.empty())
        history.clear();
    emit documentsChanged();
}

void Project::markSaved(const DocumentPtr &document, const QString &path, const std::vector<Snapshot> &snapshots) {
    document->path = path;
    document->savedHere = true;
    for (size_t i = 0; i < snapshots.size(); ++i)
        document->sequences[i]->saved = snapshots[i].annotations;
    emit documentsChanged();
}

SearchPtr Project::add(SearchRequest request) {
    // A worker may be the last to hold it.
    SearchPtr search(new Search(std::move(request), ++searchesMade), [](Search *unused) { unused->deleteLater(); });
    connect(search.get(), &Search::grew, this, &Project::tracksChanged);
    connect(search.get(), &Search::finished, this, &Project::searchFinished);
    searchList.push_back(search);
    emit searchesChanged();
    emit tracksChanged();
    return search;
}

void Project::remove(const SearchPtr &search) {
    std::erase(searchList, SearchPtr(search));
    emit searchesChanged();
    emit tracksChanged();
}

std::vector<ReadSetPtr> Project::shownReadsOn(const Sequence &sequence) const {
    std::vector<ReadSetPtr> sets(readSetList.rbegin(), readSetList.rend());
    std::erase_if(sets, [&](const ReadSetPtr &reads) { return !reads->shown || !reads->pileOn(sequence); });
    return sets;
}

void Project::add(const ReadSetPtr &reads) {
    std::set<const Sequence *> open = {nullptr};
    for (const SequencePtr &sequence : sequences())
        open.insert(sequence.get());
    if (!std::ranges::all_of(reads->targets, [&](const SequencePtr &target) { return open.contains(target.get()); }))
        return;
    readSetList.push_back(reads);
    emit readSetsChanged();
    emit tracksChanged();
}

void Project::remove(const ReadSetPtr &reads) {
    std::erase(readSetList, ReadSetPtr(reads));
    emit readSetsChanged();
    emit tracksChanged();
}

void Project::add(const ConsensusPtr &consensus) {
    consensusList.push_back(consensus);
    emit consensusesChanged();
}

void Project::remove(const ConsensusPtr &consensus) {
    std::erase(consensusList, ConsensusPtr(consensus));
    emit consensusesChanged();
}

bool Project::isShown(const FeatureSet::Group &group) const {
    const auto choice = groupChoices.find(group.name);
    return choice == groupChoices.end() ? !group.describesRecord : choice->second;
}

void Project::setShown(const std::string &group, bool shown) {
    groupChoices[group] = shown;
    emit tracksChanged();
}

void Project::setShown(Search &search, bool shown) {
    search.shown = shown;
    emit tracksChanged();
}

void Project::setShown(ReadSet &reads, bool shown) {
    reads.shown = shown;
    emit tracksChanged();
}

void Project::edit(const QString &title, std::vector<Edit> edits) {
    history.push(new SwapCommand(*this, title, std::move(edits)));
}

void Project::edit(const QString &title, const SequencePtr &sequence,
                   const std::function<void(std::vector<Feature> &)> &change) {
    std::vector<Feature> features = sequence->annotations->features();
    change(features);
    edit(title, {{sequence, std::make_shared<const FeatureSet>(std::move(features), *sequence->record)}});
}

} // namespace seqtrawl::ui
