#include "host/script/functions.h"
#include "host/scripting.h"
#include "io/text.h"

#include <QCoreApplication>

namespace seqtrawl::script {
namespace {

constexpr struct {
    const char *name;
    const char *text;
} kBuiltIns[] = {
#include "builtins.inc"
};
constexpr const char *kScriptName = "script";

/// Runs the script, and throws what it threw with the line in it that led there.
QJSValue runScript(QJSEngine &engine, const std::string &script, const std::stop_token &stop = {}) {
    QStringList stack; // Of "function:line:column:file".
    QJSValue result = engine.evaluate(QString::fromStdString(script), kScriptName, 1, &stack);
    throwIfCancelled(stop);
    if (stack.isEmpty() && result.errorType() != QJSValue::SyntaxError)
        return result;
    int line = result.property("lineNumber").toInt();
    for (const QString &frame : stack) {
        if (frame.endsWith(kScriptName) && result.errorType() != QJSValue::SyntaxError) {
            line = std::abs(frame.section(':', 1, 1).toInt());
            break;
        }
    }
    const QJSValue shown = result.errorType() == QJSValue::GenericError ? result.property("message") : result;
    throw ScriptError(std::max(line, 1), Message::verbatim(asLine(shown.toString().toStdString())));
}

} // namespace

/// The one way from a script into C++. Only builtins.js holds it.
class Bridge final : public QObject {
    Q_OBJECT

public:
    Q_INVOKABLE QJSValue call(const QString &name, const QJSValue &arguments) {
        try {
            return functions.at(name)(arguments);
        } catch (const std::exception &error) {
            qjsEngine(this)->throwError(QString::fromUtf8(error.what()));
            return {};
        }
    }

    Functions functions;
};

namespace {

class Engine final : public ScriptEngine {
public:
    explicit Engine(TaskContext &context)
        : context(context), builtIns(engine.evaluate(kBuiltIns[0].text, kBuiltIns[0].name)
                                         .call({engine.globalObject(), engine.newQObject(bridge)})),
          converter(engine, builtIns), interrupt(context.stopToken(), [this] { engine.setInterrupted(true); }) {
        bridge->functions = sequenceFunctions(converter, context);
    }

    void set(const std::string &name, const flow::Value &value) override { assign(name, converter.toScript(value)); }

    void set(const std::string &name, const std::string &text, Option::Type type) override {
        const QString value = QString::fromStdString(text);
        assign(name, type == Option::Type::Flag      ? QJSValue(text == "true")
                     : type == Option::Type::Decimal ? QJSValue(value.toDouble())
                                                     : QJSValue(value));
    }

    std::string evaluate(const std::string &script) override {
        const QJSValue result = runScript(engine, script, context.stopToken());
        return result.isArray() ? textOf(result.property("join").callWithInstance(result, {";"})) : textOf(result);
    }

    void run(const std::string &script) override { runScript(engine, script, context.stopToken()); }

    std::optional<std::vector<flow::Value>> get(const std::string &name, flow::SlotType type) override {
        const QJSValue value = engine.globalObject().property(QString::fromStdString(name));
        std::vector<flow::Value> values;
        if (value.isNull())
            return {};
        if (value.isUndefined())
            return values;
        if (type == flow::SlotType::Sequence) {
            for (const QJSValue &item : itemsOf(value))
                values.emplace_back(Converter::toRecord(item));
            return values.empty() ? std::nullopt : std::optional(values);
        }
        if (type == flow::SlotType::Annotations)
            return {{Converter::toTable(value)}};
        if (type == flow::SlotType::Alignment)
            return {{Converter::toAlignments(value)}};
        return {{textOf(value)}};
    }

    void allowFiles(const Registry &registry, const std::vector<std::string> &arguments) override {
        bridge->functions.merge(fileFunctions(converter, context, registry));
        QJSValue words = engine.newArray();
        for (quint32 i = 0; i < arguments.size(); ++i)
            words.setProperty(i, QString::fromStdString(arguments[i]));
        builtIns.property("allowFiles").call({words});
    }

private:
    void assign(const std::string &name, const QJSValue &value) {
        engine.globalObject().setProperty(QString::fromStdString(name), value);
    }

    TaskContext &context;
    QJSEngine engine;
    Bridge *bridge = new Bridge; ///< The engine owns it.
    QJSValue builtIns;
    Converter converter;
    std::stop_callback<std::function<void()>> interrupt;
};

void checkSyntax(const std::string &script) {
    // The whole text is parsed before its first statement runs, and that one ends the run.
    QJSEngine engine;
    const QJSValue result = engine.evaluate("throw 0;" + QString::fromStdString(script), kScriptName);
    if (result.isError())
        throw ScriptError(std::max(result.property("lineNumber").toInt(), 1), Message::verbatim(textOf(result)));
}

} // namespace
} // namespace seqtrawl::script

extern "C" const seqtrawl::ScriptLibrary *seqtrawlScriptLibrary() {
    using namespace seqtrawl;
    if (!QCoreApplication::instance()) {
        static int count = 0;
        new QCoreApplication(count, nullptr); // It lasts as long as the process.
    }
    static const ScriptLibrary library{
        [](TaskContext &context) -> std::unique_ptr<ScriptEngine> { return std::make_unique<script::Engine>(context); },
        script::checkSyntax};
    return &library;
}

#include "engine.moc"
