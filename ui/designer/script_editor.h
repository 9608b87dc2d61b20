#pragma once
#include <QPlainTextEdit>

namespace seqtrawl::ui {

/// Edits JavaScript, with highlighting, line numbers and kept indentation.
class ScriptEditor final : public QPlainTextEdit {
public:
    /// `stored` is what stands between the braces in the file.
    explicit ScriptEditor(const std::string &stored);

    [[nodiscard]] std::string stored() const;

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QWidget *gutter = new QWidget(this);
};

} // namespace seqtrawl::ui
