#pragma once
#include "poa/job.h"

#include <numeric>
#include <random>

namespace seqtrawl::poa::test {

/// Each is letters, or letters, a blank and qualities.
using Reads = std::vector<std::string>;

inline GroupInput inputOf(const Reads &reads) {
    std::vector<RecordPtr> records;
    for (const std::string &read : reads) {
        const size_t blank = std::min(read.find(' '), read.size());
        records.push_back(std::make_shared<Record>(Record{.name = "read",
                                                          .alphabet = guessAlphabet(read.substr(0, blank)),
                                                          .residues = read.substr(0, blank),
                                                          .qualities = read.substr(std::min(blank + 1, read.size()))}));
    }
    return {"group", "the group", [records] { return sourceOf(records); }};
}

inline Reads operator+(Reads first, const Reads &second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

inline std::string joined(const Reads &parts) {
    return std::accumulate(parts.begin(), parts.end(), std::string());
}

inline std::string withoutGaps(std::string row) {
    std::erase(row, '-');
    return row;
}

class Dice {
public:
    explicit Dice(unsigned seed) : engine(seed) {}

    int between(int low, int high) { return low + int(engine() % unsigned(high - low + 1)); }

    std::string letters(int count, std::string_view alphabet = "ACGT") {
        std::string text(count, 0);
        for (char &letter : text)
            letter = alphabet[engine() % alphabet.size()];
        return text;
    }

    /// With substitutions, insertions and deletions alike. Never empty.
    std::string misread(std::string_view truth, int errorPercent) {
        std::string read;
        for (const char letter : truth) {
            const int error = between(0, 99) < errorPercent ? between(1, 3) : 0;
            read += (error < 2 ? std::string(1, letter) : "") + letters(error % 2);
        }
        return read.empty() ? "A" : read;
    }

    /// Noisy reads, among them fragments, long indels and strangers, with or without qualities.
    Reads unrulyGroup(int longest) {
        const std::string truth = letters(between(1, longest), between(0, 5) ? "ACGT" : "AAAC");
        const auto place = [&] { return size_t(between(0, int(truth.size()) - 1)); };
        const int errorPercent = between(0, 25);
        const bool withQualities = between(0, 1);
        Reads reads(between(1, 9));
        for (std::string &read : reads) {
            std::string source = truth;
            const size_t at = place(), count = place() + 1;
            switch (between(0, 11)) {
            case 0:
                source = truth.substr(at, count);
                break;
            case 1:
                source.erase(at, count / 2);
                break;
            case 2:
                source.insert(at, letters(int(count), "ACGTN"));
                break;
            case 3:
                source = letters(int(count));
                break;
            default:
                break;
            }
            read = misread(source, errorPercent);
            if (withQualities)
                read += ' ' + letters(int(read.size()), "!#+5I~");
        }
        return reads;
    }

    Settings settings(Band band, bool local) {
        const int scale = between(0, 4) ? 1 : 100; // Also past 16 bits.
        return {between(1, 8) * scale,
                between(0, 9) * scale,
                between(0, 10) * scale,
                between(1, 4) * scale,
                local,
                band,
                between(0, 1) * between(1, 80)};
    }

private:
    std::mt19937 engine;
};

} // namespace seqtrawl::poa::test
