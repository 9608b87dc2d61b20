#pragma once
#include "ui/main_window.h"
#include "ui/search/search_dialog.h"
#include "ui/view/browser.h"

#include <QAbstractButton>
#include <QAction>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPointer>
#include <QSpinBox>
#include <QTest>

namespace seqtrawl::ui {

/// Works a real window as a user would.
class Driver {
public:
    explicit Driver(const Registry &registry) : window(registry) {
        window.show();
        activate();
        replies.start(5);
        QObject::connect(&replies, &QTimer::timeout, [this] {
            QWidget *modal = QApplication::activeModalWidget();
            if (modal && !expected.empty())
                expected.takeFirst()(*modal);
        });
    }

    template <class Widget>
    Widget &find(const QString &name = {}) {
        auto *found = window.findChild<Widget *>(name);
        if (!found)
            qFatal("there is no %s", qPrintable(name));
        return *found;
    }

    void activate() {
        window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window));
        // That also passes while a dialog that has just closed holds the focus, and a shortcut would then be lost.
        QTRY_COMPARE(QApplication::activeWindow(), &window);
    }
    void settle() { QTRY_VERIFY_WITH_TIMEOUT(window.workspace.tasks.running().empty(), 60'000); }
    void open(const QString &path) {
        window.workspace.open({path});
        settle();
    }
    void trigger(const char *command) {
        QVERIFY2(find<QAction>(command).isEnabled(), command);
        find<QAction>(command).trigger();
    }
    void goTo(const QString &locus) {
        find<QLineEdit>("locus").setText(locus);
        QTest::keyClick(&find<QLineEdit>("locus"), Qt::Key_Return);
    }

    /// Opens the search dialog by its shortcut and fills it in. Each of `fields` is `key=value`.
    void fillDialog(const QString &patterns, const QStringList &fields = {}) {
        activate();
        QTest::keyClick(&window, Qt::Key_F, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(find<QDialog>().isVisible());
        find<QPlainTextEdit>("pattern").setPlainText(patterns);
        for (const QString &field : fields)
            set(find<QWidget>(field.section(u'=', 0, 0)), field.section(u'=', 1));
    }
    void startSearch(const QString &patterns, const QStringList &fields = {}) {
        fillDialog(patterns, fields);
        QTest::keyClick(&find<QPlainTextEdit>("pattern"), Qt::Key_Return);
        QTRY_VERIFY_WITH_TIMEOUT(!find<QDialog>().isVisible(), 30'000);
    }
    void search(const QString &patterns, const QStringList &fields = {}) {
        startSearch(patterns, fields);
        settle();
    }

    /// Opens the dialog of "map", "assign" or "consensus", fills it in and presses its button.
    QPointer<QDialog> submit(const char *task, const QStringList &fields = {}) {
        trigger(task);
        QDialog &dialog = find<QDialog>(task + QString("-dialog"));
        for (const QString &field : fields)
            set(*dialog.findChild<QWidget *>(field.section(u'=', 0, 0)), field.section(u'=', 1));
        QTest::keyClick(&dialog, Qt::Key_Return);
        return &dialog;
    }
    void run(const char *task, const QStringList &fields = {}) {
        const QPointer<QDialog> dialog = submit(task, fields);
        QTRY_VERIFY2(!dialog, qPrintable(words()));
        settle();
    }
    /// For a command that asks for a file's name.
    void save(const char *command, const QString &path) {
        expectFileDialog(path);
        trigger(command);
        settle();
    }

    // These queue what to do with the next modal dialog.
    void expectFileDialog(const QString &path) {
        expected << [path](QWidget &modal) {
            modal.findChild<QLineEdit *>("fileNameEdit")->setText(path);
            QMetaObject::invokeMethod(&modal, "accept", Qt::QueuedConnection);
        };
    }
    void expectQuestion(QMessageBox::StandardButton answer) {
        expected << [answer](QWidget &modal) { qobject_cast<QMessageBox *>(&modal)->button(answer)->click(); };
    }
    void expectPrompt(const QString &key, const QString &value) {
        expected << [=](QWidget &modal) {
            set(*modal.findChild<QWidget *>(key), value);
            QTest::keyClick(&modal, Qt::Key_Return);
        };
    }

    [[nodiscard]] Navigator &navigator() { return window.workspace.navigator; }
    [[nodiscard]] const Search &lastSearch() const { return *window.workspace.project.searches().back(); }
    [[nodiscard]] const std::vector<Feature> &features() { return navigator().sequence()->annotations->features(); }
    /// All that the visible labels say.
    [[nodiscard]] QString words() const {
        QStringList texts;
        for (const QLabel *label : window.findChildren<QLabel *>())
            if (label->isVisible())
                texts << label->text();
        return texts.join(u'\n');
    }

    MainWindow window;
    QList<std::function<void(QWidget &)>> expected;

private:
    static void set(QWidget &editor, const QString &value) {
        if (auto *box = qobject_cast<QComboBox *>(&editor)) {
            QVERIFY2(box->findData(value) >= 0, qPrintable(value));
            box->setCurrentIndex(box->findData(value));
        } else if (auto *spin = qobject_cast<QDoubleSpinBox *>(&editor)) {
            spin->setValue(value.toDouble());
        } else {
            editor.setProperty(qobject_cast<QLineEdit *>(&editor) ? "text" : "checked", value);
        }
    }

    QTimer replies;
};

} // namespace seqtrawl::ui
