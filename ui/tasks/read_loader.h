#pragma once
#include "host/task.h"
#include "ui/model/read_set.h"

namespace seqtrawl::ui {

/// Puts the reads of a PAF, SAM or BAM file on the open records.
class ReadLoader {
    Q_DECLARE_TR_FUNCTIONS(seqtrawl::ui::ReadLoader)
public:
    /// Null for a file that should open as sequences. Throws if none of `open` is a target of its reads.
    [[nodiscard]] static ReadSetPtr load(const QString &path, const std::vector<SequencePtr> &open,
                                         TaskContext &context);

private:
    /// Why `target` is none of `open`.
    [[nodiscard]] static QString mismatch(const Record &target, const std::vector<SequencePtr> &open);
};

} // namespace seqtrawl::ui
