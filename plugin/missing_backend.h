#pragma once
#include "core/backend.h"
#include "core/error.h"

namespace seqtrawl {

/// Keeps the name of a back end that the build left out, so that asking for it says why it is not there.
inline std::shared_ptr<const Backend> makeMissingBackend(std::string name, Message why) {
    struct Missing final : Backend {
        std::string called;
        Message why;

        [[nodiscard]] std::string name() const override { return called; }
        [[nodiscard]] std::vector<Device> devices() const override { return {{"none", why}}; }
        [[nodiscard]] MemoryEstimate estimate(const ScanShape & /*shape*/) const override { return {}; }
        [[nodiscard]] std::unique_ptr<Engine> open(int /*device*/, const ScanShape & /*shape*/) const override {
            throw Error(why);
        }
    };
    auto backend = std::make_shared<Missing>();
    backend->called = std::move(name);
    backend->why = std::move(why);
    return backend;
}

} // namespace seqtrawl
