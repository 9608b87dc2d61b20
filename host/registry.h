#pragma once
#include "core/backend.h"
#include "host/task.h"

namespace seqtrawl {

namespace flow {
struct ElementType;
}
namespace xmltest {
struct Tag;
}

/// The back ends, tasks, workflow elements and test tags that plugins offer. It must outlive the tasks made from it.
class Registry {
public:
    /// Elements and tags are made only when a workflow or a test needs them, so they cost nothing at start-up.
    using ElementMaker = std::vector<flow::ElementType> (*)(const Registry &);
    using TagMaker = std::vector<xmltest::Tag> (*)(const Registry &);

    /// Loads the plugins installed beside this library, then those in the folders of SEQTRAWL_PLUGIN_PATH.
    /// One that cannot be loaded is reported and skipped.
    void loadPlugins(const MessageSink &warn);

    /// Both throw if the name is taken.
    void add(std::shared_ptr<const Backend> backend);
    void add(TaskType type);
    /// Of elements or tags that share a name, the first counts.
    void add(ElementMaker maker) { elementList.push_back(maker); }
    void add(TagMaker maker) { tagList.push_back(maker); }

    [[nodiscard]] const BackendList &backends() const { return backendList; }
    [[nodiscard]] const std::vector<TaskType> &taskTypes() const { return typeList; }
    [[nodiscard]] const std::vector<ElementMaker> &elementMakers() const { return elementList; }
    [[nodiscard]] const std::vector<TagMaker> &tagMakers() const { return tagList; }
    /// Throws for an unknown name.
    [[nodiscard]] const TaskType &taskType(std::string_view name) const;

private:
    BackendList backendList;
    std::vector<TaskType> typeList;
    std::vector<ElementMaker> elementList;
    std::vector<TagMaker> tagList;
};

} // namespace seqtrawl
