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
};

/// The formats that can hold results of this kind, the default first.
[[nodiscard]] std::vector<OutputFormat> outputFormats(ResultKind kind);
/// The format that the extension of `path` stands for, whatever it can hold.
[[nodiscard]] std::optional<std::string> formatOfPath(std::string_view path);

/// Whether results of this kind must come with their alignments, to be written in this format.
[[nodiscard]] bool needsAlignments(ResultKind kind, std::string_view format);

/// A further file that results of some kind can give.
enum class SideFile { Counts, Msa, Gfa, Coverage };

/// Results on their way to a file, which appears whole at finish() or not at all.
class ResultFile {
public:
    /// `format` names one of outputFormats(kind). An empty `path` is standard output.
    /// `flankResidues` are added on each side of a hit that is written as FASTA.
    /// `numbered` ends each row of a table of hits in the numbers of its target and its pattern.
    ResultFile(ResultKind kind, const std::string &format, const std::string &path, MessageSink warn,
               int64_t flankResidues = 0, int threads = 1, bool numbered = false);
    /// A table is CSV or JSON Lines, and an alignment Clustal, if the extension of `path` says so.
    ResultFile(SideFile side, const std::string &path, MessageSink warn);
    ~ResultFile();

    /// What the hits given to write() must tell of their targets.
    [[nodiscard]] RecordDetail detail() const { return needed; }

    void write(const Result &result);
    /// Does all the writing that is left. Of several files, each is closed before the first is finished.
    void close();
    void finish();

private:
    RecordDetail needed = RecordDetail::Name;
    bool aligned = false;
    std::unique_ptr<Sink> sink;
    std::unique_ptr<Writer> writer;
};

/// Writes whole records in one of outputFormats(ResultKind::Records).
void writeRecords(std::vector<RecordPtr> records, const std::string &format, const std::string &path, MessageSink warn);

/// Writes one alignment, whose rows the caller has named.
void writeClustal(MultipleAlignment alignment, const std::string &path);

} // namespace seqtrawl
