#include "io/read/scanner.h"

#include "core/memory.h"
#include "io/text.h"

#include <QString>
#include <QStringDecoder>

#include <cstring>
#include <utility>

namespace seqtrawl {
namespace {

/// Small enough to stay in the second-level cache between the kernel's copy and ours.
constexpr size_t kBlockBytes = 128 << 10;

/// Turns UTF-16 or UTF-32, as Windows programs save "Unicode text", into UTF-8.
class RecodedStream final : public ByteStream {
public:
    RecodedStream(QStringConverter::Encoding encoding, std::string_view start, std::shared_ptr<ByteStream> rest)
        : decoder(encoding), rest(std::move(rest)) {
        recode(start);
    }

    size_t read(std::span<char> bytes) override {
        for (size_t count = 1; ready.empty() && count > 0;)
            recode({bytes.data(), count = rest->read(bytes)});
        const size_t count = ready.copy(bytes.data(), bytes.size());
        ready.erase(0, count);
        return count;
    }

private:
    void recode(std::string_view bytes) { ready = QString(decoder(QByteArrayView(bytes))).toStdString(); }

    QStringDecoder decoder;
    std::shared_ptr<ByteStream> rest;
    std::string ready;
};

} // namespace

Scanner::Scanner(std::string name, std::shared_ptr<ByteStream> stream, MessageSink warn)
    : fileName(std::move(name)), stream(std::move(stream)), warnings(std::move(warn)) {}

void Scanner::startText() {
    const std::string_view start = peek(4);
    const auto encoding = QStringConverter::encodingForData(QByteArrayView(start));
    if (encoding == QStringConverter::Utf8) {
        begin += 3;
    } else if (encoding) {
        stream = std::make_shared<RecodedStream>(*encoding, start, stream);
        end = begin;
    }
    end = begin + unifyLineEnds(window + begin, end - begin);
    text = true;
    drained = false;
    position = 1;
}

size_t Scanner::unifyLineEnds(char *bytes, size_t count) {
    if (count == 0)
        return 0;
    const char *from = bytes + (lastByte == '\r' && *bytes == '\n');
    const char *const stop = bytes + count;
    lastByte = stop[-1];
    char *to = bytes;
    while (from < stop) {
        const auto *found = static_cast<const char *>(std::memchr(from, '\r', size_t(stop - from)));
        const auto plain = size_t((found ? found : stop) - from);
        if (to != from)
            std::memmove(to, from, plain);
        to += plain;
        if (!found)
            break;
        *to++ = '\n';
        from = found + 1 + (found + 1 < stop && found[1] == '\n');
    }
    return size_t(to - bytes);
}

/// Moves the unread bytes to the window's start, puts more behind them, and returns how many.
size_t Scanner::fetch() {
    const size_t held = end - begin;
    const char *const unread = window + begin;
    const std::span<char> lent = stream->lend(held);
    std::unique_ptr<char[]> outgrown;
    // It grows only as bytes arrive, so that a damaged length field reserves nothing.
    if (lent.empty() && capacity < held + kBlockBytes) {
        capacity = 2 * (held + kBlockBytes);
        outgrown = std::exchange(buffer, std::make_unique_for_overwrite<char[]>(capacity));
    }
    window = lent.empty() ? buffer.get() : lent.data() - held;
    if (held > 0 && window != unread)
        std::memmove(window, unread, held);
    begin = 0;
    end = held;
    return lent.empty() ? stream->read({window + end, kBlockBytes}) : lent.size();
}

void Scanner::fill(size_t atLeast) {
    while (end - begin < atLeast && !drained) {
        size_t count = 0;
        try {
            count = fetch();
        } catch (const Error &failure) {
            throw error(failure.message);
        }
        drained = count == 0;
        end += text ? unifyLineEnds(window + end, count) : count;
        if (text && drained && lastByte != '\n' && lastByte != '\r')
            window[end++] = lastByte = '\n';
    }
}

std::optional<std::string_view> Scanner::line() {
    for (size_t searched = 0;;) {
        const std::string_view bytes = peek(searched + 1);
        if (bytes.size() == searched)
            return {};
        if (const size_t length = bytes.find('\n', searched); length != std::string_view::npos) {
            begin += length + 1;
            position = ++passed;
            return bytes.substr(0, length);
        }
        searched = bytes.size();
        if (searched > kMaxLineBytes)
            throw error(Message("the line is longer than %1; check the file", mebibytes(kMaxLineBytes)), passed + 1);
    }
}

std::optional<std::string_view> Scanner::filledLine() {
    std::optional<std::string_view> next = line();
    while (next && trimmed(*next).empty())
        next = line();
    return next;
}

std::string_view Scanner::take(size_t count) {
    const std::string_view bytes = peek(count).substr(0, count);
    skip(bytes.size());
    if (bytes.size() < count)
        throw error(Message("the file is cut off; copy or download it again"));
    return bytes;
}

void Scanner::skipTo(int64_t offset) {
    if (offset < passed)
        throw error(Message("the file is damaged; copy or download it again"));
    while (passed < offset)
        take(std::min(kBlockBytes, size_t(offset - passed)));
}

Message Scanner::place(std::optional<int64_t> at) const {
    return text ? Message("%1, line %2", fileName, at.value_or(position))
                : Message("%1, byte %2", fileName, at.value_or(position));
}

Error Scanner::error(const Message &problem, std::optional<int64_t> at) const {
    return Error("%1: %2", place(at), problem);
}

void Scanner::warn(const Message &problem, std::optional<int64_t> at) const {
    if (warnings)
        warnings(Message("%1: %2", place(at), problem));
}

} // namespace seqtrawl
