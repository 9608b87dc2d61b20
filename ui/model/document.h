#pragma once
#include "ui/model/feature_set.h"

#include <QString>

namespace seqtrawl::ui {

/// An open record. Its letters never change; its annotations are replaced whole, on the GUI thread.
struct Sequence {
    explicit Sequence(Record read);

    /// The plus strand's letters. `range` may start before the origin or end after it, and then wraps.
    [[nodiscard]] std::string letters(Interval range) const;
    /// The parts of a location, joined, each along its own strand.
    [[nodiscard]] std::string letters(const Location &location) const;
    /// The NCBI table that its coding features name, or else 1.
    [[nodiscard]] int geneticCode() const;

    RecordPtr record; ///< Without features.
    FeatureSetPtr annotations;
    FeatureSetPtr saved; ///< What was last read from a file or written to one.
};

using SequencePtr = std::shared_ptr<Sequence>;

/// A record as it was at one moment, for work on another thread.
struct Snapshot {
    explicit Snapshot(const Sequence &sequence) : record(sequence.record), annotations(sequence.annotations) {}
    /// The record with its features back in it.
    [[nodiscard]] Record whole(bool withLetters) const;

    RecordPtr record;
    FeatureSetPtr annotations;
};

/// An open file.
struct Document {
    [[nodiscard]] QString name() const;
    [[nodiscard]] bool modified() const;

    QString path;
    std::vector<SequencePtr> sequences;
    bool savedHere = false; ///< Whether we wrote `path`, so that saving again can replace it without asking.
};

using DocumentPtr = std::shared_ptr<Document>;

} // namespace seqtrawl::ui
