#pragma once
#include "core/error.h"
#include "io/read/byte_stream.h"

namespace seqtrawl {

constexpr size_t kMaxLineBytes = 64 << 20;

/// A window on a file's bytes that knows where it is, for messages.
class Scanner {
public:
    Scanner(std::string name, std::shared_ptr<ByteStream> stream, MessageSink warn);

    /// From here on the bytes are UTF-8 without a byte-order mark, and every line ends in one `\n`.
    void startText();

    /// The unread bytes at hand: `atLeast` or more, unless the file ends first. Valid until the next peek() or line().
    [[nodiscard]] std::string_view peek(size_t atLeast = 1) {
        if (end - begin < atLeast)
            fill(atLeast);
        return {window + begin, end - begin};
    }
    /// Passes bytes that peek() has shown, among which are `lineEnds` ends of lines.
    void skip(size_t bytes, int64_t lineEnds = 0) {
        begin += bytes;
        position = text ? (passed += lineEnds) + 1 : passed += int64_t(bytes);
    }
    /// The rest of the line, without its end. Valid as long as peek()'s bytes.
    std::optional<std::string_view> line();
    /// The next line that is not blank.
    std::optional<std::string_view> filledLine();
    /// The next `count` bytes of a binary file, which is cut off if it lacks them.
    std::string_view take(size_t count);
    /// Passes on to byte `offset` of a binary file.
    void skipTo(int64_t offset);

    [[nodiscard]] const std::string &name() const { return fileName; }
    /// In text, the number of the line that was read last, whole or in part. Otherwise the number of bytes passed.
    [[nodiscard]] int64_t where() const { return position; }
    /// "reads.fa, line 12"
    [[nodiscard]] Message place(std::optional<int64_t> at = {}) const;
    /// `problem`, with the place before it.
    [[nodiscard]] Error error(const Message &problem, std::optional<int64_t> at = {}) const;
    void warn(const Message &problem, std::optional<int64_t> at = {}) const;

private:
    void fill(size_t atLeast);
    size_t fetch();
    size_t unifyLineEnds(char *bytes, size_t count);

    std::string fileName;
    std::shared_ptr<ByteStream> stream;
    MessageSink warnings;
    std::unique_ptr<char[]> buffer;
    size_t capacity = 0;
    char *window = nullptr; ///< `buffer`, or a block that the stream has lent.
    size_t begin = 0;
    size_t end = 0;
    int64_t passed = 0;
    int64_t position = 0;
    bool text = false;
    bool drained = false;
    char lastByte = '\n';
};

} // namespace seqtrawl
