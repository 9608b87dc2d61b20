#include "ui/wording.h"

#include "ui/text.h"

#include <QRegularExpression>

namespace seqtrawl::ui {

QString Wording::of(const Message &message) const {
    static const QRegularExpression flags(R"((?<![^\s(])--(([a-z][a-z0-9-]*)(?: [a-z]+\b)?))");
    const QString words = Text::sentence(message);
    QString text;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &flag : flags.globalMatch(words)) {
        const int part = names.contains(flag.captured(1)) ? 1 : 2;
        const auto name = names.find(flag.captured(part));
        text += words.mid(done, flag.capturedStart() - done);
        done = flag.capturedEnd(part);
        if (name == names.end() && text.contains("; "))
            return text.section("; ", 0, -2);
        text += name == names.end() ? "--" + flag.captured(part)
                                    : tr("“%1”", "a field's name in a sentence").arg(name->second);
    }
    return text + words.mid(done);
}

} // namespace seqtrawl::ui
