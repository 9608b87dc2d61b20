#pragma once
#include <fmt/format.h>

#include <functional>
#include <memory>
#include <string>

class QFileDevice;

namespace seqtrawl {

/// Buffered output. A file appears whole at commit(), or not at all; a device or a pipe is written directly.
class Sink {
public:
    /// Standard output, if `path` is empty or `-`.
    explicit Sink(const std::string &path);
    /// A temporary file that has no name, for text that must wait.
    Sink();
    /// Memory alone, for text that is put together on another thread.
    struct InMemory {};
    explicit Sink(InMemory);
    ~Sink();

    Sink &operator<<(std::string_view text) {
        held.append(text.data(), text.data() + text.size());
        if (held.size() >= kHeldBytes && file)
            flush();
        return *this;
    }
    Sink &operator<<(char c) {
        held.push_back(c);
        return *this;
    }
    Sink &operator<<(std::integral auto number) {
        const fmt::format_int digits(number);
        return *this << std::string_view(digits.data(), digits.size());
    }

    /// All that a sink in memory was given.
    [[nodiscard]] std::string_view text() const { return {held.data(), held.size()}; }

    void flush();
    void commit();
    /// Gives each line of a temporary file to `take`.
    void replay(const std::function<void(std::string_view)> &take);
    /// For a library that writes by itself.
    [[nodiscard]] QFileDevice &device();
    /// Throws that writing failed for this `cause`.
    [[noreturn]] void fail(const std::string &cause) const;

private:
    static constexpr size_t kHeldBytes = 64 << 10;
    std::string name;
    std::unique_ptr<QFileDevice> file;
    fmt::memory_buffer held;
};

} // namespace seqtrawl
