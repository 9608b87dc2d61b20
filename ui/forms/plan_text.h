#pragma once
#include "host/task.h"

#include <QCoreApplication>

namespace seqtrawl::ui {

class PlanText {
    Q_DECLARE_TR_FUNCTIONS(seqtrawl::ui::PlanText)
public:
    /// The memory and the back end that a task will take.
    [[nodiscard]] static QString of(const TaskPlan &plan);
};

} // namespace seqtrawl::ui
