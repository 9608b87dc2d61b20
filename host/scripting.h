#pragma once
#include "host/task.h"
#include "host/workflow/values.h"

namespace seqtrawl {

class Registry;

struct ScriptError : Error {
    ScriptError(int line, Message message) : Error(std::move(message)), line(line) {}

    int line; ///< Within the script, counted from 1.
};

/// JavaScript with the built-in functions of docs/scripting.md. It reaches no file, process or network unless
/// allowFiles() is called. It stops when its task is cancelled, and is used only on the thread that made it.
class ScriptEngine {
public:
    virtual ~ScriptEngine() = default;

    /// Sets a global variable. An empty value is `undefined`.
    virtual void set(const std::string &name, const flow::Value &value) = 0;
    /// The same for an option's value, as a number, a boolean or a string.
    virtual void set(const std::string &name, const std::string &text, Option::Type type) = 0;
    virtual void run(const std::string &script) = 0;
    /// Runs it, and gives its last expression as text, which is empty for `null` and `undefined`.
    virtual std::string evaluate(const std::string &script) = 0;
    /// A global variable: nothing for `null`, no value for `undefined`, and several for an array of sequences.
    [[nodiscard]] virtual std::optional<std::vector<flow::Value>> get(const std::string &name, flow::SlotType type) = 0;
    /// Adds the object `seqtrawl`, which reads, searches and writes files.
    virtual void allowFiles(const Registry &registry, const std::vector<std::string> &arguments) = 0;
};

/// What host/script/ offers. That library links Qt Qml, which is slow to load, so it is loaded on first use.
struct ScriptLibrary {
    std::unique_ptr<ScriptEngine> (*makeEngine)(TaskContext &context);
    void (*checkSyntax)(const std::string &script);
};

/// The first call of either must be on the main thread, since Qt Qml needs an application object.
/// The check runs nothing, and throws a ScriptError.
void checkScriptSyntax(const std::string &script);
[[nodiscard]] std::unique_ptr<ScriptEngine> makeScriptEngine(TaskContext &context);

} // namespace seqtrawl
