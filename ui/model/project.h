#pragma once
#include "ui/model/read_set.h"
#include "ui/model/search.h"

#include <QUndoStack>

#include <map>

namespace seqtrawl::ui {

using ConsensusPtr = std::shared_ptr<const Consensus>;

/// The open files, the searches and reads on them, the consensuses built, and the history of edits.
class Project : public QObject {
    Q_OBJECT
public:
    struct Edit {
        SequencePtr sequence;
        FeatureSetPtr annotations;
    };

    [[nodiscard]] const std::vector<DocumentPtr> &documents() const { return documentList; }
    /// Null once its file has been closed.
    [[nodiscard]] DocumentPtr documentOf(const SequencePtr &sequence) const;
    [[nodiscard]] std::vector<SequencePtr> sequences() const;
    void add(const DocumentPtr &document);
    /// Also drops the searches that looked in it, and the reads placed on it.
    void remove(const DocumentPtr &document);
    /// Notes that `path` now holds these snapshots of the document's sequences.
    void markSaved(const DocumentPtr &document, const QString &path, const std::vector<Snapshot> &snapshots);

    [[nodiscard]] const std::vector<SearchPtr> &searches() const { return searchList; }
    SearchPtr add(SearchRequest request);
    void remove(const SearchPtr &search);

    [[nodiscard]] const std::vector<ReadSetPtr> &readSets() const { return readSetList; }
    /// The newest first.
    [[nodiscard]] std::vector<ReadSetPtr> shownReadsOn(const Sequence &sequence) const;
    /// Not if a file that they lie on was closed while they were made.
    void add(const ReadSetPtr &reads);
    void remove(const ReadSetPtr &reads);

    [[nodiscard]] const std::vector<ConsensusPtr> &consensuses() const { return consensusList; }
    void add(const ConsensusPtr &consensus);
    void remove(const ConsensusPtr &consensus);

    /// Groups such as `source` start hidden, since they would only fill a row.
    [[nodiscard]] bool isShown(const FeatureSet::Group &group) const;
    void setShown(const std::string &group, bool shown);
    void setShown(Search &search, bool shown);
    void setShown(ReadSet &reads, bool shown);

    /// Replaces the annotations of some sequences, as one step that can be undone.
    void edit(const QString &title, std::vector<Edit> edits);
    /// The same for one sequence, whose features `change` is given a copy of.
    void edit(const QString &title, const SequencePtr &sequence,
              const std::function<void(std::vector<Feature> &)> &change);
    [[nodiscard]] QUndoStack &undoStack() { return history; }

signals:
    void documentsChanged();
    void annotationsChanged();
    void searchesChanged();
    void searchFinished();
    void readSetsChanged();
    void consensusesChanged();
    /// Something that the views draw has changed.
    void tracksChanged();

private:
    std::vector<DocumentPtr> documentList;
    std::vector<SearchPtr> searchList;
    int searchesMade = 0;
    std::vector<ReadSetPtr> readSetList;
    std::vector<ConsensusPtr> consensusList;
    std::map<std::string, bool> groupChoices;
    QUndoStack history;
};

} // namespace seqtrawl::ui
