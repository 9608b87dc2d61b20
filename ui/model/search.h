#pragma once
#include "core/hit.h"
#include "host/settings.h"
#include "ui/model/document.h"
#include "ui/wording.h"

#include <QObject>

#include <unordered_map>

namespace seqtrawl::ui {

/// How a hit reads as an annotation.
struct AnnotationStyle {
    std::string group; ///< Empty for the group of its type.
    std::string type = "misc_feature";
    std::string name; ///< Empty for the pattern's.
    std::string note;
    bool withPatternRange = false;
};

/// Where one Clustal file a hit goes, and how the file and its two rows are named.
struct AlignmentFileStyle {
    QString folder;
    QString fileName = "[PN]_[SN]_[C]";
    QString targetRow = "[SN]_[S]_[E]";
    QString patternRow = "[PN]_[S]_[E]";
};

/// All that the dialog asks for.
struct SearchRequest {
    enum class Destination { Track, Annotations, AlignmentFiles };

    [[nodiscard]] bool treatsAsCircular(const Record &record) const {
        return settings.has("circular") || (record.circular && !settings.has("linear"));
    }

    Settings settings;
    std::vector<Pattern> patterns;
    std::vector<SequencePtr> targets;
    Destination destination = Destination::Track;
    AnnotationStyle annotation;
    QString annotationFile; ///< A new file that takes the annotations. Empty for the records' own.
    AlignmentFileStyle alignmentFiles;
    Wording wording;
};

/// One hit of a search. It stays valid while the search lives, and other threads may read it.
struct HitRef {
    const Hit *hit = nullptr;
    int64_t begin = 0;  ///< The hit's own, here so that a binary search stays in one array.
    int32_t target = 0; ///< Index into SearchRequest::targets.
};

/// A search and the hits that it has found so far, in output order.
class Search : public QObject {
    Q_OBJECT
public:
    enum class State { Running, Succeeded, Failed, Cancelled };

    /// Neighbouring hits on one target. They never move.
    struct Piece {
        std::span<const Hit> hits;
        int32_t target;
    };

    Search(SearchRequest request, int number) : request(std::move(request)), number(number) {}

    void append(HitBatch batch);
    void finish(State state, QString problem = {});

    [[nodiscard]] QString name() const;
    [[nodiscard]] State state() const { return currentState; }
    [[nodiscard]] const QString &problem() const { return problemText; }
    /// Null until the first batch.
    [[nodiscard]] const std::shared_ptr<const SearchInfo> &info() const { return searchInfo; }
    [[nodiscard]] const std::vector<HitRef> &hits() const { return refs; }
    /// The same hits.
    [[nodiscard]] const std::vector<Piece> &pieces() const { return pieceList; }
    /// Sorted by begin.
    [[nodiscard]] std::span<const HitRef> hitsOn(const Sequence &sequence) const;
    /// The hits that begin within `range`, or near enough before it to reach in.
    [[nodiscard]] std::span<const HitRef> hitsNear(const Sequence &sequence, Interval range) const;
    [[nodiscard]] int indexOf(const HitRef &ref) const { return int(&ref - refs.data()); }
    [[nodiscard]] const Pattern &patternOf(const Hit &hit) const { return searchInfo->patterns[hit.pattern]; }
    /// In the style that the request asks for.
    [[nodiscard]] Feature annotationOf(const HitRef &ref) const;
    /// A few lines of plain text, for a tooltip.
    [[nodiscard]] QString describe(int hit) const;

    const SearchRequest request;
    const int number; ///< Counts from 1 in each window.
    bool shown = true;

signals:
    void grew();
    void finished();

private:
    std::vector<std::vector<Hit>> batches;
    std::vector<Piece> pieceList;
    std::vector<HitRef> refs;
    std::unordered_map<const Sequence *, std::pair<size_t, size_t>> refsBySequence;
    int64_t longestHit = 0;
    std::shared_ptr<const SearchInfo> searchInfo;
    State currentState = State::Running;
    QString problemText;
};

using SearchPtr = std::shared_ptr<Search>;

} // namespace seqtrawl::ui
