#pragma once
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace seqtrawl {

/// Rows of text, in which a control character becomes a space. They are packed into one tab-separated text, because
/// a table can have a row for each of millions of reads, and a string for each cell costs more than reading those.
class TableRows {
public:
    using Row = std::vector<std::string>;

    struct Iterator {
        const TableRows *rows;
        size_t index;

        Row operator*() const { return (*rows)[index]; }
        Iterator &operator++() {
            ++index;
            return *this;
        }
        bool operator==(const Iterator &) const = default;
    };

    TableRows() = default;
    TableRows(std::initializer_list<Row> rows);

    /// A row has at least one cell.
    void push_back(const Row &row);
    /// The same without making strings.
    void add(std::span<const std::string_view> cells);

    [[nodiscard]] size_t size() const { return ends.size(); }
    [[nodiscard]] bool empty() const { return ends.empty(); }
    [[nodiscard]] Row operator[](size_t index) const;
    [[nodiscard]] Iterator begin() const { return {this, 0}; }
    [[nodiscard]] Iterator end() const { return {this, size()}; }
    /// All rows, with a tab between cells and a line feed after each row.
    [[nodiscard]] std::string_view tabSeparated() const { return {text.data(), ends.empty() ? 0 : ends.back()}; }

private:
    std::string text; ///< With room to spare after the last row.
    std::vector<size_t> ends;
};

/// The next rows of a table. Every batch of one task has the same columns.
struct Table {
    std::vector<std::string> columns;
    TableRows rows;
};

} // namespace seqtrawl
