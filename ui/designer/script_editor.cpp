#include "ui/designer/script_editor.h"

#include "ui/text.h"
#include "ui/theme.h"

#include <QPainter>
#include <QRegularExpression>
#include <QSyntaxHighlighter>

namespace seqtrawl::ui {
namespace {

class ScriptHighlighter final : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString &line) override {
        enum Part { Comment = 1, OpenComment, Literal, Keyword, Ours };
        static const QRegularExpression token(
            R"((//.*|/\*.*?\*/)|(/\*.*)|("(?:\\.|[^"])*"|'(?:\\.|[^'])*'|`[^`]*`|\b(?:\d[\w.]*|true|false|null|undefined)\b))"
            R"(|\b(break|case|catch|class|const|continue|do|else|for|function|if|in|let|new|of|return|switch|throw|try|)"
            R"(typeof|var|while)\b|\b((?:in|out)_\w+|getName|size|subsequence|complement|reverseComplement|translate|)"
            R"(charAt|isAmino|concatSequence|sequenceFromText|annotatedRegions|addQualifier|filterByQualifier|)"
            R"(hasAnnotationName|printToLog|print)\b)");
        // A comment from the lines above is read as if it opened just before this one.
        const QString lead = previousBlockState() == OpenComment ? "/* " : "";
        setCurrentBlockState(0);
        for (const QRegularExpressionMatch &match : token.globalMatch(lead + line)) {
            const int part = match.lastCapturedIndex();
            QTextCharFormat format;
            format.setForeground(part <= OpenComment ? colour::muted()
                                 : part == Literal   ? colour::warning()
                                 : part == Ours      ? colour::accent()
                                                     : colour::ink());
            format.setFontItalic(part <= OpenComment);
            format.setFontWeight(part == Keyword ? QFont::Bold : QFont::Normal);
            const qsizetype begin = std::max<qsizetype>(match.capturedStart() - lead.size(), 0);
            setFormat(int(begin), int(match.capturedEnd() - lead.size() - begin), format);
            setCurrentBlockState(part);
        }
    }
};

qsizetype indentationOf(const QString &line) {
    return std::find_if(line.begin(), line.end(), [](QChar c) { return !c.isSpace(); }) - line.begin();
}

/// Without the line of the opening brace, and without the indentation that the file gave it.
QString forEditing(const std::string &stored) {
    QStringList lines = qstring(stored).mid(stored.starts_with('\n')).split('\n');
    while (!lines.isEmpty() && lines.last().trimmed().isEmpty())
        lines.removeLast();
    qsizetype shared = std::ssize(stored);
    for (const QString &line : lines)
        shared = line.trimmed().isEmpty() ? shared : std::min(shared, indentationOf(line));
    for (QString &line : lines)
        line.remove(0, shared);
    return lines.join('\n');
}

} // namespace

ScriptEditor::ScriptEditor(const std::string &stored) : QPlainTextEdit(forEditing(stored)) {
    setFont(letterFont());
    setTabChangesFocus(true);
    (new ScriptHighlighter(document()))->rehighlight();
    setViewportMargins(fontMetrics().horizontalAdvance("000") + 4, 0, 0, 0);
    gutter->installEventFilter(this);
    connect(this, &QPlainTextEdit::updateRequest, gutter, qOverload<>(&QWidget::update));
}

std::string ScriptEditor::stored() const {
    return '\n' + toPlainText().toStdString() + '\n';
}

void ScriptEditor::keyPressEvent(QKeyEvent *event) {
    const QString line = textCursor().block().text().left(textCursor().positionInBlock());
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        insertPlainText('\n' + line.left(indentationOf(line)) + (line.endsWith('{') ? "    " : ""));
    else
        QPlainTextEdit::keyPressEvent(event);
}

void ScriptEditor::resizeEvent(QResizeEvent *event) {
    QPlainTextEdit::resizeEvent(event);
    gutter->setGeometry(QRect(contentsRect().topLeft(), QSize(viewportMargins().left(), contentsRect().height())));
}

bool ScriptEditor::eventFilter(QObject *watched, QEvent *event) {
    if (watched != gutter || event->type() != QEvent::Paint)
        return QPlainTextEdit::eventFilter(watched, event);
    QPainter painter(gutter);
    painter.fillRect(gutter->rect(), palette().window());
    painter.setPen(colour::muted());
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const qreal top = blockBoundingGeometry(block).translated(contentOffset()).top();
        if (top > height())
            break;
        painter.drawText(QRectF(0, top, gutter->width() - 4, fontMetrics().height()), Qt::AlignRight,
                         QString::number(block.blockNumber() + 1));
    }
    return true;
}

} // namespace seqtrawl::ui
