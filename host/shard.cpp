#include "host/shard.h"

#include "io/paths.h"
#include "io/targets.h"
#include "io/text.h"

#include <filesystem>

namespace seqtrawl {
namespace {

struct Shard {
    int64_t number = 1;
    int64_t count = 1;

    /// Of so many items, those that are this shard's.
    [[nodiscard]] Interval among(int64_t items) const { return {items * (number - 1) / count, items * number / count}; }
};

Shard statedShard(const Settings &settings) {
    constexpr int64_t kMostShards = 1'000'000;
    if (!settings.has("shard"))
        return {};
    const std::string text = settings.text("shard");
    std::string_view left = text;
    const int64_t number = parseCount(takeField(left, '/')).value_or(0), count = parseCount(left).value_or(0);
    if (number < 1 || number > count || count > kMostShards)
        throw Error("--shard cannot be '%1'; give K/N, such as 2/10, with K from 1 to N and N up to %2", text,
                    kMostShards)
            .usage("shard");
    return {number, count};
}

class ReadShard final : public SequenceSource {
public:
    ReadShard(const std::vector<std::string> &paths, Shard shard, const MessageSink &warn)
        : paths(paths), shard(shard), reads(openReadFiles(paths, warn)) {}

    std::optional<Record> nextRecord() override {
        if (!owned) // Not before now, since a plan should be quick.
            owned = shard.among(countReads());
        while (passed < owned->end) {
            std::optional<Record> record = reads->nextRecord();
            if (passed++ >= owned->begin)
                return record;
        }
        return {};
    }

    size_t read(std::span<char> letters) override { return reads->read(letters); }
    [[nodiscard]] std::string_view qualities() const override { return reads->qualities(); }
    Alphabet alphabet() override { return reads->alphabet(); }
    std::optional<int64_t> sizeHint() override {
        const std::optional<int64_t> letters = reads->sizeHint();
        return letters ? std::optional(*letters / shard.count) : std::nullopt;
    }
    bool annotated() override { return reads->annotated(); }
    [[nodiscard]] double progress() const override {
        return owned && passed > owned->begin ? double(passed - owned->begin) / double(owned->length()) : 0;
    }

private:
    [[nodiscard]] int64_t countReads() const {
        int64_t count = 0;
        for (const auto all = openReadFiles(paths, {}); all->nextRecord();)
            ++count;
        return count;
    }

    const std::vector<std::string> paths;
    const Shard shard;
    const std::shared_ptr<SequenceSource> reads;
    std::optional<Interval> owned;
    int64_t passed = 0;
};

} // namespace

Option shardOption(Message help) {
    return {.name = "shard", .help = std::move(help), .valueName = "K/N", .group = "Input", .commandLineOnly = true};
}

std::vector<Pattern> shardOfPatterns(std::vector<Pattern> patterns, const Settings &settings) {
    const Shard shard = statedShard(settings);
    if (shard.count > std::ssize(patterns))
        throw Error("%1 patterns are too few for %2 shards; make fewer", patterns.size(), shard.count).about("shard");
    const Interval owned = shard.among(std::ssize(patterns));
    return {std::move_iterator(patterns.begin() + owned.begin), std::move_iterator(patterns.begin() + owned.end)};
}

std::shared_ptr<SequenceSource> shardOfReads(const std::vector<std::string> &paths, const Settings &settings,
                                             const MessageSink &warn) {
    const Shard shard = statedShard(settings);
    if (shard.count == 1)
        return openReadFiles(paths, warn);
    for (const std::string &path : paths) {
        requireReadable(path);
        if (std::error_code ignored; path == "-" || !std::filesystem::is_regular_file(path, ignored))
            throw Error("--shard reads its input twice, which %1 does not allow; give a file", displayName(path))
                .usage("shard");
    }
    return std::make_shared<ReadShard>(paths, shard, warn);
}

} // namespace seqtrawl
