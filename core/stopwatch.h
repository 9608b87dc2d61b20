#pragma once
#include <algorithm>
#include <chrono>
#include <functional>
#include <utility>
#include <vector>

namespace seqtrawl {

class Stopwatch {
public:
    /// Since it was made, or since the last lap.
    [[nodiscard]] double seconds() const { return std::chrono::duration<double>(Clock::now() - started).count(); }
    /// Gives seconds(), and starts again.
    double lap() {
        const Clock::time_point before = std::exchange(started, Clock::now());
        return std::chrono::duration<double>(started - before).count();
    }

private:
    using Clock = std::chrono::steady_clock;
    Clock::time_point started = Clock::now();
};

[[nodiscard]] inline double secondsOf(const std::function<void()> &work) {
    const Stopwatch watch;
    work();
    return watch.seconds();
}

/// Of an odd number of rounds, after one more to warm up.
[[nodiscard]] inline double medianSeconds(int rounds, const std::function<void()> &work) {
    work();
    std::vector<double> seconds(rounds);
    std::generate(seconds.begin(), seconds.end(), [&] { return secondsOf(work); });
    std::sort(seconds.begin(), seconds.end());
    return seconds[rounds / 2];
}

} // namespace seqtrawl
