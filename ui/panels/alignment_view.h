#pragma once
#include "ui/model/navigator.h"

#include <QCoreApplication>
#include <QTextBrowser>

namespace seqtrawl::ui {

/// The alignment of the selected hit, with the pattern's unaligned ends over the letters that flank it.
class AlignmentView final : public QTextBrowser {
    Q_DECLARE_TR_FUNCTIONS(seqtrawl::ui::AlignmentView)
public:
    explicit AlignmentView(Navigator &navigator);

protected:
    bool event(QEvent *event) override;

private:
    void refresh();
    [[nodiscard]] QString describe(const Search &search, const HitRef &ref) const;
    [[nodiscard]] int lettersInWidth() const;

    Navigator &navigator;
    int lettersShown = 0;
};

} // namespace seqtrawl::ui
