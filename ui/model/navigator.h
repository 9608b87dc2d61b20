#pragma once
#include "ui/model/project.h"

namespace seqtrawl::ui {

/// What is selected: a stretch, a feature, a hit or a read.
struct Selection {
    /// Empty for nothing. Across the origin, its end exceeds the record's length.
    Interval range;
    Strand strand = Strand::Plus;
    int entry = -1; ///< Index into the entries() of the record's features.
    SearchPtr search;
    int hit = -1; ///< Index into search->hits().
    ReadSetPtr reads;
    int read = -1; ///< Index into reads->places().

    [[nodiscard]] static Selection of(const FeatureSet &features, int entry);
    [[nodiscard]] static Selection of(const SearchPtr &search, int hit);
    /// Empty for a read without a place.
    [[nodiscard]] static Selection of(const ReadSetPtr &reads, int read);
    [[nodiscard]] bool empty() const { return range.length() == 0; }
    bool operator==(const Selection &) const = default;
};

/// The record on show, the stretch of it in view, the selection, and the places visited. All views follow it.
class Navigator : public QObject {
    Q_OBJECT
public:
    explicit Navigator(Project &project);

    /// Null while no file is open.
    [[nodiscard]] const SequencePtr &sequence() const { return here.sequence; }
    /// In residues. Fractions keep a drag smooth when letters are wide.
    [[nodiscard]] double begin() const { return here.begin; }
    [[nodiscard]] double span() const { return here.span; }
    [[nodiscard]] Interval visible() const;

    /// A jump, which Back undoes. The selection goes when the record changes.
    void show(const SequencePtr &sequence, Interval range);
    void showWhole(const SequencePtr &sequence);
    /// With a margin around the range.
    void showAround(const SequencePtr &sequence, Interval range);
    void centreOn(double position);
    void pan(double residues);
    /// Above 1 zooms in. The point `anchor` of the way across the view stays put.
    void zoom(double factor, double anchor = 0.5);

    [[nodiscard]] bool canGoBack() const { return !past.empty(); }
    [[nodiscard]] bool canGoForward() const { return !future.empty(); }
    void back() { step(past, future); }
    void forward() { step(future, past); }

    [[nodiscard]] const Selection &selection() const { return selected; }
    /// Null unless a feature is selected.
    [[nodiscard]] const Feature *selectedFeature() const;
    void select(Selection selection);
    /// Selects a hit or a read, and brings it into view.
    void reveal(const Selection &item);
    /// Selects the next shown feature to the right, or to the left, and brings it into view.
    void stepToFeature(bool rightwards);
    /// The selection's letters along its strand. A feature's exons are joined.
    [[nodiscard]] std::string selectedLetters() const;
    /// The same in amino acids, with a coding feature's own frame.
    [[nodiscard]] std::string selectedTranslation() const;

    [[nodiscard]] int geneticCode() const { return code; }
    void setGeneticCode(int id);

signals:
    void sequenceChanged();
    void viewChanged();
    void selectionChanged();

private:
    struct Place {
        SequencePtr sequence;
        double begin = 0;
        double span = 1;

        bool operator==(const Place &) const = default;
    };

    void moveTo(Place place);
    void jumpTo(const Place &place);
    void step(std::vector<Place> &from, std::vector<Place> &to);
    void bringIntoView(const SequencePtr &sequence, Interval range, double span);
    void forgetWhatIsGone();

    Project &project;
    Place here;
    std::vector<Place> past, future;
    Selection selected;
    int code = 1;
};

} // namespace seqtrawl::ui
