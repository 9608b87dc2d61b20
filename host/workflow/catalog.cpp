#include "host/workflow/catalog.h"

#include "host/registry.h"
#include "host/workflow/script_element.h"
#include "host/workflow/task_element.h"

namespace seqtrawl::flow {

Catalog::Catalog(const Registry &registry) {
    const auto add = [this](ElementType type) {
        if (!find(type.name))
            all.push_back(std::make_shared<ElementType>(std::move(type)));
    };
    for (const Registry::ElementMaker &make : registry.elementMakers()) {
        for (ElementType &type : make(registry))
            add(std::move(type));
    }
    add(inlineScriptType({.type = "Script-custom"}));
    for (const TaskType &task : registry.taskTypes()) {
        if (!task.tool)
            add(taskElementType(task));
    }
}

ElementTypePtr Catalog::find(std::string_view name) const {
    for (const ElementTypePtr &type : all) {
        if (type->name == name)
            return type;
    }
    return nullptr;
}

} // namespace seqtrawl::flow
