#pragma once
#include "ui/forms/notice.h"
#include "ui/panels/text_table.h"
#include "ui/tasks/background.h"
#include "ui/tasks/workspace.h"

#include <QCoreApplication>

class QPushButton;
class QSpinBox;

namespace seqtrawl::ui {

/// What `--summary` or `--pairs` prints, from a search's hits. Selecting a row shows its best hit or its product.
class ReportView final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(seqtrawl::ui::ReportView)
public:
    enum class Kind { Summary, Products };

    ReportView(Workspace &workspace, Kind kind);

    /// A report is made once the search has succeeded.
    void setSearch(const SearchPtr &search);

private:
    struct Place {
        int hit = -1;
        Interval product;
    };
    struct Report {
        Table table;
        std::vector<Place> places; ///< One for each row.
    };

    static Report summaryOf(const Search &search);
    static Report productsOf(const Search &search, int64_t maxSize);
    void rebuild();
    void present(Report report);
    void reveal(const Place &place);

    Workspace &workspace;
    Kind kind;
    SearchPtr shown;
    bool complete = false;
    std::vector<Place> places;
    TextTable *table = new TextTable;
    Notice *remark = new Notice;
    QSpinBox *largest;
    QPushButton *exporter;
    LatestWork building;
};

} // namespace seqtrawl::ui
