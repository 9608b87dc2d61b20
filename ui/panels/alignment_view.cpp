#include "ui/panels/alignment_view.h"

#include "core/genetic_code.h"
#include "core/multiple_alignment.h"
#include "ui/text.h"
#include "ui/theme.h"

#include <QKeyEvent>

namespace seqtrawl::ui {
namespace {

constexpr char kUnaligned = 'S';

/// The record's `count` residues next to the hit, along its strand, with blanks past the record's ends.
std::string flankOf(const Sequence &sequence, const SearchInfo &info, const Hit &hit, int64_t count, bool before) {
    const int step = info.geneticCode ? 3 : 1;
    const bool plus = hit.strand == Strand::Plus, left = before == plus;
    const int64_t room = left ? hit.range.begin : std::max<int64_t>(sequence.record->length - hit.range.end, 0);
    const int64_t bases = (sequence.record->circular ? count : std::min(count, room / step)) * step;
    std::string letters = upperCase(sequence.letters(left ? Interval{hit.range.begin - bases, hit.range.begin}
                                                          : Interval{hit.range.end, hit.range.end + bases}));
    if (!plus)
        letters = reverseComplement(letters);
    if (info.geneticCode)
        letters = GeneticCode::byId(*info.geneticCode).translate(letters);
    const std::string blanks(count - std::ssize(letters), ' ');
    return before ? blanks + letters : letters + blanks;
}

AlignedPair withEnds(const Search &search, const HitRef &ref) {
    const Hit &hit = *ref.hit;
    const Sequence &sequence = *search.request.targets[ref.target];
    const std::string pattern = upperCase(search.patternOf(hit).residues);
    const std::string head = pattern.substr(0, hit.patternRange.begin), tail = pattern.substr(hit.patternRange.end);
    const AlignedPair pair = alignedPair(*search.info(), hit);
    return {head + pair.pattern + tail,
            flankOf(sequence, *search.info(), hit, std::ssize(head), true) + pair.target +
                flankOf(sequence, *search.info(), hit, std::ssize(tail), false),
            std::string(head.size(), kUnaligned) + pair.operations + std::string(tail.size(), kUnaligned)};
}

QString marked(const QString &text, char operation) {
    if (operation == '=')
        return text;
    const QColor ground = operation == 'X'          ? colour::mismatch()
                          : operation == kUnaligned ? colour::rule()
                                                    : colour::gap();
    return QString("<span style='background:%1'>%2</span>").arg(ground.name(), text);
}

QString markedRow(std::string_view letters, std::string_view operations) {
    QString html;
    for (size_t from = 0, to = 0; from < letters.size(); from = to) {
        to = std::min(operations.find_first_not_of(operations[from], from), letters.size());
        html += marked(qstring(letters.substr(from, to - from)).toHtmlEscaped(), operations[from]);
    }
    return html;
}

} // namespace

AlignmentView::AlignmentView(Navigator &navigator) : navigator(navigator) {
    setObjectName("alignment");
    setAccessibleName(tr("Alignment"));
    setPlaceholderText(tr("Select a hit to see its alignment."));
    setMinimumWidth(fontMetrics().averageCharWidth() * 30);
    connect(&navigator, &Navigator::selectionChanged, this, &AlignmentView::refresh);
}

bool AlignmentView::event(QEvent *event) {
    if (event->type() == QEvent::ShortcutOverride && textCursor().hasSelection() &&
        static_cast<QKeyEvent *>(event)->matches(QKeySequence::Copy)) {
        event->accept(); // The marked text, rather than the window's selection.
        return true;
    }
    const bool handled = QTextBrowser::event(event);
    if (event->type() == QEvent::PaletteChange || (event->type() == QEvent::Resize && lettersInWidth() != lettersShown))
        refresh();
    return handled;
}

int AlignmentView::lettersInWidth() const {
    constexpr int kScrollBarAndMargins = 32;
    return int((width() - kScrollBarAndMargins) / QFontMetricsF(letterFont()).horizontalAdvance(u'M'));
}

void AlignmentView::refresh() {
    const Selection &selection = navigator.selection();
    lettersShown = lettersInWidth();
    if (selection.search)
        setHtml(describe(*selection.search, selection.search->hits()[selection.hit]));
    else
        clear();
}

QString AlignmentView::describe(const Search &search, const HitRef &ref) const {
    constexpr size_t kMostColumns = 6000;
    const Hit &hit = *ref.hit;
    const Record &record = *search.request.targets[ref.target]->record;
    const bool dna = search.info()->patternAlphabet == Alphabet::Dna, plus = hit.strand == Strand::Plus;
    const AlignedPair pair = withEnds(search, ref);
    const QString muted = QString("<span style='color:%1'>%2</span>").arg(colour::muted().name());

    QString html =
        "<p style='margin:0'>" + search.describe(search.indexOf(ref)).toHtmlEscaped().replace(u'\n', " · ") + "</p>";
    html += QString("<pre style='margin:6px 0; font-family:\"%1\"'>").arg(letterFont().family());
    const int margin = std::max<int>(int(Text::number(hit.range.end).size()), 3) + 1;
    const size_t width = std::max(lettersShown - margin - 3, 10),
                 columns = std::min(pair.operations.size(), kMostColumns);
    const int step = (search.info()->geneticCode ? 3 : 1) * (plus ? 1 : -1);
    int64_t patternPosition = 1,
            position = (plus ? hit.range.begin : hit.range.end - 1) - hit.patternRange.begin * step;
    for (size_t from = 0; from < columns; from += width) {
        const std::string operations = pair.operations.substr(from, width);
        const bool inRecord =
            record.circular || hit.range.end > record.length || Interval{0, record.length}.contains(position);
        const QString place =
            inRecord ? Text::number((position % record.length + record.length) % record.length + 1) : QString();
        const QString lead = from > 0 ? Text::number(patternPosition) : dna ? "5′" : "N";
        html += (from > 0 ? "\n\n" : "") + muted.arg((lead + u' ').rightJustified(margin));
        html += markedRow(pair.pattern.substr(from, width), operations);
        if (from + width >= pair.operations.size())
            html += dna ? " <b>3′</b>" : " <b>C</b>";
        html += u'\n' + QString(margin, u' ');
        for (const char operation : operations) {
            html += operation == '=' ? u'|' : operation == 'X' ? u'×' : u' ';
            patternPosition += operation != 'D';
            position += operation != 'I' ? step : 0;
        }
        html += u'\n' + muted.arg((place + u' ').rightJustified(margin)) +
                markedRow(pair.target.substr(from, width), operations);
    }
    html += "</pre>";

    QStringList notes;
    const auto note = [&](int64_t count, char operation, const QString &words) {
        if (count > 0)
            notes << marked("&nbsp;" + words + "&nbsp;", operation);
    };
    const int mismatches = int(hit.alignment.count('X')),
              gaps = int(hit.alignment.count('I') + hit.alignment.count('D'));
    const int unaligned = int(std::count(pair.operations.begin(), pair.operations.end(), kUnaligned));
    note(mismatches, 'X', tr("%n mismatch(es)", nullptr, mismatches));
    note(gaps, 'I', tr("%n in gaps", nullptr, gaps));
    note(unaligned, kUnaligned, tr("%n unaligned", nullptr, unaligned));
    const int exact = int(pair.operations.size() - (pair.operations.find_last_not_of('=') + 1));
    if (notes.empty())
        notes << tr("The whole pattern matches.");
    else if (dna)
        notes << (exact == 0 ? "<b>" + tr("The 3′ end does not match.") + "</b>"
                             : tr("The 3′ end matches for %n base(s).", nullptr, exact));
    if (columns < pair.operations.size())
        notes << tr("Export the hit as text to see the rest.");
    return html + "<p style='margin:0'>" + notes.join(u' ') + "</p>";
}

} // namespace seqtrawl::ui
