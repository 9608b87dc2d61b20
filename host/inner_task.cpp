#include "host/inner_task.h"

#include "host/task_manager.h"

namespace seqtrawl {

void runInner(std::unique_ptr<Task> task, TaskContext &outer, const std::function<void(Result)> &onResult,
              bool withProgress) {
    TaskManager manager;
    const auto handle =
        manager.start(std::move(task),
                      {.onResult = onResult, .onWarning = [&outer](const Message &message) { outer.warn(message); }});
    const std::stop_callback forward(outer.stopToken(), [&handle] { handle->cancel(); });
    while (!handle->wait(100)) {
        if (withProgress)
            outer.setProgress(handle->progress());
    }
    throwIfCancelled(outer.stopToken());
    if (const std::optional<Error> error = handle->error())
        throw Error(*error);
}

void publishLine(TaskContext &context, std::string line) {
    context.publish(Table{.columns = {std::move(line)}});
}

std::string lineOf(const Result &result) {
    return std::get<Table>(result).columns.at(0);
}

} // namespace seqtrawl
