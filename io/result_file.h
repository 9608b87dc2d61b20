#pragma once
#include "core/multiple_alignment.h"
#include "core/result.h"

namespace seqtrawl {

class Sink;
class Writer;

struct OutputFormat {
    std::string name;                    ///< As `--format` takes it.
    std::vector<std::string> extensions; ///< Without the dot, the usual one first.
    RecordDetail detail;                 ///< What it needs to know of the targets of hits.
    bool needsAlignments = false;
};

/// The formats that can hold results of this kind, the default first.
[[nodiscard]] std::vector<OutputFormat> outputFormats(ResultKind kind);
/// The format that the extension of `path` stands for, whatever it can hold.
[[nodiscard]] std::optional<std::string> formatOfPath(std::string_view path);

/// Results on their way to a file, which appears whole at finish() or not at all.
class ResultFile {
public:
    /// `format` names one of outputFormats(kind). An empty `path` is standard output.
    /// `flankResidues` are added on each side of a hit that is written as FASTA.
    ResultFile(ResultKind kind, const std::string &format, const std::string &path, MessageSink warn,
               int64_t flankResidues = 0, int threads = 1);
    ~ResultFile();

    /// What the hits given to write() must tell of their targets.
    [[nodiscard]] RecordDetail detail() const { return needed; }
    void write(const Result &result);
    void finish();

private:
    RecordDetail needed;
    bool needsAlignments;
    std::unique_ptr<Sink> sink;
    std::unique_ptr<Writer> writer;
};

/// Writes whole records in one of outputFormats(ResultKind::Records).
void writeRecords(std::vector<RecordPtr> records, const std::string &format, const std::string &path, MessageSink warn);

/// Writes one alignment, whose rows the caller has named.
void writeClustal(MultipleAlignment alignment, const std::string &path);

} // namespace seqtrawl
