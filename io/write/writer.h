#pragma once
#include "core/error.h"
#include "core/result.h"
#include "io/write/sink.h"

namespace seqtrawl {

/// The writer of one format. It writes nothing before the first result, and is given only the kinds that it is
/// listed for in result_file.cpp.
class Writer {
public:
    struct Context {
        Sink &out;
        MessageSink warn;
        int64_t flankResidues;
    };

    explicit Writer(const Context &context) : out(context.out), warn(context.warn) {}
    virtual ~Writer() = default;

    virtual void write(const HitBatch & /*batch*/) {}
    virtual void write(const Table & /*table*/) {}
    virtual void write(const RecordBatch & /*batch*/) {}
    virtual void finish() {}

protected:
    Sink &out;
    MessageSink warn;
};

using WriterPtr = std::unique_ptr<Writer>;

[[nodiscard]] WriterPtr tsvWriter(const Writer::Context &context);
[[nodiscard]] WriterPtr csvWriter(const Writer::Context &context);
[[nodiscard]] WriterPtr jsonLinesWriter(const Writer::Context &context);
[[nodiscard]] WriterPtr fastaWriter(const Writer::Context &context);

} // namespace seqtrawl
