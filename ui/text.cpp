#include "ui/text.h"

#include <QLocale>

namespace seqtrawl::ui {

QString Text::of(const Message &message) {
    // The context is the one that scripts/update_translations.py gives to the libraries' messages.
    static const char *const context = "Message";
    return qstring(
        message.text([](const char *wording) { return QCoreApplication::translate(context, wording).toStdString(); }));
}

QString Text::sentence(const Message &message) {
    QString text = of(message);
    // A message may open with the name of a file, which keeps its case. In Turkish, a capital i has a dot.
    const QString firstWord = text.section(u' ', 0, 0);
    if (!std::all_of(firstWord.begin(), firstWord.end(), [](QChar letter) { return letter.isLower(); }))
        return text;
    return (text.startsWith(u'i') ? tr("I", "the capital of i") : text.left(1).toUpper()) + text.mid(1);
}

QString Text::number(int64_t value) {
    static const QLocale english(QLocale::English, QLocale::UnitedStates);
    return english.toString(qlonglong(value));
}

QString Text::length(int64_t residues, Alphabet alphabet) {
    return (alphabet == Alphabet::Dna ? tr("%1 bp") : tr("%1 aa")).arg(number(residues));
}

QString Text::tick(int64_t position, int64_t step, Alphabet alphabet) {
    if (alphabet == Alphabet::Protein || step < 1000)
        return number(position);
    return step < 500'000 ? tr("%1 kb").arg(number(position / 1000)) : tr("%1 Mb").arg(double(position) / 1e6);
}

QString Text::range(Interval range, int64_t recordLength) {
    return number(range.begin + 1) + u'-' + number((range.end - 1) % std::max<int64_t>(recordLength, 1) + 1);
}

QString Text::strand(Strand strand) {
    return strand == Strand::Plus ? QStringLiteral("+") : QStringLiteral("−");
}

QString Text::place(Interval range, Strand strand, const Record &record) {
    return Text::range(range, record.length) +
           (record.alphabet == Alphabet::Dna ? " (" + Text::strand(strand) + u')' : QString());
}

QString Text::tooltip(const QString &plain) {
    return "<p style='white-space:pre'>" + plain.toHtmlEscaped() + "</p>";
}

} // namespace seqtrawl::ui
