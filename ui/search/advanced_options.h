#pragma once
#include "core/backend.h"
#include "ui/forms/fields.h"
#include "ui/model/search.h"

#include <QCoreApplication>
#include <QTabWidget>

namespace seqtrawl::ui {

/// The pages of the search dialog that most searches leave alone.
class AdvancedOptions final : public QTabWidget {
    Q_DECLARE_TR_FUNCTIONS(seqtrawl::ui::AdvancedOptions)
public:
    AdvancedOptions(Fields &fields, const BackendList &backends);

    /// Shows and enables what applies to a search of this kind.
    void adapt(Alphabet target, bool translated, bool scored);
    /// Throws an Error that names the field at fault.
    void fill(SearchRequest &request) const;
    /// Turns to the page that holds `child`, if one does.
    bool reveal(QWidget *child);

private:
    QFormLayout &addPage(const QString &title);
    void addOption(QFormLayout &form, const QString &label, const QString &name, const QString &placeholder = {});
    void addScoringPage();
    void addHitsPage();
    void addResultsPage();

    void chooseMatrixFile();
    void showMatrix();

    Fields &fields;
    QString matrixKey = "dna-matrix";
    QString confirmedFile; ///< The file that the user agreed to replace.
};

} // namespace seqtrawl::ui
