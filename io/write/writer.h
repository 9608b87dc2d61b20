#pragma once
#include "core/error.h"
#include "core/multiple_alignment.h"
#include "core/result.h"
#include "io/write/sink.h"

#include <utility>

namespace seqtrawl {

/// The writer of one format. It writes nothing before the first result, and is given only the kinds that it is
/// listed for in result_file.cpp.
class Writer {
public:
    struct Context {
        Sink &out;
        MessageSink warn;
        ResultKind kind;
        int64_t flankResidues;
        int threads = 1; ///< That may format a large batch.
        bool numbered = false;
    };

    explicit Writer(const Context &context) : out(context.out), warn(context.warn) {}
    virtual ~Writer() = default;

    virtual void write(const HitBatch & /*batch*/) {}
    virtual void write(const Table & /*table*/) {}
    virtual void write(const RecordBatch & /*batch*/) {}
    virtual void write(const MappingBatch & /*batch*/) {}
    virtual void write(const ConsensusBatch & /*batch*/) {}
    virtual void finish() {}

protected:
    /// For the one limit of the format that many results may run into.
    void warnOnce(const Message &message) {
        if (!std::exchange(warned, true))
            warn(message);
    }

    Sink &out;
    MessageSink warn;

private:
    bool warned = false;
};

using WriterPtr = std::unique_ptr<Writer>;

[[nodiscard]] WriterPtr tsvWriter(const Writer::Context &context);
[[nodiscard]] WriterPtr csvWriter(const Writer::Context &context);
[[nodiscard]] WriterPtr jsonLinesWriter(const Writer::Context &context);
[[nodiscard]] WriterPtr bedWriter(const Writer::Context &context);
[[nodiscard]] WriterPtr gffWriter(const Writer::Context &context);
[[nodiscard]] WriterPtr samWriter(const Writer::Context &context);
[[nodiscard]] WriterPtr bamWriter(const Writer::Context &context);
[[nodiscard]] WriterPtr pafWriter(const Writer::Context &context);
[[nodiscard]] WriterPtr genBankWriter(const Writer::Context &context);
[[nodiscard]] WriterPtr fastaWriter(const Writer::Context &context);
[[nodiscard]] WriterPtr textWriter(const Writer::Context &context);
[[nodiscard]] WriterPtr clustalWriter(const Writer::Context &context);
[[nodiscard]] WriterPtr gfaWriter(const Writer::Context &context);
[[nodiscard]] WriterPtr msaWriter(const Writer::Context &context, bool clustal);
/// These two make a table of the results, and give it to `table`.
[[nodiscard]] WriterPtr coverageWriter(const Writer::Context &context, WriterPtr table);
[[nodiscard]] WriterPtr countsWriter(const Writer::Context &context, WriterPtr table);

void writeFasta(Sink &out, std::string_view name, std::string_view description, std::string_view residues);
/// As Clustal.
void writeAlignment(Sink &out, MultipleAlignment stack);

[[nodiscard]] constexpr char signOf(Strand strand) {
    return strand == Strand::Plus ? '+' : '-';
}

} // namespace seqtrawl
