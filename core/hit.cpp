#include "core/hit.h"

#include <fmt/format.h>

namespace seqtrawl {

int64_t Alignment::count(char operation) const {
    int64_t columns = 0;
    for (const Run &run : runs)
        columns += run.operation == operation ? run.length : 0;
    return columns;
}

double Alignment::identity() const {
    int64_t columns = 0;
    for (const Run &run : runs)
        columns += run.length;
    return columns ? 100.0 * double(count('=')) / double(columns) : 0;
}

std::string Alignment::cigar() const {
    std::string text;
    for (const Run &run : runs) {
        const fmt::format_int digits(run.length);
        text.append(digits.data(), digits.size()) += run.operation;
    }
    return text;
}

} // namespace seqtrawl
