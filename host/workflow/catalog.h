#pragma once
#include "host/workflow/element.h"

namespace seqtrawl {
class Registry;
}

namespace seqtrawl::flow {

using ElementTypePtr = std::shared_ptr<const ElementType>;

/// The elements that plugins register, one for each of their tasks, and the script element.
class Catalog {
public:
    explicit Catalog(const Registry &registry);

    [[nodiscard]] const std::vector<ElementTypePtr> &types() const { return all; }
    /// Null for an unknown name.
    [[nodiscard]] ElementTypePtr find(std::string_view name) const;

private:
    std::vector<ElementTypePtr> all;
};

} // namespace seqtrawl::flow
