#pragma once
#include "core/message.h"
#include "core/sequence.h"

#include <QCoreApplication>
#include <QFile>

namespace seqtrawl::ui {

[[nodiscard]] inline QString qstring(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), qsizetype(utf8.size()));
}

[[nodiscard]] inline std::string nativePath(const QString &path) {
    return QFile::encodeName(path).toStdString();
}

/// How numbers, places and the libraries' messages read. Numbers look the same in every language, so that a position
/// can be pasted anywhere.
class Text {
    Q_DECLARE_TR_FUNCTIONS(seqtrawl::ui::Text)
public:
    /// In the user's language, or else in English.
    [[nodiscard]] static QString of(const Message &message);
    /// The same, with a capital first letter.
    [[nodiscard]] static QString sentence(const Message &message);
    /// "1,000".
    [[nodiscard]] static QString number(int64_t value);
    /// "1,000 bp" or "1,000 aa".
    [[nodiscard]] static QString length(int64_t residues, Alphabet alphabet);
    /// A ruler's label for a multiple of `step`: "250", "12 kb", "1.5 Mb".
    [[nodiscard]] static QString tick(int64_t position, int64_t step, Alphabet alphabet);
    /// "1,000-2,000", 1-based and inclusive. Across the origin, the second number is the smaller.
    [[nodiscard]] static QString range(Interval range, int64_t recordLength);
    [[nodiscard]] static QString strand(Strand strand);
    /// "1,000-2,000 (+)". A protein has no strand.
    [[nodiscard]] static QString place(Interval range, Strand strand, const Record &record);
    /// Rich text that shows `plain` as it is, for a tooltip.
    [[nodiscard]] static QString tooltip(const QString &plain);
};

} // namespace seqtrawl::ui
