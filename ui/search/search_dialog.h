#pragma once
#include "ui/search/advanced_options.h"
#include "ui/tasks/background.h"
#include "ui/tasks/workspace.h"

#include <QDialog>
#include <QTimer>

class QPlainTextEdit;
class QToolButton;

namespace seqtrawl::ui {

/// "Find pattern with SW". It checks the input as it is typed, by planning the search on another thread.
class SearchDialog final : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(seqtrawl::ui::SearchDialog)
public:
    SearchDialog(Workspace &workspace, QWidget *parent);

    /// Opens it on the navigator's record. Without `patterns`, those of the last time stay.
    void present(const QString &patterns = {});
    void accept() override;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    struct Preview {
        SearchRequest request;
        TaskPlan plan;
        std::optional<Error> error;
    };

    QLayout *buildPatternBox();
    QLayout *buildForm();
    QLayout *buildButtons();
    void loadPatterns();
    void inputChanged();
    void adapt();
    /// Without patterns. Throws an Error that names the field at fault.
    [[nodiscard]] SearchRequest request() const;
    void check();
    void showPreview(Preview preview);

    void showProblem(const Error &error);
    void copyCommand(const SearchRequest &checked);
    [[nodiscard]] QString amountKey() const;

    Workspace &workspace;
    const TaskType &searchType;
    Fields fields;
    QPlainTextEdit *patternBox = nullptr;
    QLabel *patternCount = nullptr, *hint = nullptr;
    Notice *patternNotice = nullptr, *estimate = nullptr;
    QToolButton *advancedToggle = nullptr;
    AdvancedOptions *advanced = nullptr;
    QPushButton *searchButton = nullptr;
    QString patternFile; ///< What the box shows, until it is edited.
    std::optional<bool> lookedLikeProtein;
    QTimer pause;
    LatestWork checking;
    /// What to do as soon as the input proves good.
    enum class Intent { None, Search, Copy } intent = Intent::None;
};

} // namespace seqtrawl::ui
