#pragma once
#include <cstdint>
#include <string>
#include <vector>

namespace seqtrawl {

struct SheetRow {
    int64_t line;
    std::vector<std::string> cells;

    [[nodiscard]] std::string_view cell(size_t column) const {
        return column < cells.size() ? cells[column] : std::string_view();
    }
};
using SheetRows = std::vector<SheetRow>;

/// The rows of CSV text that hold something. A line that starts with `#` is a comment, unless it has several cells.
[[nodiscard]] SheetRows splitTable(std::string_view text, char separator);

} // namespace seqtrawl
