#pragma once
#include "host/script/converter.h"

#include <map>

namespace seqtrawl {
class Registry;
class TaskContext;
} // namespace seqtrawl

namespace seqtrawl::script {

/// What builtins.js may call, by name. Each takes an array of arguments.
using Functions = std::map<QString, std::function<QJSValue(const QJSValue &)>>;

[[nodiscard]] Functions sequenceFunctions(Converter &converter, TaskContext &context);
[[nodiscard]] Functions fileFunctions(Converter &converter, TaskContext &context, const Registry &registry);

} // namespace seqtrawl::script
