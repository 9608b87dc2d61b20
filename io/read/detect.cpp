#include "io/read/detect.h"

#include "io/text.h"

#include <htslib/hts.h>

#include <array>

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

std::optional<InputFormat> formatOfLine(std::string_view line) {
    return trimmed(line).starts_with('>') ? std::optional(InputFormat::Fasta) : std::nullopt;
}

InputFormat detectFormat(Scanner &in) {
    if (const std::optional<Message> problem = whyUnreadable(in.peek(512)))
        throw Error("%1: %2", in.name(), *problem);
    in.startText();
    std::string_view text = in.peek(kSniffBytes);
    if (text.size() < kSniffBytes && trimmed(text).empty())
        throw Error("%1 is empty; check that it was saved or downloaded whole", in.name());
    while (!text.empty()) {
        const std::string_view line = takeField(text, '\n');
        if (contains(line, "\0"sv))
            throw Error("%1 is in no format that seqtrawl reads; export it as FASTA or GenBank", in.name());
        if (const std::optional<InputFormat> format = formatOfLine(line))
            return *format;
    }
    return InputFormat::Bare;
}

} // namespace

std::unique_ptr<OpenedInput> openInput(const std::string &path, const MessageSink &warn) {
    const auto file = std::make_shared<FileStream>(path);
    htsFormat stored{};
    // A failure shows again, with its cause, when the file is read.
    hts_detect_format(file->handle(), &stored);
    const bool compressed = stored.compression == gzip || stored.compression == bgzf;
    Scanner in(displayName(path), compressed ? gunzipped(file, stored.compression == bgzf) : file, warn);
    const InputFormat format = detectFormat(in);
    return std::make_unique<OpenedInput>(OpenedInput{std::move(in), format, file, compressed});
}

std::unique_ptr<OpenedInput> openBytes(std::string name, std::string bytes, const MessageSink &warn) {
    Scanner in(std::move(name), streamOf(std::move(bytes)), warn);
    const InputFormat format = detectFormat(in);
    return std::make_unique<OpenedInput>(OpenedInput{std::move(in), format});
}

ReaderPtr readerFor(OpenedInput &input) {
    return input.format == InputFormat::Fasta ? fastaReader(input.in) : bareReader(input.in);
}

} // namespace seqtrawl
