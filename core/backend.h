#pragma once
#include "core/memory.h"
#include "core/message.h"

#include <memory>
#include <optional>

namespace seqtrawl {

struct Device {
    std::string name;
    std::optional<Message> problem; ///< Why it cannot be used.
};

class Backend {
public:
    virtual ~Backend() = default;
    [[nodiscard]] virtual std::string name() const = 0;
    /// Probes the machine, which can take a moment. With nothing to offer, one entry's `problem` says why.
    [[nodiscard]] virtual std::vector<Device> devices() const = 0;
};

using BackendList = std::vector<std::shared_ptr<const Backend>>;

} // namespace seqtrawl
