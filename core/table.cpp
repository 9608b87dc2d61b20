#include "core/table.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>

namespace seqtrawl {
namespace {

/// Copies the first and the last `width` bytes of `text`, and those between in steps of that many.
template <size_t width>
void copyInSteps(std::string_view text, char *to) {
    for (size_t next = 0; next < text.size(); next += width) {
        const size_t at = std::min(next, text.size() - width);
        std::array<uint8_t, width> bytes; // A loop of a fixed length becomes one vector instruction.
        std::memcpy(bytes.data(), &text[at], width);
        for (uint8_t &byte : bytes)
            byte = std::max<uint8_t>(byte, ' ');
        std::memcpy(to + at, bytes.data(), width);
    }
}

char *copyAsLine(std::string_view text, char *to) {
    text.size() >= 8 ? copyInSteps<8>(text, to) : copyInSteps<1>(text, to);
    return to + text.size();
}

} // namespace

TableRows::TableRows(std::initializer_list<Row> rows) {
    for (const Row &row : rows)
        push_back(row);
}

void TableRows::push_back(const Row &row) {
    add(std::vector<std::string_view>(row.begin(), row.end()));
}

void TableRows::add(std::span<const std::string_view> cells) {
    const size_t start = tabSeparated().size();
    size_t end = start + std::max<size_t>(cells.size(), 1);
    for (const std::string_view cell : cells)
        end += cell.size();
    if (end > text.size())
        text.resize(std::max<size_t>(2 * end, 4096));
    char *to = text.data() + start;
    for (const std::string_view cell : cells) {
        to = copyAsLine(cell, to);
        *to++ = '\t';
    }
    text[end - 1] = '\n';
    ends.push_back(end);
}

TableRows::Row TableRows::operator[](size_t index) const {
    Row row;
    for (size_t begin = index == 0 ? 0 : ends.at(index - 1); begin < ends.at(index); begin += row.back().size() + 1)
        row.push_back(text.substr(begin, text.find_first_of("\t\n", begin) - begin));
    return row;
}

} // namespace seqtrawl
