#pragma once
#include <string>
#include <unordered_map>

namespace seqtrawl {

/// For formats in which no two things may share a name: a repeat gets `_2`, `_3` and so on.
class UniqueNames {
public:
    [[nodiscard]] std::string claim(const std::string &wanted) {
        std::string name = wanted;
        while (!uses.try_emplace(name, 1).second)
            name = wanted + '_' + std::to_string(++uses[wanted]);
        return name;
    }

private:
    std::unordered_map<std::string, size_t> uses;
};

} // namespace seqtrawl
