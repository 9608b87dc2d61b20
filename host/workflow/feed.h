#pragma once
#include "host/workflow/element.h"

#include <deque>
#include <mutex>

namespace seqtrawl::flow {

/// Messages as a task's sequences. It ends before the first message of another alphabet, and leaves that in `next`.
class Feed final : public SequenceSource {
public:
    using Supply = std::function<std::optional<Packet>()>;

    /// For a task that gives hits, each message waits here for them. For a consensus, it also ends with each file.
    Feed(ElementContext &context, std::optional<Packet> &next, const Packet &first, Supply supply, ResultKind kind);

    std::optional<Record> nextRecord() override;
    size_t read(std::span<char> letters) override;
    [[nodiscard]] std::string_view qualities() const override { return scores; }
    Alphabet alphabet() override { return common; }
    std::optional<int64_t> sizeHint() override { return facts.letters; }
    bool annotated() override { return facts.annotated; }
    [[nodiscard]] double progress() const override { return 0; }

    /// The oldest message that waits for its hits.
    std::optional<Packet> release();

private:
    ElementContext &context;
    std::optional<Packet> &next;
    const Supply supply;
    const ResultKind kind;
    const InputFacts facts;
    const Alphabet common;
    BundlePtr current;
    std::string_view unread, scores;
    std::mutex mutex;
    std::deque<Packet> waiting, due;
};

} // namespace seqtrawl::flow
