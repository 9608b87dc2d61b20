#pragma once
#include "ui/model/navigator.h"

namespace seqtrawl::ui {

/// What the location box understands.
class Locus {
    Q_DECLARE_TR_FUNCTIONS(seqtrawl::ui::Locus)
public:
    /// Goes to `name:1,000-2,000`, a range or position in the current record, a record, or a feature of that name.
    /// The same name again goes to its next feature. Returns why it could not, or else nothing.
    [[nodiscard]] static QString go(const QString &text, const Project &project, Navigator &navigator);

    /// Reads `1,000-2,000` or `1500`. On a circular record the range may cross the origin. Sets `problem` if it fails.
    [[nodiscard]] static std::optional<Interval> parseRange(const QString &text, const Record &record,
                                                            QString &problem);
};

} // namespace seqtrawl::ui
