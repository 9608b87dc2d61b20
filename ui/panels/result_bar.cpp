#include "ui/panels/result_bar.h"

#include "ui/icons.h"

#include <QAction>

namespace seqtrawl::ui {

ResultBar::ResultBar(const QString &name, const QString &remove) {
    tabs->setDrawBase(false);
    tabs->setExpanding(false);
    tabs->setUsesScrollButtons(false);
    choice->setAccessibleName(name);
    choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    choice->setMinimumContentsLength(14);
    remover->setIcon(icon(Icon::Close));
    remover->setAutoRaise(true);
    remover->setToolTip(remove);
    status->setTextFormat(Qt::PlainText);
    status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    line->setContentsMargins(0, 0, 4, 0);
    line->setSpacing(6);
    line->addWidget(tabs, 0, Qt::AlignBottom);
    add({choice, remover});
    line->addWidget(status, 1);
    line->addStrut(choice->sizeHint().height() + 6);
}

void ResultBar::add(const QWidgetList &widgets) const {
    for (QWidget *widget : widgets)
        line->addWidget(widget);
}

void ResultBar::standAbove(QWidget *body, QWidget *panel) const {
    auto *layout = new QVBoxLayout(panel);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(line);
    layout->addWidget(body, 1);
}

QToolButton *menuButton(const QString &text, const QList<QAction *> &actions) {
    auto *button = new QToolButton;
    button->setText(text);
    button->setPopupMode(QToolButton::InstantPopup);
    button->addActions(actions);
    return button;
}

QAction *namedAction(QWidget *owner, const char *name, const QString &text, const std::function<void()> &act) {
    auto *action = new QAction(text, owner);
    action->setObjectName(name);
    QObject::connect(action, &QAction::triggered, owner, act);
    return action;
}

} // namespace seqtrawl::ui
