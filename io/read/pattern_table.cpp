#include "io/read/pattern_table.h"

#include "io/read/record_reader.h"
#include "io/read/sheet.h"
#include "io/read/typed_sequence.h"
#include "io/text.h"

#include <algorithm>
#include <unordered_set>

namespace seqtrawl {
namespace {

constexpr size_t kMaxTableColumns = 16'384;
/// Shorter runs of nucleotide letters are often names: GATA, ACTB.
constexpr size_t kSureBases = 8;

/// What a cell's content suggests.
struct CellLook {
    explicit CellLook(std::string_view cell) {
        const std::string text = withoutEndMarks(cell);
        for (const char c : text) {
            letters += isLetter(c);
            lowerCase += c >= 'a' && c <= 'z';
            bases += isLetter(c) && codeOf(Alphabet::Dna, c) <= kCodeOfN;
            foreign += isLetter(c) && codeOf(Alphabet::Dna, c) == kNoCode;
            others += !isLetter(c) && !isBlank(c) && c != '-' && c != '*';
            blanks += isBlank(c);
        }
        capitalised = !text.empty() && text[0] <= 'Z' && lowerCase > 0 && lowerCase + 1 == letters;
    }

    [[nodiscard]] bool isDna() const { return letters > 0 && foreign + others == 0 && 2 * bases >= letters; }
    /// Also with a typing error or a modification, which must be reported and not taken for a title.
    [[nodiscard]] bool isSurelyDna() const { return letters >= kSureBases && (isDna() || 4 * bases >= 3 * letters); }
    [[nodiscard]] bool isProtein() const { return letters >= 5 && others == 0 && lowerCase == 0; }
    [[nodiscard]] bool isProse() const { return others > 0 || capitalised || (lowerCase > 0 && blanks > 0); }

    size_t letters = 0, lowerCase = 0, bases = 0, foreign = 0, others = 0, blanks = 0;
    bool capitalised = false;
};

/// "Sequence (5'-3')" gives SEQUENCE.
std::vector<std::string> headingWords(std::string_view cell) {
    std::string text = upperCase(cell);
    std::replace_if(
        text.begin(), text.end(), [](char c) { return !isLetter(c); }, ' ');
    const std::vector<std::string_view> words = wordsOf(text);
    return {words.begin(), words.end()};
}

bool mentions(std::string_view cell, std::initializer_list<std::string_view> keywords) {
    const std::vector<std::string> words = headingWords(cell);
    return std::any_of(words.begin(), words.end(), [&](const std::string &word) {
        return std::any_of(keywords.begin(), keywords.end(),
                           [&](std::string_view key) { return word == key || word == std::string(key) + 'S'; });
    });
}

bool saysSequence(std::string_view cell) {
    const std::vector<std::string> words = headingWords(cell);
    return (words.size() == 1 || (words.size() == 2 && words[1] == "TO")) && mentions(words[0], {"SEQUENCE", "SEQ"}) &&
           !isDigit(cell.back());
}

bool isHeading(std::string_view cell) {
    const CellLook look(cell);
    return !look.isSurelyDna() && !(look.isProtein() && look.letters > 30) &&
           mentions(cell, {"SEQUENCE", "SEQ", "PRIMER", "OLIGO", "PROBE", "GUIDE", "SPACER", "PATTERN", "PEPTIDE",
                           "PROTEIN", "MOTIF", "BARCODE", "NAME", "BASE"});
}

/// Makes a line of a list into a name and a sequence. "M13 GTAAAACGACGGCCAGT" has both, and "ACG TTG" no name.
void splitAtBlank(SheetRow &row, const Scanner &in) {
    const std::string text = row.cells[0];
    std::string_view rest = text;
    const std::string first(takeWord(rest)), second(trimmed(rest));
    const CellLook left(first), right(second);
    const bool leftIsName = left.letters > 0 && !left.isDna() && !left.isSurelyDna() &&
                            (right.isSurelyDna() || (right.isProtein() && left.lowerCase + left.others > 0));
    // Blocks of letters do not start with a short one, unless that is an overhang.
    const bool unevenBlocks = right.blanks == 0 && left.letters > 0 && left.others == 0 && left.letters < right.letters;
    if (leftIsName)
        row.cells = {first.substr(0, first.size() - first.ends_with(':')), second};
    else if (left.isSurelyDna() && right.letters > 0 && !right.isDna() && !right.isSurelyDna() && !right.isProtein())
        row.cells = {second, first};
    else if (unevenBlocks && (right.isDna() ? left.letters == 1 && right.isSurelyDna() : right.isProtein()) &&
             !isHeading(text))
        throw in.error(
            Message("'%1' could be a name or part of the sequence; put a comma after it, or remove the blank",
                    excerpt(first)),
            row.line);
    else
        row.cells = {"", text};
}

/// Splits at the separator that frees the most sequences.
SheetRows readRows(Scanner &in) {
    std::string text;
    while (const std::optional<std::string_view> line = in.line())
        text.append(*line) += '\n';
    SheetRows best;
    ptrdiff_t bestCount = -1;
    for (const char separator : {'\t', ';', ','}) {
        SheetRows rows = splitTable(text, separator);
        ptrdiff_t count = 0;
        for (const SheetRow &row : rows) {
            count += std::any_of(row.cells.begin(), row.cells.end(), [](const std::string &cell) {
                const CellLook look(cell);
                return look.isDna() || look.isProtein() || saysSequence(cell);
            });
            if (row.cells.size() > kMaxTableColumns)
                throw in.error(Message("the row has over %1 cells; give one pattern a row", kMaxTableColumns),
                               row.line);
        }
        if (count > bestCount) {
            best = std::move(rows);
            bestCount = count;
        }
    }
    return best;
}

class PatternTable {
public:
    explicit PatternTable(Scanner &in) : in(in), rows(readRows(in)) {
        for (const SheetRow &row : rows)
            width = std::max(width, row.cells.size());
        // A title may hold a comma, above what is a plain list.
        const auto wide =
            std::find_if(rows.rbegin(), rows.rend(), [](const SheetRow &r) { return r.cells.size() > 1; });
        isList = wide == rows.rend() || (wide != rows.rbegin() && std::none_of(wide, rows.rend(), holdsSequence));
        if (isList) {
            for (SheetRow &row : rows)
                splitAtBlank(row, in);
            width = 2;
        }
    }

    std::vector<Pattern> patterns() {
        const size_t sequences = isList ? 1 : sequenceColumn();
        const auto first = rows.begin() + ptrdiff_t(firstDataRow(sequences));
        const std::span<const SheetRow> data(first, rows.end());
        const std::optional<size_t> names =
            isList ? 0 : nameColumn(sequences, first == rows.begin() ? SheetRow() : first[-1], data);
        std::vector<Pattern> found;
        for (const SheetRow &row : data) {
            if (saysSequence(row.cell(sequences))) // The headings again, where two sheets were joined.
                continue;
            const Message origin = in.place(row.line);
            std::string residues = typedResidues(row.cell(sequences), origin);
            std::string name(names ? row.cell(*names) : "");
            if (name.size() > kMaxNameBytes)
                throw in.error(nameTooLong(name), row.line);
            if (!residues.empty())
                found.push_back({name.empty() ? residues : std::move(name), std::move(residues), origin});
            else if (holdsSequence(row))
                throw in.error(Message("the sequence is not in column %1, as the others are; move it", sequences + 1),
                               row.line);
            else
                in.warn(Message("this row has no sequence and is skipped"), row.line);
        }
        return found;
    }

private:
    static bool holdsSequence(const SheetRow &row) {
        return std::any_of(row.cells.begin(), row.cells.end(), [](const std::string &cell) {
            const CellLook look(cell);
            return look.isSurelyDna() || (look.isProtein() && !isHeading(cell));
        });
    }

    /// The columns in which `test` holds at least a quarter as often as in the best one.
    [[nodiscard]] std::vector<size_t> columnsWhere(bool (*test)(std::string_view)) const {
        std::vector<size_t> counts(width), columns;
        for (const SheetRow &row : rows) {
            for (size_t column = 0; column < row.cells.size(); ++column)
                counts[column] += test(row.cells[column]);
        }
        const size_t most = *std::max_element(counts.begin(), counts.end());
        for (size_t column = 0; column < width; ++column) {
            if (most > 0 && 4 * counts[column] >= most)
                columns.push_back(column);
        }
        return columns;
    }

    [[nodiscard]] size_t sequenceColumn() const {
        using Test = bool (*)(std::string_view);
        // The heading decides, unless it stands above serial numbers.
        if (const std::vector<size_t> headed = columnsWhere(saysSequence); headed.size() == 1) {
            const auto hasLetters = [&](const SheetRow &row) { return CellLook(row.cell(headed[0])).letters > 0; };
            if (std::count_if(rows.begin(), rows.end(), hasLetters) > 1)
                return headed[0];
        }
        for (const Test test : std::initializer_list<Test>{
                 [](std::string_view cell) { return CellLook(cell).isSurelyDna(); },
                 [](std::string_view cell) { return CellLook(cell).isProtein() && !isHeading(cell); }, saysSequence,
                 [](std::string_view cell) { return CellLook(cell).isDna(); }}) {
            const std::vector<size_t> columns = columnsWhere(test);
            if (columns.size() == 1)
                return columns[0];
            if (columns.size() > 1)
                throw Error("%1: columns %2 and %3 could both be the sequences; put all in one column, or head just "
                            "the right one 'sequence'",
                            in.name(), columns[0] + 1, columns[1] + 1);
        }
        throw Error("%1: no column holds sequences; head the right one 'sequence'", in.name());
    }

    /// What stands above it is titles and headings.
    [[nodiscard]] size_t firstDataRow(size_t sequences) const {
        const bool dna = std::any_of(rows.begin(), rows.end(), [sequences](const SheetRow &row) {
            return CellLook(row.cell(sequences)).isSurelyDna();
        });
        size_t first = 0;
        while (first < rows.size() && !CellLook(rows[first].cell(sequences)).isSurelyDna() &&
               !isHeading(rows[first].cell(sequences)))
            ++first;
        const bool headed = first < rows.size() && isHeading(rows[first].cell(sequences));
        for (first = headed ? first + 1 : 0; first < rows.size(); ++first) {
            const std::string_view cell = rows[first].cell(sequences);
            const CellLook look(cell);
            const bool belowHeading = first > 0 && saysSequence(rows[first - 1].cell(sequences));
            const bool title = isHeading(cell) || cell.empty() || (look.isProse() && !look.isDna()) ||
                               (dna && !isList && !headed &&
                                ((look.foreign > 0 && 2 * look.bases < look.letters) || upperCase(cell) == "DNA"));
            if (look.isSurelyDna() || belowHeading || !title)
                return first;
            if (isList && !dna && look.capitalised && look.blanks + look.others == 0 && !isHeading(cell))
                in.warn(Message("'%1' is taken for a title; if it is a peptide, write it in capitals", excerpt(cell)),
                        rows[first].line);
        }
        // With no heading and nothing below, they are patterns after all, and their faults are reported.
        return headed ? rows.size() : 0;
    }

    /// The likeliest, by its heading and by whether its cells are words that differ.
    [[nodiscard]] std::optional<size_t> nameColumn(size_t sequences, const SheetRow &headings,
                                                   std::span<const SheetRow> data) const {
        std::optional<size_t> best;
        int bestScore = -1;
        for (size_t column = 0; column < width; ++column) {
            std::unordered_set<std::string_view> distinct;
            size_t filled = 0, worded = 0;
            for (const SheetRow &row : data) {
                if (const std::string_view cell = row.cell(column); !cell.empty() && !row.cell(sequences).empty()) {
                    distinct.insert(cell);
                    ++filled;
                    worded += std::any_of(cell.begin(), cell.end(), isLetter);
                }
            }
            const std::string_view heading = headings.cell(column);
            const int score = 4 * mentions(heading, {"NAME"}) +
                              2 * mentions(heading, {"ID", "LABEL", "PRIMER", "OLIGO", "GUIDE", "PROBE"}) +
                              3 * (2 * distinct.size() > data.size()) + 2 * (2 * worded > filled);
            if (column != sequences && filled > 0 && score > bestScore) {
                best = column;
                bestScore = score;
            }
        }
        return best;
    }

    Scanner &in;
    SheetRows rows;
    size_t width = 0;
    bool isList = false;
};

} // namespace

std::vector<Pattern> readPatternTable(Scanner &in) {
    return PatternTable(in).patterns();
}

} // namespace seqtrawl
