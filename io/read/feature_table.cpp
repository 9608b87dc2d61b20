#include "io/read/feature_table.h"

#include "io/text.h"

#include <algorithm>

namespace seqtrawl {
namespace {

size_t indentOf(std::string_view line) {
    size_t columns = 0;
    for (size_t i = 0; i < line.size() && isBlank(line[i]); ++i)
        columns += line[i] == '\t' ? 8 : 1;
    return columns;
}

/// Where the location starts in "key location". Keys may hold blanks, and so may lists of ranges.
size_t locationStart(std::string_view text) {
    size_t start = std::string_view::npos;
    for (const std::string_view opening : {"complement(", "join(", "order(", "bond("})
        start = std::min(start, text.find(opening, 1));
    if (start != std::string_view::npos)
        return start;
    start = text.find_last_of(" \t");
    while (start != std::string_view::npos && trimmed(text.substr(0, start)).ends_with(','))
        start = trimmed(text.substr(0, start)).find_last_of(" \t");
    constexpr size_t kKeyColumns = 16; // A key this long touches its location.
    if (start == std::string_view::npos && text.size() > kKeyColumns && contains(text.substr(kKeyColumns), ".."))
        return kKeyColumns;
    return std::min(start, text.size());
}

bool isFeatureLine(std::string_view text) {
    const std::string_view location = trimmed(text.substr(locationStart(text)));
    return !contains(text, "\"") && contains(location, "..") && location.find_first_of("0123456789") != location.npos;
}

/// Whether it is `/name="text`, which cannot stand inside a value, where quotes are doubled.
bool opensQuotedValue(std::string_view text) {
    const std::string_view name = takeField(text, '=');
    return name.starts_with('/') && !contains(name, " ") && text.starts_with('"') && !text.starts_with("\"\"");
}

bool isEndpoint(std::string_view word) {
    return !word.empty() && word.find_first_not_of("<>?0123456789") == std::string_view::npos;
}

} // namespace

void FeatureTable::add(std::string_view line) {
    const std::string_view text = trimmed(line);
    if (text.empty())
        return;
    const size_t indent = indentOf(line);
    const bool atKey = features.empty() || indent < keyIndent + 8;
    if (insideQuotes() && !opensQuotedValue(text) && !(indent == keyIndent && isFeatureLine(text))) {
        extendValue(text);
    } else if (text.starts_with('/')) {
        startQualifier(text.substr(1));
    } else if (atKey && (features.empty() || indent == keyIndent || isFeatureLine(text))) {
        keyIndent = features.empty() ? indent : keyIndent;
        startFeature(text);
    } else if (Feature &last = features.back(); last.qualifiers.empty() && last.location.parts.empty()) {
        last.location.written += text;
    } else {
        if (last.qualifiers.empty())
            startQualifier("note=");
        extendValue(text);
    }
}

void FeatureTable::startFeature(std::string_view text) {
    closeValue();
    lines.push_back(in.where());
    // Swiss-Prot before 2019: key, from, to, description.
    std::string_view rest = text;
    const std::string_view key = takeWord(rest), from = takeWord(rest), to = takeWord(rest);
    if (isEndpoint(from) && isEndpoint(to)) {
        // The part only marks the location as complete.
        features.push_back({std::string(key), {{{}}, std::string(from) + (from == to ? "" : ".." + std::string(to))}});
        if (!trimmed(rest).empty())
            features.back().qualifiers.push_back({"note", std::string(trimmed(rest))});
        return;
    }
    const size_t start = locationStart(text);
    features.push_back({std::string(trimmed(text.substr(0, start))), {{}, std::string(text.substr(start))}});
}

void FeatureTable::startQualifier(std::string_view text) {
    if (features.empty())
        throw in.error(Message("this qualifier belongs to no feature; add the feature's line above it"));
    closeValue();
    const bool hasValue = contains(text, "=");
    features.back().qualifiers.push_back({std::string(trimmed(takeField(text, '=')))});
    quoted = trimmed(text).starts_with('"');
    if (hasValue)
        extendValue(trimmed(text));
}

void FeatureTable::extendValue(std::string_view text) {
    Qualifier &qualifier = features.back().qualifiers.back();
    std::string &value = qualifier.value ? *qualifier.value : qualifier.value.emplace();
    const bool opening = value.empty();
    // These hold no blanks, so their lines are broken anywhere.
    const bool unbroken = qualifier.name == "translation" || qualifier.name == "transl_except" ||
                          qualifier.name == "anticodon" || qualifier.name == "coded_by";
    value.append(opening || unbroken ? "" : " ").append(text);
    quotes += size_t(std::count(text.begin(), text.end(), '"'));
    text.remove_prefix(opening && quoted ? 1 : 0);
    endsInLoneQuote = (text.size() - (text.find_last_not_of('"') + 1)) % 2 == 1;
}

void FeatureTable::closeValue() {
    if (std::optional<std::string> *value = quoted ? &features.back().qualifiers.back().value : nullptr;
        value && *value) {
        std::string_view text = std::string_view(**value).substr(1);
        text.remove_suffix(text.ends_with('"') ? 1 : 0);
        std::string plain;
        for (size_t i = 0; i < text.size(); i += text.substr(i, 2) == "\"\"" ? 2 : 1)
            plain += text[i];
        *value = std::move(plain);
    }
    quoted = false;
    quotes = 0;
}

std::vector<Feature> FeatureTable::finish(RecordShape shape) {
    closeValue();
    for (size_t i = 0; i < features.size(); ++i) {
        try {
            features[i].location = parseLocation(features[i].location.written, shape);
        } catch (const Error &error) {
            throw in.error(error.message, lines[i]);
        }
    }
    return std::move(features);
}

} // namespace seqtrawl
