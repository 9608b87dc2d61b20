#pragma once
#include "core/feature_index.h"

#include <map>

namespace seqtrawl::ui {

/// The one or two stretches of a record that `range` covers, when it may run across the origin.
[[nodiscard]] std::vector<Interval> piecesOf(Interval range, int64_t recordLength);

/// The qualifier that names the group a user put a feature in. UGENE reads and writes the same one.
constexpr const char *kGroupQualifier = "ugene_group";

/// The features of one record, indexed by position. An edit makes a new set, so other threads can keep reading the old.
class FeatureSet {
public:
    /// A feature that can be placed.
    struct Entry {
        Interval span; ///< From its first to its last base. Across the origin, the end exceeds the record's length.
        int32_t feature = 0;  ///< Index into features().
        int32_t group = 0;    ///< Index into groups().
        int32_t drawnBy = -1; ///< For a piece of a transcript, the group of that transcript.
    };
    /// The features that a user put together, or else those of one type.
    struct Group {
        std::string name;
        std::string type; ///< That of its first feature.
        int count = 0;
        bool describesRecord = true; ///< Whether all of them do.
    };

    /// GFF3 and GTF give a transcript's exons as features of their own. They are drawn and copied as one.
    struct Transcript {
        Location exons;
        Interval coding; ///< Empty if it codes for nothing.
    };

    FeatureSet(std::vector<Feature> features, const Record &record);
    FeatureSet(const FeatureSet &) = delete;
    FeatureSet &operator=(const FeatureSet &) = delete;

    [[nodiscard]] const std::vector<Feature> &features() const { return annotated.features; }
    [[nodiscard]] const std::vector<Group> &groups() const { return groupList; }
    /// Sorted by their begin, the longer first.
    [[nodiscard]] const std::vector<Entry> &entries() const { return sorted; }
    /// Indices into entries(), ascending.
    [[nodiscard]] std::vector<size_t> overlapping(Interval range) const { return bySpan->overlapping(range); }
    /// What the `features` column of the command line says.
    [[nodiscard]] std::vector<std::string> namesAt(Interval range) const { return byPart.namesAt(range); }

    /// The stretch around `position` in which no part of a feature begins or ends, so that namesAt() stays the same.
    [[nodiscard]] Interval steadyAround(int64_t position) const;
    /// The exons of a transcript, or else the feature's own location.
    [[nodiscard]] const Location &locationOf(const Entry &entry) const;
    /// Null unless other features are its exons.
    [[nodiscard]] const Transcript *transcriptOf(const Entry &entry) const;

private:
    void gatherTranscripts();

    Record annotated; ///< Without letters.
    FeatureIndex byPart;
    std::vector<Group> groupList;
    std::vector<Entry> sorted;
    std::vector<int64_t> edges;
    std::map<int32_t, Transcript> transcripts; ///< By index into features().
    Record outline;                            ///< A bare feature for each entry, without introns.
    std::optional<FeatureIndex> bySpan;
};

using FeatureSetPtr = std::shared_ptr<const FeatureSet>;

} // namespace seqtrawl::ui
