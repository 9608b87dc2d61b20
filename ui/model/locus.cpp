#include "ui/model/locus.h"

#include "ui/text.h"

#include <QRegularExpression>

namespace seqtrawl::ui {
namespace {

QRegularExpressionMatch matchRange(const QString &text) {
    // Digits come in threes after any separator that a language groups them with, so `1.5` is refused.
    static const QString number = R"(([0-9]{1,3}(?:[,._'\h][0-9]{3}){1,5}|[0-9]{1,18}))";
    static const QRegularExpression form("^\\s*" + number + R"((?:\s*(?:-|–|\.\.)\s*)" + number + ")?\\s*$");
    return form.match(text);
}

bool sameName(std::string_view name, const QByteArray &wanted) {
    return qstrnicmp(name.data(), qsizetype(name.size()), wanted.data(), wanted.size()) == 0;
}

SequencePtr recordNamed(const std::vector<SequencePtr> &sequences, const QString &name) {
    const QByteArray wanted = name.toUtf8();
    SequencePtr inOtherCase;
    for (const SequencePtr &sequence : sequences) {
        if (sequence->record->name == wanted.data())
            return sequence;
        if (!inOtherCase && sameName(sequence->record->name, wanted))
            inOtherCase = sequence;
    }
    return inOtherCase;
}

bool isCalled(const Feature &feature, const QByteArray &wanted) {
    return sameName(labelOf(feature), wanted) ||
           std::any_of(feature.qualifiers.begin(), feature.qualifiers.end(), [&](const Qualifier &qualifier) {
               return qualifier.value && sameName(*qualifier.value, wanted);
           });
}

bool goToFeature(const std::vector<SequencePtr> &sequences, const QByteArray &name, Navigator &navigator) {
    const Selection current = navigator.selection();
    const bool again = navigator.selectedFeature() && isCalled(*navigator.selectedFeature(), name);
    // The current record comes first, from the selected feature on, and once more at the end, from its start.
    for (size_t turn = 0; turn <= sequences.size(); ++turn) {
        const SequencePtr &sequence = sequences[turn % sequences.size()];
        const FeatureSet &features = *sequence->annotations;
        const bool resuming = turn == 0 && again;
        for (int i = resuming ? current.entry : 0; i < std::ssize(features.entries()); ++i) {
            const FeatureSet::Entry &entry = features.entries()[i];
            if ((resuming && current.range.contains(entry.span)) || !isCalled(features.features()[entry.feature], name))
                continue;
            navigator.showAround(sequence, entry.span);
            navigator.select(Selection::of(features, i));
            return true;
        }
    }
    return false;
}

} // namespace

std::optional<Interval> Locus::parseRange(const QString &text, const Record &record, QString &problem) {
    const QRegularExpressionMatch match = matchRange(text);
    static const QRegularExpression separator("[^0-9]");
    const int64_t from = match.captured(1).remove(separator).toLongLong();
    const int64_t to = match.capturedLength(2) > 0 ? match.captured(2).remove(separator).toLongLong() : from;
    if (!match.hasMatch())
        problem = tr("“%1” is not a range; type one like 1,000-2,000.").arg(text.trimmed());
    else if (std::min(from, to) < 1 || std::max(from, to) > record.length)
        problem = tr("Positions in %1 run from 1 to %2.").arg(qstring(record.name), Text::number(record.length));
    else if (from > to && !record.circular)
        problem = tr("The range ends before it starts, and %1 is not circular.").arg(qstring(record.name));
    else
        return Interval{from - 1, from > to ? to + record.length : to};
    return {};
}

QString Locus::go(const QString &text, const Project &project, Navigator &navigator) {
    std::vector<SequencePtr> sequences = project.sequences();
    const QString wanted = text.trimmed();
    if (sequences.empty() || wanted.isEmpty())
        return {};
    std::rotate(sequences.begin(), std::find(sequences.begin(), sequences.end(), navigator.sequence()),
                sequences.end());
    if (const SequencePtr whole = recordNamed(sequences, wanted)) {
        navigator.showWhole(whole);
        return {};
    }
    // A record's name may hold colons of its own.
    const qsizetype colon = wanted.lastIndexOf(u':');
    const QString name = wanted.left(colon).trimmed(), numbers = wanted.mid(colon + 1);
    const bool isRange = matchRange(numbers).hasMatch();
    const SequencePtr sequence = colon >= 0 ? recordNamed(sequences, name) : isRange ? sequences.front() : nullptr;
    if (!sequence) {
        if (goToFeature(sequences, wanted.toUtf8(), navigator))
            return {};
        return isRange ? tr("No open record is named “%1”.").arg(name)
                       : tr("No record or feature is named “%1”.").arg(wanted);
    }
    QString problem;
    const std::optional<Interval> range = parseRange(numbers, *sequence->record, problem);
    if (!range)
        return problem;
    const bool position = range->length() == 1;
    if (position)
        navigator.showAround(sequence, *range);
    else
        navigator.show(sequence, *range);
    if (position || range->end > sequence->record->length)
        navigator.select({*range});
    return {};
}

} // namespace seqtrawl::ui
