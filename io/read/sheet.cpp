#include "io/read/sheet.h"

#include "io/text.h"

#include <algorithm>

namespace seqtrawl {
namespace {

/// Takes one cell, with RFC 4180's quotes, and leaves `text` at the separator or line end after it.
std::string takeCell(std::string_view &text, char separator) {
    std::string cell;
    while (text.starts_with(' '))
        text.remove_prefix(1);
    const std::string_view start = text;
    while (text.starts_with('"') && text.find('"', 1) != std::string_view::npos) {
        text.remove_prefix(1);
        cell += takeField(text, '"');
        if (text.starts_with('"'))
            cell += '"';
    }
    // A quote that does not close at a cell's end is a stray one, and must not swallow rows.
    if (const size_t next = text.find_first_not_of(' ');
        next < text.size() && text[next] != separator && text[next] != '\n') {
        text = start;
        cell.clear();
    }
    const size_t end = std::min(text.find_first_of(std::string{separator, '\n'}), text.size());
    cell += text.substr(0, end);
    text.remove_prefix(end);
    return cell;
}

} // namespace

SheetRows splitTable(std::string_view text, char separator) {
    SheetRows rows;
    for (int64_t line = 1; !text.empty();) {
        SheetRow row{line};
        const std::string_view start = text;
        for (bool more = true; more;) {
            row.cells.emplace_back(trimmed(takeCell(text, separator)));
            more = text.starts_with(separator);
            text.remove_prefix(text.empty() ? 0 : 1);
        }
        line += std::count(start.begin(), text.begin(), '\n');
        while (!row.cells.empty() && row.cells.back().empty())
            row.cells.pop_back();
        const bool comment = start.starts_with('#') && (row.cells.size() == 1 || start.starts_with("# "));
        if (!row.cells.empty() && !comment)
            rows.push_back(std::move(row));
    }
    return rows;
}

} // namespace seqtrawl
