#pragma once
#include "core/backend.h"
#include "host/task.h"

namespace seqtrawl {

/// The back ends and kinds of task that plugins offer. It must outlive the tasks made from it.
class Registry {
public:
    /// Loads the plugins installed beside this library, then those in the folders of SEQTRAWL_PLUGIN_PATH.
    /// One that cannot be loaded is reported and skipped.
    void loadPlugins(const MessageSink &warn);

    /// Both throw if the name is taken.
    void add(std::shared_ptr<const Backend> backend);
    void add(TaskType type);

    [[nodiscard]] const BackendList &backends() const { return backendList; }
    [[nodiscard]] const std::vector<TaskType> &taskTypes() const { return typeList; }
    /// Throws for an unknown name.
    [[nodiscard]] const TaskType &taskType(std::string_view name) const;

private:
    BackendList backendList;
    std::vector<TaskType> typeList;
};

} // namespace seqtrawl
