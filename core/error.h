#pragma once
#include "core/message.h"

#include <stdexcept>
#include <stop_token>

namespace seqtrawl {

/// The one exception type. Its message says what failed, on which input, and what to try.
class Error : public std::runtime_error {
public:
    enum class Kind { Failure, Usage, Cancelled };

    explicit Error(Message message) : std::runtime_error(message.text()), message(std::move(message)) {}
    template <class... Arguments>
    explicit Error(const char *wording, const Arguments &...arguments) : Error(Message(wording, arguments...)) {}

    /// The same error, as a wrong use of the option `name` (without dashes).
    [[nodiscard]] Error usage(std::string name) && {
        kind = Kind::Usage;
        return std::move(*this).about(std::move(name));
    }
    /// The same error, traced to the option `name`, so that a dialog can show it beside that field.
    [[nodiscard]] Error about(std::string name) && {
        option = std::move(name);
        return std::move(*this);
    }

    Message message;
    Kind kind = Kind::Failure;
    std::string option;
};

inline void throwIfCancelled(const std::stop_token &stop) {
    if (stop.stop_requested()) {
        Error error("cancelled");
        error.kind = Error::Kind::Cancelled;
        throw Error(error);
    }
}

} // namespace seqtrawl
