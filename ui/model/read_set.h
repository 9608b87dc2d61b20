#pragma once
#include "core/result.h"
#include "ui/model/coverage.h"
#include "ui/model/document.h"

#include <QCoreApplication>

#include <stop_token>
#include <unordered_map>

namespace seqtrawl::ui {

/// One place of a read, or a read that has none.
struct ReadPlace {
    Interval range; ///< The mapping's own, here so that a binary search stays in one array.
    const MappedRead *placed = nullptr;
    const Mapping *mapping = nullptr; ///< Null for a read without a place.
    int32_t target = 0;               ///< Index into ReadSet::targets.
    bool covers = false;              ///< Whether it counts in the coverage, which a secondary mapping does not.
};

/// Reads on open records, from a task or a file. It is indexed on another thread, and only `shown` changes afterwards.
class ReadSet {
    Q_DECLARE_TR_FUNCTIONS(seqtrawl::ui::ReadSet)
public:
    static constexpr size_t kMostRows = 200;

    /// The reads on one record.
    struct Pile {
        std::span<const ReadPlace> places; ///< Sorted by begin.
        /// The first kMostRows rows, in each of which the places stand apart from left to right.
        std::vector<std::vector<const ReadPlace *>> rows;
        Coverage coverage;
    };
    struct Source {
        QString name;
        std::optional<ResultKind> kind; ///< Of the task that made the reads.
        QString path;                   ///< Or else the file that they come from.
    };

    /// `targets` are the open records that Mapping::target stands for. Mappings on a null one are left out.
    [[nodiscard]] static std::shared_ptr<ReadSet> make(Source source, std::vector<MappingBatch> batches,
                                                       std::vector<SequencePtr> targets, const std::stop_token &stop);

    /// By target and begin, and then the reads without a place.
    [[nodiscard]] const std::vector<ReadPlace> &places() const { return all; }
    [[nodiscard]] int indexOf(const ReadPlace &place) const { return int(&place - all.data()); }
    /// Null where no read lies.
    [[nodiscard]] const Pile *pileOn(const Sequence &sequence) const;
    [[nodiscard]] const std::vector<Result> &batches() const { return results; }
    /// Null unless the reads were assigned.
    [[nodiscard]] const Table *counts() const;
    /// "990 of 1,000 reads placed".
    [[nodiscard]] QString tally() const;
    /// A few lines of plain text, for a tooltip.
    [[nodiscard]] QString describe(int index) const;
    [[nodiscard]] static QString nameOf(Mapping::Role role);

    const Source source;
    const std::vector<SequencePtr> targets;
    bool shown = true;

private:
    ReadSet(Source source, std::vector<SequencePtr> targets) : source(std::move(source)), targets(std::move(targets)) {}
    void add(MappingBatch batch);
    void stack(const std::stop_token &stop);

    std::vector<Result> results;
    std::vector<ReadPlace> all;
    std::unordered_map<const Sequence *, Pile> piles;
    int64_t placedReads = 0, unplacedReads = 0;
};

using ReadSetPtr = std::shared_ptr<ReadSet>;

/// For each of `targets`, the first of `open` that has its name and, where that is known, its length. Null for none.
[[nodiscard]] std::vector<SequencePtr> matchTargets(const std::vector<RecordPtr> &targets,
                                                    const std::vector<SequencePtr> &open);

} // namespace seqtrawl::ui
