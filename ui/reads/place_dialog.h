#pragma once
#include "ui/reads/task_dialog.h"

namespace seqtrawl::ui {

/// "Map reads" or "Assign reads": files of reads against the records of an open file.
class PlaceDialog final : public TaskDialog {
    Q_DECLARE_TR_FUNCTIONS(seqtrawl::ui::PlaceDialog)
public:
    /// `task` is "map" or "assign".
    PlaceDialog(Workspace &workspace, const std::string &task, QWidget *parent);

protected:
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    [[nodiscard]] Completion completion() const override;
    [[nodiscard]] bool isBegun() const override { return !fields.isDefault("reads"); }
    JobPtr start(TaskInput input) override;

    void setFiles(const QStringList &paths);
    [[nodiscard]] QStringList files() const;
    [[nodiscard]] const Document &reference() const { return *documents[fields.value("reference").toInt()]; }

    const std::vector<DocumentPtr> documents;
};

} // namespace seqtrawl::ui
