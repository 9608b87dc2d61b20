#include "ui/forms/notice.h"

#include "ui/theme.h"

namespace seqtrawl::ui {

Notice::Notice(QWidget *parent) : QLabel(parent) {
    setTextFormat(Qt::PlainText);
    setTextInteractionFlags(Qt::TextSelectableByMouse);
    setFocusPolicy(Qt::NoFocus);
    setWordWrap(true);
    setMinimumWidth(40); // A long word must not widen its panel.
    hide();
}

void Notice::say(const QString &words, Tone tone) {
    currentTone = tone;
    setText(words);
    setVisible(!words.isEmpty());
    update();
}

void Notice::paintEvent(QPaintEvent *event) {
    // Chosen here, so that it follows a change of theme.
    const QColor ink = currentTone == Tone::Problem   ? colour::problem()
                       : currentTone == Tone::Warning ? colour::warning()
                                                      : colour::tint(colour::ink(), 0.72F);
    if (QPalette colours = palette(); colours.color(foregroundRole()) != ink) {
        colours.setColor(foregroundRole(), ink);
        setPalette(colours);
    }
    QLabel::paintEvent(event);
}

} // namespace seqtrawl::ui
