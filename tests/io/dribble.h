#pragma once
#include "io/read/byte_stream.h"

#include <algorithm>

namespace seqtrawl {

/// Gives a few bytes at a time, so that small inputs cross the scanner's block edges as large files do.
class Dribble final : public ByteStream {
public:
    Dribble(std::string bytes, size_t step) : whole(streamOf(std::move(bytes))), step(step) {}
    size_t read(std::span<char> bytes) override { return whole->read(bytes.first(std::min(step, bytes.size()))); }

private:
    std::shared_ptr<ByteStream> whole;
    size_t step;
};

} // namespace seqtrawl
