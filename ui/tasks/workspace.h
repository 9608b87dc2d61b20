#pragma once
#include "host/registry.h"
#include "ui/model/navigator.h"
#include "ui/tasks/task_list.h"

#include <deque>

namespace seqtrawl::ui {

struct SequenceGroup;

/// The state of one window, and the tasks that bring files and results into it. It knows no widget.
class Workspace : public QObject {
    Q_OBJECT
public:
    explicit Workspace(const Registry &registry);

    /// Opens the files in turn. Annotations and placed reads go onto the open records that they name.
    void open(const QStringList &paths);
    /// Throws Error for settings in conflict.
    SearchPtr search(SearchRequest request);
    /// The same search for each pattern's few best matches, however poor.
    SearchPtr searchBelowThreshold(const Search &search);
    /// Turns hits into annotations, as one step that can be undone.
    void annotate(const SearchPtr &search, const std::vector<HitRef> &hits);

    /// Runs "map" or "assign". The references of `input` are the records of `targets`.
    JobPtr placeReads(const TaskType &type, TaskInput input, const QString &name,
                      const std::vector<SequencePtr> &targets);
    JobPtr buildConsensus(const SequenceGroup &group, size_t most, const Settings &settings);

    const Registry &registry;
    Project project;
    Navigator navigator{project};
    TaskList tasks;

signals:
    void opened(const QString &path);

private:
    struct Addition {
        SequencePtr sequence;
        FeatureSetPtr before;
    };
    /// Appends to the features of the addition with this index, on another thread.
    using Adder = std::function<void(size_t, const Record &, std::vector<Feature> &)>;

    void addFeatures(const QString &title, std::vector<Addition> additions, bool fromFile, const Adder &add);
    void openNext();
    void attach(const QString &name, const std::vector<SequencePtr> &carriers, Job &job);
    void showReads(const ReadSetPtr &reads, Job &job);
    void deliver(const SearchPtr &search);

    std::deque<QString> waiting;
    bool opening = false;
    std::map<const Search *, JobPtr> searchJobs;
};

/// The input of the search task, or of its preview.
[[nodiscard]] TaskInput taskInputOf(const SearchRequest &request);

} // namespace seqtrawl::ui
