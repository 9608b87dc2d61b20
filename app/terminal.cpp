#include "app/terminal.h"

#include <fmt/core.h>

#include <unistd.h>

#include <cmath>
#include <cstdio>

namespace seqtrawl {

Terminal::Terminal() : interactive(isatty(STDERR_FILENO)), sharedWithOutput(interactive && isatty(STDOUT_FILENO)) {}

void Terminal::error(const Message &message) {
    print("seqtrawl: ", message);
}

void Terminal::warning(const Message &message) {
    print("seqtrawl: warning: ", message);
}

void Terminal::note(const Message &message) {
    if (interactive)
        print("", message);
}

void Terminal::print(const char *prefix, const Message &message) {
    std::string text = message.text();
    // A name from a file must not send commands to the terminal.
    for (char &letter : text)
        letter = uint8_t(letter) < ' ' && letter != '\t' && letter != '\n' ? '?' : letter;
    const std::lock_guard lock(mutex);
    eraseBar();
    std::fprintf(stderr, "%s%s\n", prefix, text.c_str());
}

void Terminal::showProgress(double fraction, std::optional<double> secondsLeft) {
    constexpr int kWidth = 30;
    // Output that is stuck must not hold up the thread that watches for Ctrl-C.
    const std::unique_lock lock(mutex, std::try_to_lock);
    if (!interactive || !lock)
        return;
    const int seconds = int(std::ceil(secondsLeft.value_or(0)));
    const std::string left = secondsLeft ? fmt::format("{}:{:02} left", seconds / 60, seconds % 60) : "working";
    const std::string bar = fmt::format("\r[{:{}}] {:3}%  {}\x1b[K", std::string(size_t(fraction * kWidth), '#'),
                                        kWidth, int(100 * fraction), left);
    std::fputs(bar.c_str(), stderr);
    barShown = true;
}

void Terminal::aroundOutput(const std::function<void()> &write) {
    std::unique_lock lock(mutex, std::defer_lock);
    if (sharedWithOutput) {
        lock.lock();
        eraseBar();
    }
    write();
}

void Terminal::clearProgress() {
    if (const std::unique_lock lock(mutex, std::try_to_lock); lock)
        eraseBar();
}

void Terminal::eraseBar() {
    if (barShown)
        std::fputs("\r\x1b[K", stderr);
    barShown = false;
}

} // namespace seqtrawl
