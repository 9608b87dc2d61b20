#pragma once
#include "host/workflow/values.h"

#include <QJSEngine>

namespace seqtrawl::script {

/// Turns our values into plain JavaScript objects and back. What does not fit is thrown as an Error.
class Converter {
public:
    /// `builtIns` is what builtins.js returns.
    Converter(QJSEngine &engine, const QJSValue &builtIns);

    [[nodiscard]] QJSValue toScript(const flow::Value &value);
    [[nodiscard]] QJSValue sequence(const Record &record);
    [[nodiscard]] QJSValue annotations(const std::vector<flow::Annotation> &items);
    [[nodiscard]] QJSValue array() { return engine.newArray(); }

    [[nodiscard]] static RecordPtr toRecord(const QJSValue &object);
    [[nodiscard]] static flow::AnnotationTable toTable(const QJSValue &array);
    [[nodiscard]] static flow::Alignments toAlignments(const QJSValue &array);

private:
    QJSValue annotation(const flow::Annotation &item);
    QJSValue alignment(const MultipleAlignment &stack);
    template <class Items, class Convert>
    QJSValue arrayOf(const Items &items, const Convert &convert);

    QJSEngine &engine;
    QJSValue sequencePrototype;
    QJSValue withSource;
};

[[nodiscard]] std::string textOf(const QJSValue &value);
/// The items of an array, or else the value itself.
[[nodiscard]] std::vector<QJSValue> itemsOf(const QJSValue &value);

} // namespace seqtrawl::script
