#include "host/workflow/feed.h"

namespace seqtrawl::flow {

Feed::Feed(ElementContext &context, std::optional<Packet> &next, const Packet &first, Supply supply, ResultKind kind)
    : context(context), next(next), supply(std::move(supply)), kind(kind), facts(first.bundle->input),
      common(context.sequence(first)->alphabet) {}

std::optional<Record> Feed::nextRecord() {
    unread = scores = {};
    if (!next)
        next = supply();
    if (!next)
        return {};
    const Record &record = *context.sequence(*next);
    if (record.alphabet != common || (kind == ResultKind::Consensus && next->bundle->input.path != facts.path))
        return {};
    unread = record.residues;
    scores = record.qualities;
    // The letters must outlive the message, which its hits may release.
    if (current != next->bundle)
        current = next->bundle;
    if (kind != ResultKind::Hits) {
        next.reset();
        return Record{record.name, record.description, common, record.circular, record.features};
    }
    const std::lock_guard lock(mutex);
    waiting.push_back(std::move(*next));
    next.reset();
    return Record{record.name, {}, common, record.circular};
}

size_t Feed::read(std::span<char> letters) {
    const size_t count = unread.copy(letters.data(), letters.size());
    unread.remove_prefix(count);
    return count;
}

std::optional<Packet> Feed::release() {
    if (due.empty()) {
        const std::lock_guard lock(mutex);
        due.swap(waiting);
    }
    if (due.empty())
        return {};
    Packet packet = std::move(due.front());
    due.pop_front();
    return packet;
}

} // namespace seqtrawl::flow
