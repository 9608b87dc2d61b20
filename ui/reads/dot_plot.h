#pragma once
#include "ui/model/navigator.h"

#include <QWidget>

namespace seqtrawl::ui {

/// The selected read against its record: the seeds of its chain, its alignment, or else a line between its ends.
/// Its other places nearby are grey.
class DotPlot final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(seqtrawl::ui::DotPlot)
public:
    explicit DotPlot(Navigator &navigator);

    [[nodiscard]] QString caption() const;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Navigator &navigator;
};

} // namespace seqtrawl::ui
