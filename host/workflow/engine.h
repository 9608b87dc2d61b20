#pragma once
#include "host/workflow/graph.h"

#include <atomic>
#include <mutex>

namespace seqtrawl::flow {

/// What a run has done so far. Any thread may ask.
class RunMonitor {
public:
    explicit RunMonitor(const Workflow &workflow) : counts(workflow.links.size()) {}

    /// The messages sent over the link with this index.
    [[nodiscard]] int64_t count(size_t link) const { return counts[link]; }
    [[nodiscard]] std::vector<std::string> outputs() const {
        const std::lock_guard lock(mutex);
        return files;
    }

    void addMessages(size_t link, int64_t messages) { counts[link] += messages; }
    void addOutput(const std::string &path) {
        const std::lock_guard lock(mutex);
        files.push_back(path);
    }

private:
    std::vector<std::atomic<int64_t>> counts;
    mutable std::mutex mutex;
    std::vector<std::string> files;
};

/// A task that runs each element as a subtask, and publishes what scripts log as lines. Throws unless the graph is
/// valid.
[[nodiscard]] std::unique_ptr<Task> makeWorkflowTask(Graph graph, std::shared_ptr<RunMonitor> monitor = nullptr);

} // namespace seqtrawl::flow
