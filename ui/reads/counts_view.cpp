#include "ui/reads/counts_view.h"

#include "ui/panels/stacks.h"
#include "ui/text.h"

#include <QHeaderView>

namespace seqtrawl::ui {

CountsView::CountsView(Navigator &navigator)
    : navigator(navigator),
      stack(new StackView(navigator, "read-stack", tr("Select a reference that has reads to see them stacked."))) {
    table->setObjectName("counts");
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->setTextElideMode(Qt::ElideLeft);
    addWidget(table);
    addWidget(stack);
    setSizes({3300, 6700});
    setFocusProxy(table);
    connect(&navigator, &Navigator::sequenceChanged, this, &CountsView::follow);

    connect(table->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this](const QItemSelection &now) {
        const int row = now.empty() ? -1 : table->rowAt(now.front().topLeft());
        if (row >= 0 && shown->targets[row])
            this->navigator.showWhole(shown->targets[row]);
    });
}

void CountsView::setReads(const ReadSetPtr &reads) {
    if (std::exchange(shown, reads) == reads)
        return;
    // The tallies that follow the references are in ReadSet::tally().
    Table brief{{"reference", "unique", "fractional"}};
    for (size_t target = 0; reads && target < reads->targets.size(); ++target) {
        TableRows::Row row = reads->counts()->rows[target];
        row.back() = QString::number(qstring(row.back()).toDouble(), 'f', 2).toStdString();
        brief.rows.push_back(row);
    }
    table->setTable(std::move(brief),
                    {{"reference", tr("Reference")}, {"unique", tr("Unique")}, {"fractional", tr("Fractional")}});
    table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    table->sortByColumn(2, Qt::DescendingOrder);
    if (!navigator.selection().reads) // A click on a read must not lead away from it.
        table->selectRow(0);
    follow();
}

void CountsView::follow() {
    stack->build(Stacks::ofReads(shown, navigator.sequence()));
}

} // namespace seqtrawl::ui
