#include "io/read/byte_stream.h"

#include "core/error.h"
#include "io/paths.h"

#include <htslib/hfile.h>
#include <isa-l/igzip_lib.h>

#include <algorithm>
#include <array>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace seqtrawl {
namespace {

class MemoryStream final : public ByteStream {
public:
    explicit MemoryStream(std::string bytes) : held(std::move(bytes)) {}

    size_t read(std::span<char> bytes) override {
        const size_t count = held.copy(bytes.data(), bytes.size(), offset);
        offset += count;
        return count;
    }

private:
    std::string held;
    size_t offset = 0;
};

/// ISA-L inflates two to three times as fast as the zlib behind htslib, and inflating is most of reading a .gz.
class GzipStream final : public ByteStream {
public:
    GzipStream(std::shared_ptr<ByteStream> packed, bool bgzip) : packed(std::move(packed)), bgzip(bgzip) {
        isal_inflate_init(&state);
    }

    size_t read(std::span<char> bytes) override {
        size_t count = 0;
        while (count == 0 && (insideMember || startMember())) {
            const bool starved = state.avail_in == 0 && !topUp();
            state.next_out = reinterpret_cast<uint8_t *>(bytes.data());
            state.avail_out = uint32_t(bytes.size());
            if (isal_inflate(&state) != ISAL_DECOMP_OK)
                throw Error("the gzip data is damaged; copy or download the file again");
            count = bytes.size() - state.avail_out;
            memberEmpty = memberEmpty && count == 0;
            insideMember = state.block_state != ISAL_BLOCK_FINISH;
            if (starved && insideMember && count == 0)
                throw cutOff();
        }
        return count;
    }

private:
    static Error cutOff() { return Error("the gzip data is cut off; copy or download the file again"); }

    bool topUp() {
        std::copy_n(state.next_in, state.avail_in, input.data());
        state.next_in = input.data();
        const size_t count =
            packed->read({reinterpret_cast<char *>(input.data()) + state.avail_in, input.size() - state.avail_in});
        state.avail_in += uint32_t(count);
        return count > 0;
    }

    bool startMember() {
        for (; (state.avail_in > 0 || topUp()) && *state.next_in == 0; --state.avail_in) // Archivers pad with zeros.
            ++state.next_in;
        if (state.avail_in == 0 && bgzip && !memberEmpty)
            throw cutOff();
        if (state.avail_in == 0)
            return false;
        if (state.avail_in < kHeaderBytes) // isal_inflate() needs a member's header in one piece.
            topUp();
        isal_inflate_reset(&state);
        state.crc_flag = ISAL_GZIP;
        insideMember = memberEmpty = true;
        return true;
    }

    static constexpr uint32_t kHeaderBytes = 8192;
    std::shared_ptr<ByteStream> packed;
    bool bgzip;
    bool insideMember = false;
    bool memberEmpty = false;
    inflate_state state;
    std::array<uint8_t, 64 << 10> input;
};

} // namespace

FileStream::FileStream(const std::string &path) {
    requireReadable(path);
    // Given a name rather than a descriptor, htslib might take it for a URL.
    const int descriptor = path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0 || !(file = hdopen(descriptor, "r")))
        throw Error("cannot open %1: %2", displayName(path), lastSystemError());
    if (struct stat status{}; fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode))
        size = status.st_size;
}

FileStream::~FileStream() {
    if (owned)
        hclose_abruptly(file);
}

size_t FileStream::read(std::span<char> bytes) {
    const ssize_t count = hread(file, bytes.data(), bytes.size());
    if (count < 0)
        throw Error("reading failed: %1", lastSystemError());
    passed += count;
    return size_t(count);
}

int64_t FileStream::offset() const {
    return owned ? passed.load() : htell(file);
}

double FileStream::progress() const {
    return size > 0 ? std::min(1.0, double(offset()) / double(size.value_or(1))) : 0;
}

std::shared_ptr<ByteStream> streamOf(std::string bytes) {
    return std::make_shared<MemoryStream>(std::move(bytes));
}

std::shared_ptr<ByteStream> gunzipped(std::shared_ptr<ByteStream> packed, bool bgzip) {
    return std::make_shared<GzipStream>(std::move(packed), bgzip);
}

} // namespace seqtrawl
