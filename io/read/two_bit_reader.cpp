#include "io/read/readers.h"

#include <QtEndian>

#include <algorithm>
#include <array>
#include <cstring>
#include <utility>

namespace seqtrawl {
namespace {

constexpr auto kBasesOfByte = [] {
    std::array<std::array<char, 4>, 256> table{};
    for (size_t byte = 0; byte < table.size(); ++byte) {
        for (size_t i = 0; i < 4; ++i)
            table[byte][i] = "TCAG"[byte >> (6 - 2 * i) & 3];
    }
    return table;
}();

/// UCSC's .2bit: an index, then for each record its length, its runs of N and of lower case, and four bases a byte.
/// Records are taken in the order of their offsets, so a pipe will do.
class TwoBitReader final : public RecordReader {
public:
    explicit TwoBitReader(Scanner &in) : RecordReader(in), bigEndian(in.take(4)[0] == '\x1a') {
        const int64_t version = number(), count = number();
        number();
        if (version > 1)
            throw in.error(Message(".2bit version %1 is not read; convert the file with twoBitToFa", version));
        for (int64_t i = 0; i < count; ++i) {
            const std::string name(in.take(uint8_t(in.take(1)[0])));
            index.emplace_back(version == 1 ? number<uint64_t>() : number(), name);
        }
        std::sort(index.begin(), index.end());
    }

    std::optional<Record> nextRecord() override {
        if (next == index.size())
            return {};
        in.skipTo(index[next].first);
        length = number();
        position = 0;
        unknown = readRuns();
        masked = readRuns();
        number();
        return Record{index[next++].second};
    }

    size_t read(std::span<char> letters) override {
        const Interval range{position, std::min(length, position + std::ssize(letters))};
        for (char *to = letters.data(); position < range.end;) {
            if (position % 4 == 0 && range.end - position >= 4) {
                const std::string_view bytes = in.take(size_t(std::min<int64_t>((range.end - position) / 4, 1 << 15)));
                for (const char byte : bytes)
                    std::memcpy(std::exchange(to, to + 4), kBasesOfByte[uint8_t(byte)].data(), 4);
                position += 4 * std::ssize(bytes);
                continue;
            }
            if (position % 4 == 0)
                split = uint8_t(in.take(1)[0]);
            *to++ = kBasesOfByte[split][size_t(position++ % 4)];
        }
        apply(unknown, range, letters, [](char &base) { base = 'N'; });
        apply(masked, range, letters, [](char &base) { base |= 'a' - 'A'; });
        return size_t(range.length());
    }

private:
    template <class Stored = uint32_t>
    int64_t number() {
        const char *bytes = in.take(sizeof(Stored)).data();
        return int64_t(bigEndian ? qFromBigEndian<Stored>(bytes) : qFromLittleEndian<Stored>(bytes));
    }

    /// The last run first, so that those passed can be popped.
    std::vector<Interval> readRuns() {
        std::vector<Interval> runs;
        for (int64_t left = number(); left > 0; --left)
            runs.push_back({number()});
        for (Interval &run : runs) {
            run.end = run.begin + number();
            if (run.end > length)
                throw in.error(Message("the file is damaged; copy or download it again"));
        }
        std::sort(runs.rbegin(), runs.rend());
        return runs;
    }

    static void apply(std::vector<Interval> &runs, Interval range, std::span<char> letters, const auto &change) {
        for (; !runs.empty() && runs.back().begin < range.end; runs.pop_back()) {
            for (int64_t i = std::max(runs.back().begin, range.begin); i < std::min(runs.back().end, range.end); ++i)
                change(letters[size_t(i - range.begin)]);
            if (runs.back().end > range.end)
                return;
        }
    }

    bool bigEndian;
    std::vector<std::pair<int64_t, std::string>> index;
    size_t next = 0;
    int64_t length = 0;
    int64_t position = 0;
    uint8_t split = 0; ///< The byte whose bases two calls share.
    std::vector<Interval> unknown;
    std::vector<Interval> masked;
};

} // namespace

ReaderPtr twoBitReader(Scanner &in) {
    return std::make_unique<TwoBitReader>(in);
}

} // namespace seqtrawl
