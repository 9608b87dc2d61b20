#include "io/read/detect.h"

#include "io/paths.h"
#include "io/read/feature_lines.h"
#include "io/read/mapping_lines.h"
#include "io/text.h"

#include <htslib/hts.h>

#include <algorithm>

namespace seqtrawl {
namespace {

using namespace std::string_view_literals;

constexpr size_t kSniffBytes = 64 << 10;

std::optional<Message> whyUnreadable(std::string_view start) {
    const auto is = [start](auto... marks) { return (start.starts_with(marks) || ...); };
    if (is("PK\3\4"))
        return Message("this is a zip archive, as .xlsx and .docx files are; unpack it, or save it as CSV or text");
    if (is("\xd0\xcf\x11\xe0"))
        return Message("this is an .xls or .doc document; save it as CSV or plain text");
    if (is("{\\rtf", "%PDF-"))
        return Message("this is an RTF or PDF document; save it as plain text");
    if (is("BZh91AY", "\xfd\x37zXZ", "\x28\xb5\x2f\xfd", "\x1f\x8b"))
        return Message("this is packed with bzip2, xz or zstd, or twice with gzip; unpack it first");
    if (is("CRAM\2", "CRAM\3"))
        return Message("CRAM files are not read; convert it with samtools fasta");
    if (is("<!DOCTYPE", "<!doctype", "<html", "<HTML", "<?xml"))
        return Message("this is a web page or XML; download the sequence as FASTA or GenBank");
    if (is("CLUSTAL", "MUSCLE (", "# STOCKHOLM", "#NEXUS", "PileUp", "!!NA_", "!!AA_", "##maf"))
        return Message("this alignment format is not read; export the sequences as FASTA");
    if (is("##fileformat=VCF"))
        return Message("VCF files are not read; give sequences, or annotations as GFF3, GTF or BED");
    if (start.size() > 262 && start.substr(257, 6) == "ustar\0"sv)
        return Message("this is a tar archive; unpack it first");
    return {};
}

std::optional<InputFormat> binaryFormat(std::string_view start) {
    if (start.starts_with("\x09\0\0\0\x0eSnapGene"sv))
        return InputFormat::SnapGene;
    if (start.starts_with("ABIF\0"sv))
        return InputFormat::Abi;
    if (start.starts_with("\x43\x27\x41\x1a") || start.starts_with("\x1a\x41\x27\x43"))
        return InputFormat::TwoBit;
    return {};
}

bool isSamLine(std::string_view line) {
    if (line.starts_with('@'))
        return line.size() > 6 && line[3] == '\t' && (line[6] == ':' || line.starts_with("@CO"));
    const std::vector<std::string_view> fields = split(line, '\t');
    return fields.size() >= 10 && parseCount(fields[1]) && parseCount(fields[3]) && parseCount(fields[4]) &&
           parseCount(fields[7]) && fields[5].find_first_of("*MX=") != std::string_view::npos;
}

/// The format that only `line` can belong to. `below` is the text after it.
std::optional<InputFormat> formatOfLine(std::string_view line, std::string_view below) {
    std::string_view rest = line;
    const std::string_view word = takeWord(rest);
    if (isFastaHeader(line))
        return InputFormat::Fasta;
    if (word == "LOCUS" && (std::any_of(rest.begin(), rest.end(), isDigit) || contains(below, "ORIGIN")))
        return InputFormat::GenBank;
    if (line.starts_with("ID   ") && (contains(rest, ";") || contains(below, "\nSQ ")))
        return InputFormat::Embl;
    if (word == "##gff-version" || (!line.starts_with('#') && isFeatureOf(FeatureLines::Dialect::Gff, line) &&
                                    !isFeatureOf(FeatureLines::Dialect::Bed, line)))
        return InputFormat::Gff;
    return {};
}

InputFormat textFormat(const std::string &name, const std::string_view start) {
    std::string_view first, below = start;
    while (!below.empty() && (first.empty() || isAnnotationHeader(first)))
        first = trimmed(takeField(below, '\n'));
    if (isPafLine(first))
        return InputFormat::Paf;
    if (isSamLine(first))
        return InputFormat::Sam;
    // In a table of patterns, a name may start with @ too.
    const auto hasCells = [](std::string_view line) { return line.find_first_of(",;\t") != std::string_view::npos; };
    if (first.starts_with('@') && !(hasCells(first) && (below.empty() || hasCells(takeField(below, '\n')))))
        return InputFormat::Fastq;
    for (std::string_view text = start; !text.empty();) {
        const std::string_view line = takeField(text, '\n');
        if (const std::optional<InputFormat> format = formatOfLine(line, text))
            return *format;
    }
    // A ninth of all bytes are control characters; in text they are strays.
    if (const auto controls =
            std::count_if(start.begin(), start.end(), [](char c) { return isControl(c) && !isBlank(c); });
        controls > 2 && controls > std::ssize(start) / 30)
        throw Error("%1 is in no format that seqtrawl reads; export it as FASTA or GenBank", name);
    const bool bed =
        isFeatureOf(FeatureLines::Dialect::Bed, first) || start.starts_with("track ") || start.starts_with("browser ");
    return bed || isAnnotationHeader(first) ? InputFormat::Bed : InputFormat::Bare;
}

InputFormat detectFormat(Scanner &in) {
    if (const std::optional<InputFormat> format = binaryFormat(in.peek(512)))
        return *format;
    if (const std::optional<Message> problem = whyUnreadable(in.peek(512)))
        throw Error("%1: %2", in.name(), *problem);
    in.startText();
    const std::string_view text = in.peek(kSniffBytes);
    if (text.size() < kSniffBytes && trimmed(text).empty())
        throw Error("%1 is empty; check that it was saved or downloaded whole", in.name());
    return textFormat(in.name(), text);
}

} // namespace

std::unique_ptr<OpenedInput> openInput(const std::string &path, const MessageSink &warn, bool secondThread) {
    const auto file = std::make_shared<FileStream>(path);
    htsFormat stored{};
    // A failure shows again, with its cause, when the file is read.
    hts_detect_format(file->handle(), &stored);
    const bool compressed = stored.compression == gzip || stored.compression == bgzf;
    const std::shared_ptr<ByteStream> bytes = compressed ? gunzipped(file, stored.compression == bgzf) : file;
    Scanner in(displayName(path), secondThread && file->sizeBytes() ? readAhead(bytes) : bytes, warn);
    const InputFormat format = stored.format == bam ? InputFormat::Bam : detectFormat(in);
    return std::make_unique<OpenedInput>(OpenedInput{std::move(in), format, file, compressed});
}

std::unique_ptr<OpenedInput> openBytes(std::string name, std::string bytes, const MessageSink &warn) {
    Scanner in(std::move(name), streamOf(std::move(bytes)), warn);
    const InputFormat format = detectFormat(in);
    return std::make_unique<OpenedInput>(OpenedInput{std::move(in), format});
}

ReaderPtr readerFor(OpenedInput &input) {
    switch (input.format) {
    case InputFormat::Fasta:
        return fastaReader(input.in);
    case InputFormat::Fastq:
        return fastqReader(input.in);
    case InputFormat::GenBank:
        return genBankReader(input.in);
    case InputFormat::Embl:
        return emblReader(input.in);
    case InputFormat::SnapGene:
        return snapGeneReader(input.in);
    case InputFormat::Abi:
        return abiReader(input.in);
    case InputFormat::TwoBit:
        return twoBitReader(input.in);
    case InputFormat::Sam:
        return samReader(input.in);
    case InputFormat::Gff:
        return gffReader(input.in);
    case InputFormat::Bed:
        return bedReader(input.in);
    case InputFormat::Bam:
        return bamReader(input.in, *input.file);
    case InputFormat::Paf:
        throw Error("%1 is PAF, which holds places of reads and no sequence; give the reads or their reference",
                    input.in.name());
    case InputFormat::Bare:
        break;
    }
    return bareReader(input.in);
}

} // namespace seqtrawl
