#pragma once
#include "ui/forms/fields.h"
#include "ui/model/search.h"

#include <QCoreApplication>

namespace seqtrawl::ui {

/// The folder and the name templates of one Clustal file a hit, for any form.
class AlignmentFileRows {
    Q_DECLARE_TR_FUNCTIONS(seqtrawl::ui::AlignmentFileRows)
public:
    static void add(Fields &fields, QFormLayout &form);
    /// Throws if the folder is missing.
    [[nodiscard]] static AlignmentFileStyle style(const Fields &fields);
};

} // namespace seqtrawl::ui
