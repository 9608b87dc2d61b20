#include "io/duplicate_names.h"

#include "io/text.h"

#include <array>
#include <utility>

namespace seqtrawl {
namespace {

constexpr size_t kMaxNamesKept = 1 << 21;
constexpr size_t kNamesInBatch = 128;
constexpr int64_t kDuplicatesShown = 3;

} // namespace

void DuplicateNames::add(const std::string &name, const std::string &file) {
    if (pendingEnds.size() == kNamesInBatch || pendingFile != &file)
        settlePending();
    pendingFile = &file;
    pendingEnds.push_back(pendingText.append(name).size());
}

void DuplicateNames::settlePending() {
    const auto nameAt = [this](size_t i) {
        const size_t begin = i == 0 ? 0 : pendingEnds[i - 1];
        return std::string_view(pendingText.data() + begin, pendingEnds[i] - begin);
    };
    std::array<uint64_t, kNamesInBatch> hashes{};
    for (size_t i = 0; i < pendingEnds.size(); ++i) {
        hashes[i] = NameSet::hashOf(nameAt(i));
        seen.prefetch(hashes[i]);
    }
    for (size_t i = 0; i < pendingEnds.size(); ++i) {
        const bool repeated = seen.size() < kMaxNamesKept ? !seen.insert(hashes[i]) : seen.contains(hashes[i]);
        if (repeated && ++repeats <= kDuplicatesShown && warn)
            warn(Message("%1: the name '%2' is used by an earlier record too; rename one to tell them apart",
                         *pendingFile, excerpt(nameAt(i))));
    }
    pendingText.clear();
    pendingEnds.clear();
}

void DuplicateNames::finish() {
    settlePending();
    if (const int64_t count = std::exchange(repeats, 0); count > kDuplicatesShown && warn)
        warn(Message("%1 records in all repeat an earlier name", count));
}

} // namespace seqtrawl
