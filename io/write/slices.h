#pragma once
#include "io/write/sink.h"

#include <deque>
#include <future>
#include <span>

namespace seqtrawl {

/// Has `spell(sink, slice)` turn items into text, many of them on several threads, and gives the text of each slice to
/// `take`, in order.
template <class Item, class Spell>
void spellInSlices(std::span<const Item> items, size_t sliceItems, int threads, const Spell &spell,
                   const std::function<void(std::string_view)> &take) {
    const auto textOf = [&spell](std::span<const Item> slice) {
        auto sink = std::make_unique<Sink>(Sink::InMemory());
        spell(*sink, slice);
        return sink;
    };
    const auto policy = threads > 1 && items.size() >= 2 * sliceItems ? std::launch::async : std::launch::deferred;
    std::deque<std::future<std::unique_ptr<Sink>>> slices;
    while (!items.empty() || !slices.empty()) {
        while (!items.empty() && std::ssize(slices) < threads) {
            const std::span<const Item> slice = items.first(std::min(sliceItems, items.size()));
            slices.push_back(std::async(policy, textOf, slice));
            items = items.subspan(slice.size());
        }
        take(slices.front().get()->text());
        slices.pop_front();
    }
}

} // namespace seqtrawl
