#pragma once
#include <atomic>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>

struct hFILE;

namespace seqtrawl {

class ByteStream {
public:
    virtual ~ByteStream() = default;
    /// Returns how many bytes it gave, which is 0 only at the end. Throws an Error that does not name the file.
    [[nodiscard]] virtual size_t read(std::span<char> bytes) = 0;
    /// The next bytes where they already lie, after `room` bytes that are free to use. They outlive one more call.
    /// It is empty where read() must be used.
    [[nodiscard]] virtual std::span<char> lend(size_t /*room*/) { return {}; }
};

/// A file or pipe, as it is stored.
class FileStream final : public ByteStream {
public:
    /// `-` is standard input.
    explicit FileStream(const std::string &path);
    ~FileStream() override;
    FileStream(const FileStream &) = delete;
    FileStream &operator=(const FileStream &) = delete;

    [[nodiscard]] size_t read(std::span<char> bytes) override;
    /// Absent for a pipe.
    [[nodiscard]] std::optional<int64_t> sizeBytes() const { return size; }
    [[nodiscard]] int64_t offset() const;
    /// The share read so far. It stays 0 for a pipe.
    [[nodiscard]] double progress() const;

    [[nodiscard]] hFILE *handle() const { return file; }
    /// Says that htslib has taken over handle(), and will close it.
    void disown() { owned = false; }

private:
    hFILE *file = nullptr;
    bool owned = true;
    std::optional<int64_t> size;
    std::atomic<int64_t> passed = 0;
};

[[nodiscard]] std::shared_ptr<ByteStream> streamOf(std::string bytes);
/// Unpacks gzip members, one after another. With `bgzip`, the last must be the empty one that marks the end.
[[nodiscard]] std::shared_ptr<ByteStream> gunzipped(std::shared_ptr<ByteStream> packed, bool bgzip);
/// Reads `source` on a thread of its own. It must not be a pipe, on which that thread could wait for ever.
[[nodiscard]] std::shared_ptr<ByteStream> readAhead(std::shared_ptr<ByteStream> source);

} // namespace seqtrawl
