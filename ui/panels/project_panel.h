#pragma once
#include "ui/model/navigator.h"

#include <QCoreApplication>
#include <QSplitter>

class QTableView;
class QTreeWidget;

namespace seqtrawl::ui {

class RecordModel;

/// The open files with their records, and under them the searches, reads and annotation groups of the current record.
class ProjectPanel final : public QSplitter {
    Q_DECLARE_TR_FUNCTIONS(seqtrawl::ui::ProjectPanel)
public:
    ProjectPanel(Project &project, Navigator &navigator);

    void addFileCommands(const QList<QAction *> &commands);

private:
    QWidget *buildRecords();
    QWidget *buildGroups();
    void markCurrent();
    void listGroups();

    Project &project;
    Navigator &navigator;
    RecordModel *records = nullptr;
    QTableView *recordList = nullptr;
    QTreeWidget *groupList = nullptr;
    bool choosing = false;
};

} // namespace seqtrawl::ui
