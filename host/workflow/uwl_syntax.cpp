#include "host/workflow/uwl_syntax.h"

#include "io/text.h"

#include <algorithm>
#include <utility>

namespace seqtrawl::flow {
namespace {

constexpr size_t kNowhere = std::string_view::npos;
constexpr std::string_view kBlanks = " \t\n\v\f\r";

/// Tells `url-in { dataset:... }` from a script.
bool holdsFiles(std::string_view text) {
    const auto skipBlanks = [&text] { text.remove_prefix(std::min(text.find_first_not_of(kBlanks), text.size())); };
    for (skipBlanks(); text.starts_with('#'); skipBlanks())
        std::ignore = takeField(text, '\n');
    for (const std::string_view key : {"dataset", "file", "dir"}) {
        if (text.starts_with(key)) {
            text.remove_prefix(key.size());
            skipBlanks();
            return text.starts_with(':') || text.starts_with('{');
        }
    }
    return false;
}

/// The last character of the JavaScript string or comment that starts at `at`, or else `at`.
size_t endOfScriptText(std::string_view text, size_t at) {
    const char mark = text[at];
    if (text.substr(at, 2) == "//")
        return std::min(text.find('\n', at), text.size());
    if (text.substr(at, 2) == "/*")
        return std::min(text.find("*/", at + 2), text.size()) + 1;
    if (mark == '\\')
        return at + 1;
    if (mark != '"' && mark != '\'' && mark != '`')
        return at;
    // A quote that its line leaves open stands in a regular expression.
    for (size_t i = at + 1; i < text.size() && (text[i] != '\n' || mark == '`'); i += text[i] == '\\' ? 2 : 1) {
        if (text[i] == mark)
            return i;
    }
    return at;
}

} // namespace

size_t closingBrace(std::string_view text, bool script, int &deepest) {
    int depth = deepest = 1;
    for (size_t i = 0; i < text.size(); ++i) {
        if (text[i] == '{')
            deepest = std::max(deepest, ++depth);
        else if (text[i] == '}' && --depth == 0)
            return i;
        else if (script)
            i = endOfScriptText(text, i);
        else if (text[i] == '"')
            i = std::min(text.find('"', i + 1), text.size());
    }
    return kNowhere;
}

void UwlScanner::fail(int where, const Message &problem) const {
    throw Error("%1, line %2: %3", source, where, problem);
}

std::string_view UwlScanner::advance(size_t count) {
    const std::string_view passed = rest.substr(0, count);
    line += int(std::count(passed.begin(), passed.end(), '\n'));
    rest.remove_prefix(passed.size());
    return passed;
}

char UwlScanner::peek() {
    while (!rest.empty()) {
        if (rest[0] == '#')
            comments.append(trimmed(advance(rest.find('\n')))).append("\n");
        else if (isBlank(rest[0]) || rest[0] == ';')
            advance(1);
        else
            return rest[0];
    }
    return 0;
}

std::string UwlScanner::takeComments() {
    return std::exchange(comments, {});
}

std::string UwlScanner::word() {
    if (peek() == '"') {
        const size_t end = rest.find('"', 1);
        if (end == kNowhere)
            fail(line, Message("a quotation mark is never closed; add the second one"));
        return std::string(advance(end + 1).substr(1, end - 1));
    }
    return std::string(advance(rest.find_first_of(" \t\n\v\f\r;:{}\"")));
}

std::string UwlScanner::plainValue() {
    advance(rest.find_first_not_of(" \t"));
    return rest.starts_with('"') ? word() : std::string(advance(rest.find_first_of(" \t\n\v\f\r;{}\"")));
}

std::string UwlScanner::rawBlock(bool script) {
    int deepest = 0;
    const size_t end = closingBrace(rest.substr(1), script, deepest);
    if (deepest > kMaxBraceDepth)
        fail(line, Message("blocks nest more than %1 deep; check the braces", kMaxBraceDepth));
    if (end == kNowhere)
        fail(line, Message("this { is never closed; add its }"));
    return std::string(advance(end + 2).substr(1, end));
}

std::vector<Property> UwlScanner::block(Place place, int depth) {
    if (peek() != '{')
        fail(line, Message("a { is missing here"));
    if (depth > kMaxBraceDepth)
        fail(line, Message("blocks nest more than %1 deep; check the braces", kMaxBraceDepth));
    const int opened = line;
    advance(1);
    std::vector<Property> entries;
    while (peek() != '}') {
        if (rest.empty())
            fail(opened, Message("this { is never closed; add its }"));
        entries.push_back(entry(place, depth));
    }
    advance(1);
    return entries;
}

Property UwlScanner::entry(Place place, int depth) {
    Property property{.line = line, .comments = takeComments()};
    std::string &name = property.name;
    if (rest[0] != '"')
        name = word();
    if (name.empty())
        fail(line, Message("a name is missing before '%1'; write name:value, with the value in quotes if it holds "
                           "spaces or punctuation",
                           excerpt(rest.substr(0, rest.find('\n')))));
    // An arrow may have blanks around it.
    while (name.ends_with("->") ? peek() && !contains(":{}\"", rest.substr(0, 1)) : peek() && rest.starts_with("->"))
        name += word();
    const bool link = contains(name, "->");
    if (!link && peek() == ':') {
        advance(1);
        property.value = plainValue();
        return property;
    }
    if (peek() != '{') {
        if (!link)
            fail(property.line, Message("'%1' stands alone; write name:value, with the value in quotes if it holds "
                                        "spaces or punctuation",
                                        excerpt(name)));
        property.form = Property::Form::Bare;
        return property;
    }
    std::optional<Place> inner = Place::Tree;
    if (place == Place::Workflow && name == ".meta")
        inner = Place::Meta;
    else if (place == Place::Workflow && !link && name != ".actor-bindings")
        inner = name.starts_with('.') ? std::nullopt : std::optional(Place::Element);
    else if ((place == Place::Element && !holdsFiles(rest.substr(1))) ||
             (place == Place::Meta && name != "visual" && name != "parameter-aliases"))
        inner.reset();
    property.form = inner ? Property::Form::Tree : Property::Form::Raw;
    if (inner) {
        property.children = block(*inner, depth + 1);
    } else {
        property.line = line;
        property.value = rawBlock(place == Place::Element);
    }
    return property;
}

} // namespace seqtrawl::flow
