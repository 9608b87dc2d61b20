#pragma once
#include "core/sequence.h"
#include "io/read/scanner.h"

#include <unordered_map>

namespace seqtrawl {

/// The lines of a GFF3, GTF or BED file, by sequence. They are checked at once and stay text until they are asked for,
/// since as features they take several times the memory.
class FeatureLines {
public:
    enum class Dialect { Gff, Bed };

    /// Reads to the end of the file, or to the FASTA that follows a GFF3.
    FeatureLines(Scanner &in, Dialect dialect);

    /// The sequences that are named, in the order of the file.
    [[nodiscard]] const std::vector<std::string> &names() const { return order; }
    /// A record without letters. It is absent for a name that the file lacks.
    [[nodiscard]] std::optional<Record> recordOf(const std::string &name) const;

private:
    Dialect dialect;
    std::vector<std::string> order;
    std::unordered_map<std::string, std::vector<std::string>> lines;
};

/// Whether the line has the columns of a feature.
[[nodiscard]] bool isFeatureOf(FeatureLines::Dialect dialect, std::string_view line);
/// Whether it is a comment, a `track` or `browser` line, or the headings of a BED file's columns.
[[nodiscard]] bool isAnnotationHeader(std::string_view line);

} // namespace seqtrawl
