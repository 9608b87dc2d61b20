#pragma once
#include "io/name_set.h"

#include <string>
#include <unordered_map>

namespace seqtrawl {

/// For formats in which no two things may share a name: a repeat gets `_2`, `_3` and so on.
class UniqueNames {
public:
    [[nodiscard]] std::string claim(const std::string &wanted) {
        std::string name = wanted;
        while (!taken.insert(NameSet::hashOf(name)))
            name = wanted + '_' + std::to_string(++repeats[wanted] + 1);
        return name;
    }

private:
    NameSet taken;
    std::unordered_map<std::string, size_t> repeats;
};

} // namespace seqtrawl
