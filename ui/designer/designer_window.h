#pragma once
#include <QMainWindow>

#include <memory>

namespace seqtrawl {
class Registry;
}

namespace seqtrawl::ui {

class Diagram;
class Draft;
class RunPanel;
class Workspace;

/// The workflow designer.
class DesignerWindow final : public QMainWindow {
    Q_OBJECT
public:
    explicit DesignerWindow(const Registry &registry, QWidget *parent = nullptr);
    ~DesignerWindow() override;
    [[nodiscard]] static QString menuText();
    /// Brings up the browser's one designer, whose results open in `workspace`.
    static DesignerWindow &showFor(QWidget &browser, Workspace &workspace);

    /// Asks first about unsaved changes. A `copy`, such as of a sample, is saved under a new name.
    void open(const QString &path, bool copy = false);
    [[nodiscard]] Draft &draft() const { return *edited; }

signals:
    /// For the browser to show.
    void openRequested(const QStringList &paths);

protected:
    void closeEvent(QCloseEvent *event) override;

private:
    void addActions();
    void addSamples(QMenu &menu);
    void addDeclaredScript();
    void refresh();
    bool save(bool askForName);
    bool mayDiscard();
    void complain(const QString &text);

    std::unique_ptr<Draft> edited;
    Diagram *diagram;
    RunPanel *runPanel;
    QAction *runAction = nullptr, *stopAction = nullptr;
};

} // namespace seqtrawl::ui
