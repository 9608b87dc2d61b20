#include "ui/search/matrix_view.h"

#include "ui/text.h"
#include "ui/theme.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QTableWidget>

namespace seqtrawl::ui {

void showScores(const Matrix &matrix, QWidget *parent) {
    auto *table = new QTableWidget(int(matrix.rowLetters.size()), int(matrix.columnLetters.size()));
    table->setVerticalHeaderLabels(qstring(matrix.rowLetters).split("", Qt::SkipEmptyParts));
    table->setHorizontalHeaderLabels(qstring(matrix.columnLetters).split("", Qt::SkipEmptyParts));
    for (int row = 0; row < table->rowCount(); ++row) {
        for (int column = 0; column < table->columnCount(); ++column) {
            auto *cell = new QTableWidgetItem(QString::number(matrix.at(row, column)));
            cell->setTextAlignment(Qt::AlignCenter);
            cell->setBackground(matrix.at(row, column) > 0 ? colour::gap() : QBrush());
            table->setItem(row, column, cell);
        }
    }
    for (QHeaderView *header : {table->horizontalHeader(), table->verticalHeader()}) {
        header->setMinimumSectionSize(parent->fontMetrics().height() + 2);
        header->setSectionResizeMode(QHeaderView::Stretch);
    }
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    QDialog dialog(parent);
    dialog.setWindowTitle(qstring(matrix.name));
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto *layout = new QVBoxLayout(&dialog);
    layout->addWidget(table);
    layout->addWidget(buttons);
    dialog.resize(std::max(table->columnCount() * 30 + 60, 300), table->rowCount() * 21 + 90);
    dialog.exec();
}

} // namespace seqtrawl::ui
