#pragma once
#include "io/location.h"
#include "io/read/scanner.h"

namespace seqtrawl {

/// Gathers the feature table of a GenBank, EMBL or Swiss-Prot record. It goes by indentation and not by columns,
/// because few programs keep to those.
class FeatureTable {
public:
    explicit FeatureTable(const Scanner &in) : in(in) {}

    /// The line that the scanner has just read, without its `FT`.
    void add(std::string_view line);
    /// Whether the last value's closing quote is still to come.
    [[nodiscard]] bool insideQuotes() const { return quoted && quotes % 2 == 1 && !endsInLoneQuote; }
    /// The features, now that their locations can be placed.
    [[nodiscard]] std::vector<Feature> finish(RecordShape shape);

private:
    void startFeature(std::string_view text);
    void startQualifier(std::string_view text);
    void extendValue(std::string_view text);
    void closeValue();

    const Scanner &in;
    std::vector<Feature> features; ///< Until finish(), each location is only `written`.
    std::vector<int64_t> lines;
    size_t keyIndent = 0;
    bool quoted = false;
    size_t quotes = 0;
    bool endsInLoneQuote = false;
};

} // namespace seqtrawl
