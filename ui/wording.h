#pragma once
#include "core/message.h"

#include <QCoreApplication>

#include <map>

namespace seqtrawl::ui {

/// Puts a task's message in the terms of the dialog that started it.
struct Wording {
    Q_DECLARE_TR_FUNCTIONS(seqtrawl::ui::Wording)
public:
    /// A sentence with fields in the place of flags, and without advice that needs a flag which has no field.
    [[nodiscard]] QString of(const Message &message) const;

    std::map<QString, QString> names; ///< By flag, as "backend", and by flag and choice, as "backend cpu".
};

} // namespace seqtrawl::ui
