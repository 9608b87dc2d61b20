#include "io/location.h"

#include "core/error.h"
#include "core/feature_index.h"
#include "io/text.h"

#include <algorithm>

namespace seqtrawl {
namespace {

/// location := "complement(" list ")" | operator "(" list ")" | [accession ":"] position [(".." | "^" | ".") position]
/// position := ["<" | ">" | "?"] number [">"] | "(" number "." number ")" | "one-of(" numbers ")"
class LocationParser {
public:
    LocationParser(std::string_view text, RecordShape shape) : rest(text), shape(shape) {}

    std::vector<LocationPart> parse() {
        return list(0) && rest.empty() ? std::move(parts) : std::vector<LocationPart>();
    }

private:
    struct Position {
        int64_t least;
        int64_t greatest;
        bool before = false;
        bool after = false;
    };

    bool accept(std::string_view token) {
        const bool found = rest.starts_with(token);
        rest.remove_prefix(found ? token.size() : 0);
        return found;
    }

    std::optional<int64_t> number() {
        const std::string_view digits = rest.substr(0, rest.find_first_not_of("0123456789"));
        rest.remove_prefix(digits.size());
        return parseCount(digits);
    }

    bool list(int depth) {
        if (depth > kMaxLocationDepth)
            throw Error("the location is nested more than %1 deep; flatten it", kMaxLocationDepth);
        while (location(depth)) {
            if (!accept(","))
                return true;
        }
        return false;
    }

    bool location(int depth) {
        if (accept("complement(")) {
            const auto first = ptrdiff_t(parts.size());
            const bool good = list(depth + 1) && accept(")");
            std::reverse(parts.begin() + first, parts.end());
            for (LocationPart &part : std::span(parts).subspan(size_t(first)))
                part.strand = part.strand == Strand::Plus ? Strand::Minus : Strand::Plus;
            return good;
        }
        if (accept("join(") || accept("order(") || accept("bond(") || accept("group("))
            return list(depth + 1) && accept(")");
        if (const size_t end = rest.find_first_of(":,()"); end != std::string_view::npos && rest[end] == ':') {
            rest.remove_prefix(std::min(rest.find_first_of(",)"), rest.size())); // A stretch of another record.
            return true;
        }
        return stretch();
    }

    std::optional<Position> position() {
        if (accept("one-of(") || accept("(")) {
            std::optional<Position> span;
            for (std::optional<int64_t> n; (n = number()); accept(",") || accept("."))
                span = Position{std::min(*n, span ? span->least : *n), std::max(*n, span ? span->greatest : *n)};
            return accept(")") ? span : std::nullopt;
        }
        const bool before = accept("<"), after = accept(">");
        accept("?");
        const std::optional<int64_t> n = number();
        return n ? std::optional(Position{*n, *n, before, accept(">") || after}) : std::nullopt;
    }

    bool stretch() {
        const std::optional<Position> from = position();
        const bool between = accept("^");
        const std::optional<Position> to = between || accept("..") || accept(".") ? position() : from;
        if (!from || !to || (shape.length > 0 && from->least > shape.length))
            return false;
        if (between && (to->greatest == from->least + 1 || to->greatest == 1)) {
            parts.push_back({{from->least, from->least}});
            return true;
        }
        Interval range{from->least - 1, to->greatest};
        if (shape.circular && range.end <= range.begin && range.end > 0) // Map editors write 900..20 across the origin.
            range.end += shape.length;
        const bool fits = shape.length == 0 || (shape.circular ? range.length() : range.end) <= shape.length;
        if (range.begin < 0 || range.length() <= 0 || !fits)
            return false;
        std::vector<LocationPart> pieces = locationOf(range, Strand::Plus, shape).parts;
        pieces.front().openBegin = from->before;
        pieces.back().openEnd = to->after;
        parts.insert(parts.end(), pieces.begin(), pieces.end());
        return true;
    }

    std::string_view rest;
    RecordShape shape;
    std::vector<LocationPart> parts;
};

std::string formatPart(const LocationPart &part, RecordShape shape) {
    const auto [begin, end] = part.range;
    if (begin == end)
        return std::to_string(begin) + '^' + std::to_string(shape.circular && begin == shape.length ? 1 : begin + 1);
    if (end - begin == 1 && !part.openBegin && !part.openEnd)
        return std::to_string(end);
    return (part.openBegin ? "<" : "") + std::to_string(begin + 1) + (part.openEnd ? "..>" : "..") +
           std::to_string(end);
}

} // namespace

Location parseLocation(std::string_view text, RecordShape shape) {
    std::string compact(text);
    std::erase_if(compact, isBlank);
    Location location{LocationParser(compact, shape).parse()};
    if (formatLocation(location, shape) != compact)
        location.written = std::move(compact);
    return location;
}

std::string formatLocation(const Location &location, RecordShape shape) {
    const std::vector<LocationPart> &parts = location.parts;
    if (!location.written.empty() || parts.empty())
        return location.written;
    const auto onMinus = [](const LocationPart &part) { return part.strand == Strand::Minus; };
    const bool allMinus = std::all_of(parts.begin(), parts.end(), onMinus);
    std::string text;
    for (size_t i = 0; i < parts.size(); ++i) {
        const LocationPart &part = parts[allMinus ? parts.size() - 1 - i : i];
        const std::string plain = formatPart(part, shape);
        text += (i > 0 ? "," : "") + (onMinus(part) && !allMinus ? "complement(" + plain + ")" : plain);
    }
    if (parts.size() > 1)
        text = "join(" + text + ")";
    return allMinus ? "complement(" + text + ")" : text;
}

Location locationOf(Interval range, Strand strand, RecordShape shape) {
    Location location;
    for (const Interval piece : wrapped(range, {.circular = shape.circular, .length = shape.length}))
        location.parts.push_back({piece, strand});
    if (strand == Strand::Minus)
        std::reverse(location.parts.begin(), location.parts.end());
    return location;
}

} // namespace seqtrawl
