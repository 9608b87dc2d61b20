#pragma once
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QTabBar>
#include <QToolButton>

namespace seqtrawl::ui {

/// The line above a panel of results: its pages, the result on show, a button that removes it, and what it came to.
struct ResultBar {
    /// `remove` is the button's tooltip.
    ResultBar(const QString &name, const QString &remove);

    /// Puts widgets at the right end.
    void add(const QWidgetList &widgets) const;
    /// Lays out `panel` with this bar above `body`.
    void standAbove(QWidget *body, QWidget *panel) const;

    QTabBar *tabs = new QTabBar;
    QComboBox *choice = new QComboBox;
    QToolButton *remover = new QToolButton;
    QLabel *status = new QLabel;
    QHBoxLayout *line = new QHBoxLayout;
};

/// A button that opens a menu.
[[nodiscard]] QToolButton *menuButton(const QString &text, const QList<QAction *> &actions);
[[nodiscard]] QAction *namedAction(QWidget *owner, const char *name, const QString &text,
                                   const std::function<void()> &act);

} // namespace seqtrawl::ui
