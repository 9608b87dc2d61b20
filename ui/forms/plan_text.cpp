#include "ui/forms/plan_text.h"

#include "ui/text.h"

namespace seqtrawl::ui {

QString PlanText::of(const TaskPlan &plan) {
    const MemoryEstimate &memory = plan.memory;
    const auto mebibytes = [](int64_t bytes) { return Text::number((bytes + kMiB - 1) / kMiB); };
    QString text = memory.gpuBytes > 0 ? tr("Needs %1 MiB of RAM and %2 MiB of GPU memory.")
                                             .arg(mebibytes(memory.ramBytes), mebibytes(memory.gpuBytes))
                                       : tr("Needs %1 MiB of RAM and no GPU memory.").arg(mebibytes(memory.ramBytes));
    for (const TaskPlan::Fact &fact : plan.facts)
        if (fact.key == "backend")
            text += u' ' + tr("Back end: %1.").arg(Text::of(fact.value));
    return text;
}

} // namespace seqtrawl::ui
