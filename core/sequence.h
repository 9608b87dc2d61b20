#pragma once
#include "core/alphabet.h"
#include "core/feature.h"
#include "core/message.h"

#include <memory>

namespace seqtrawl {

struct Record {
    std::string name;
    std::string description;
    Alphabet alphabet = Alphabet::Dna;
    bool circular = false;
    std::vector<Feature> features;
    /// Set once the record has been read to its end.
    int64_t length = 0;
    /// Letters in their own case, which marks soft-masking. Empty while the record is streamed.
    std::string residues;
    /// Phred + 33, one for each of `residues`, if the file has them.
    std::string qualities;
};

using RecordPtr = std::shared_ptr<const Record>;

struct Pattern {
    std::string name;
    std::string residues;
    Message origin; ///< Where it was written, for error messages: "primers.fa, line 3".
};

} // namespace seqtrawl
