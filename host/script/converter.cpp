#include "host/script/converter.h"

#include "core/error.h"
#include "io/location.h"
#include "io/text.h"

#include <QJSValueIterator>

#include <algorithm>
#include <cmath>

namespace seqtrawl::script {
namespace {

using flow::Annotation;

QJSValue scriptText(std::string_view text) {
    return QString::fromUtf8(text.data(), qsizetype(text.size()));
}

/// From the first base of a feature to its last, 1-based, and its strand.
struct Extent {
    double start = 0;
    double end = 0;
    bool minus = false;

    bool operator==(const Extent &) const = default;
};

Extent extentOf(const Annotation &item) {
    if (const auto &found = item.found)
        return {double(found->hit.range.begin + 1), double(found->hit.range.end), found->hit.strand == Strand::Minus};
    const std::vector<LocationPart> &parts = item.feature.location.parts;
    if (parts.empty())
        return {};
    Interval all = parts[0].range;
    for (const LocationPart &part : parts)
        all = {std::min(all.begin, part.range.begin), std::max(all.end, part.range.end)};
    return {double(all.begin + 1), double(all.end), parts[0].strand == Strand::Minus};
}

void moveTo(Annotation &item, Extent extent) {
    const auto whole = [](double number) { return std::floor(number) == number && number < 1e15; };
    if (!whole(extent.start) || !whole(extent.end) || extent.start < 1 || extent.end < extent.start)
        throw Error("an annotation needs a start and an end, counted from 1, with the start first");
    item.found.reset(); // Its alignment no longer holds.
    item.feature.location = {
        {{{int64_t(extent.start) - 1, int64_t(extent.end)}, extent.minus ? Strand::Minus : Strand::Plus}}};
}

/// A script sees the first value of each name. What it leaves alone keeps its further values.
void updateQualifiers(Feature &feature, const QJSValue &object) {
    std::vector<Qualifier> &list = feature.qualifiers;
    std::erase_if(list, [&](const Qualifier &q) { return !object.hasOwnProperty(QString::fromStdString(q.name)); });
    for (QJSValueIterator entry(object); entry.next();) {
        const Qualifier wanted{entry.name().toStdString(), textOf(entry.value())};
        const auto old =
            std::find_if(list.begin(), list.end(), [&](const Qualifier &q) { return q.name == wanted.name; });
        if (old == list.end())
            list.push_back(wanted);
        else if (old->value.value_or("") != wanted.value)
            *old = wanted;
    }
}

Annotation toAnnotation(const QJSValue &object) {
    if (!object.isObject() || !object.hasProperty("start"))
        throw Error("'%1' is no annotation; give objects with a name, a start and an end", excerpt(textOf(object)));
    const QVariant source = object.property("source").toVariant();
    const bool known = source.metaType() == QMetaType::fromType<Annotation>();
    Annotation item = known ? source.value<Annotation>() : Annotation{{"misc_feature"}};
    const std::string oldName(flow::nameOf(item.feature)), name = textOf(object.property("name"));
    const Extent extent{object.property("start").toNumber(), object.property("end").toNumber(),
                        textOf(object.property("strand")) == "-"};
    if (!known || extent != extentOf(item))
        moveTo(item, extent);
    if (const std::string type = textOf(object.property("type")); !type.empty())
        item.feature.type = type;
    updateQualifiers(item.feature, object.property("qualifiers"));
    if (!name.empty() && name != oldName)
        flow::setName(item.feature, name);
    return item;
}

std::string lettersOf(const QJSValue &value, std::string_view others) {
    std::string letters = textOf(value);
    for (const char c : letters) {
        if (!isLetter(c) && !contains(others, {&c, 1}))
            throw Error("'%1' is not a sequence letter; remove it", c > ' ' ? c : '?');
    }
    return letters;
}

} // namespace

std::string textOf(const QJSValue &value) {
    return value.isUndefined() || value.isNull() ? "" : value.toString().toStdString();
}

std::vector<QJSValue> itemsOf(const QJSValue &value) {
    constexpr quint32 kMostItems = 50'000'000;
    if (!value.isArray())
        return {value};
    const quint32 count = value.property("length").toUInt();
    if (count > kMostItems)
        throw Error("an array of %1 items is over the limit of 50,000,000", count);
    std::vector<QJSValue> items;
    items.reserve(count);
    for (quint32 i = 0; i < count; ++i)
        items.push_back(value.property(i));
    return items;
}

Converter::Converter(QJSEngine &engine, const QJSValue &builtIns)
    : engine(engine), sequencePrototype(builtIns.property("sequencePrototype")),
      withSource(builtIns.property("withSource")) {}

template <class Items, class Convert>
QJSValue Converter::arrayOf(const Items &items, const Convert &convert) {
    QJSValue array = engine.newArray();
    for (quint32 i = 0; i < items.size(); ++i)
        array.setProperty(i, convert(items[i]));
    return array;
}

QJSValue Converter::toScript(const flow::Value &value) {
    if (const auto *record = std::get_if<RecordPtr>(&value))
        return sequence(**record);
    if (const auto *table = std::get_if<flow::AnnotationTable>(&value))
        return annotations(table->items);
    if (const auto *stacks = std::get_if<flow::Alignments>(&value))
        return arrayOf(*stacks, [this](const MultipleAlignment &stack) { return alignment(stack); });
    if (const auto *text = std::get_if<std::string>(&value))
        return scriptText(*text);
    return {};
}

QJSValue Converter::sequence(const Record &record) {
    QJSValue object = engine.newObject();
    object.setPrototype(sequencePrototype);
    object.setProperty("name", scriptText(record.name));
    object.setProperty("description", scriptText(record.description));
    object.setProperty("alphabet", scriptText(record.alphabet == Alphabet::Dna ? "dna" : "protein"));
    object.setProperty("circular", record.circular);
    object.setProperty("residues", scriptText(record.residues));
    return object;
}

QJSValue Converter::annotations(const std::vector<Annotation> &items) {
    return arrayOf(items, [this](const Annotation &item) { return annotation(item); });
}

QJSValue Converter::annotation(const Annotation &item) {
    QJSValue object = engine.newObject(), qualifiers = engine.newObject();
    for (const Qualifier &qualifier : item.feature.qualifiers) {
        if (const QString name = QString::fromStdString(qualifier.name); !qualifiers.hasOwnProperty(name))
            qualifiers.setProperty(name, scriptText(qualifier.value.value_or("")));
    }
    const Extent extent = extentOf(item);
    object.setProperty("name", scriptText(flow::nameOf(item.feature)));
    object.setProperty("type", scriptText(item.feature.type));
    object.setProperty("start", extent.start);
    object.setProperty("end", extent.end);
    object.setProperty("strand", scriptText(extent.minus ? "-" : "+"));
    object.setProperty("qualifiers", qualifiers);
    if (item.found) {
        const auto &[search, record, hit] = *item.found;
        const Pattern &pattern = search->patterns[size_t(hit.pattern)];
        object.setProperty("pattern", scriptText(pattern.name));
        object.setProperty("target", scriptText(record->name));
        object.setProperty("score", hit.score);
        object.setProperty("patternStart", double(hit.patternRange.begin + 1));
        object.setProperty("patternEnd", double(hit.patternRange.end));
        object.setProperty("patternLength", double(pattern.residues.size()));
        object.setProperty("unaligned", double(std::ssize(pattern.residues) - hit.patternRange.length()));
        object.setProperty("site", scriptText(hit.site));
        if (const Alignment &path = hit.alignment; !path.runs.empty()) {
            object.setProperty("matches", double(path.count('=')));
            object.setProperty("mismatches", double(path.count('X')));
            object.setProperty("gaps", double(path.count('I') + path.count('D')));
            object.setProperty("identity", path.identity());
            object.setProperty("cigar", scriptText(path.cigar()));
        }
    }
    return withSource.call({object, engine.toScriptValue(QVariant::fromValue(item))});
}

QJSValue Converter::alignment(const MultipleAlignment &stack) {
    return arrayOf(stack.rows, [this](const MultipleAlignment::Row &row) {
        QJSValue object = engine.newObject();
        object.setProperty("name", scriptText(row.name));
        object.setProperty("letters", scriptText(row.letters));
        return object;
    });
}

RecordPtr Converter::toRecord(const QJSValue &object) {
    if (!object.property("residues").isString())
        throw Error("'%1' is no sequence; make one with sequenceFromText()", excerpt(textOf(object)));
    Record record{textOf(object.property("name")), textOf(object.property("description"))};
    record.residues = lettersOf(object.property("residues"), "*");
    record.length = std::ssize(record.residues);
    record.circular = object.property("circular").toBool();
    const std::string alphabet = textOf(object.property("alphabet"));
    record.alphabet = alphabet.empty()    ? guessAlphabet(record.residues)
                      : alphabet == "dna" ? Alphabet::Dna
                                          : Alphabet::Protein;
    if (const QJSValue list = object.property("annotations"); list.isArray()) {
        for (Annotation &item : toTable(list).items)
            record.features.push_back(std::move(item.feature));
    }
    return std::make_shared<Record>(std::move(record));
}

flow::AnnotationTable Converter::toTable(const QJSValue &array) {
    flow::AnnotationTable table;
    for (const QJSValue &object : itemsOf(array))
        table.items.push_back(toAnnotation(object));
    return table;
}

flow::Alignments Converter::toAlignments(const QJSValue &array) {
    flow::Alignments stacks;
    for (const QJSValue &rows : itemsOf(array)) {
        MultipleAlignment &stack = stacks.emplace_back();
        for (const QJSValue &row : itemsOf(rows))
            stack.rows.push_back({textOf(row.property("name")), lettersOf(row.property("letters"), "*-")});
        const auto misfits = [&](const MultipleAlignment::Row &row) {
            return row.letters.empty() || row.letters.size() != stack.rows[0].letters.size();
        };
        if (stack.rows.empty() || std::any_of(stack.rows.begin(), stack.rows.end(), misfits))
            throw Error("an alignment is an array of rows, each with a name and equally many letters");
        std::string first = stack.rows[0].letters;
        std::erase(first, '-');
        stack.alphabet = guessAlphabet(first);
    }
    return stacks;
}

} // namespace seqtrawl::script
