#include "io/write/sam_stream.h"

#include "io/paths.h"
#include "io/text.h"

#include <QFileDevice>
#include <htslib/bgzf.h>
#include <htslib/hfile.h>

#include <algorithm>
#include <unistd.h>

namespace seqtrawl {
namespace {

std::string legalName(std::string name, std::string_view forbidden) {
    std::replace_if(
        name.begin(), name.end(),
        [=](char c) {
            return uint8_t(c) < '!' || uint8_t(c) > '~' || contains(forbidden, {&c, 1});
        },
        '_');
    return name.empty() || name == "*" ? "_" : name;
}

} // namespace

SamStream::SamStream(const Writer::Context &context, bool packed)
    : out(context.out), warn(context.warn), packed(packed), threads(context.threads) {}

std::string SamStream::declare(const Record &target) {
    if (packed && target.length > INT32_MAX)
        throw Error("BAM cannot hold a target of %1 bases; use --format sam", target.length).about("format");
    const bool badStart = target.name.starts_with('*') || target.name.starts_with('=');
    std::string name = names.claim(legalName(badStart ? '_' + target.name : target.name, "\\,\"'`()[]{}<>"));
    if (name != target.name && warn)
        std::exchange(warn,
                      {})(Message("SAM limits the names of targets, so '%1' is written as '%2', and others likewise",
                                  excerpt(target.name), excerpt(name)));
    targets << "@SQ\tSN:" << name << "\tLN:" << target.length << (target.circular ? "\tTP:circular\n" : "\n");
    return name;
}

void SamStream::writeHeader(std::string_view order) {
    Sink held((Sink::InMemory()));
    Sink &lines = packed ? held : out;
    lines << "@HD\tVN:1.6\t" << order << '\n';
    targets.replay([&](std::string_view line) { lines << line << '\n'; });
    lines << "@PG\tID:seqtrawl\tPN:seqtrawl\n";
    if (!packed)
        return;
    silenceHtslib();
    hFILE *handle = hdopen(dup(out.device().handle()), "w");
    file.reset(handle ? hts_hopen(handle, "bam", "wb") : nullptr);
    text = held.text();
    header.reset(sam_hdr_parse(text.size(), text.c_str()));
    require(file && header && sam_hdr_write(file.get(), header.get()) == 0);
    if (threads > 1)
        require(hts_set_threads(file.get(), threads) == 0);
}

void SamStream::write(std::string_view lines) {
    if (!packed)
        out << lines;
    while (packed && !lines.empty())
        require(parseSamLine(text = takeField(lines, '\n'), header.get(), entry.get()) &&
                sam_write1(file.get(), header.get(), entry.get()) >= 0);
}

void SamStream::close() {
    if (!file)
        return;
    require(bgzf_flush(file->fp.bgzf) == 0);
    require(hts_close(file.release()) == 0);
}

void SamStream::require(bool good) const {
    if (good)
        return;
    if (const int stored = file ? herrno(file->fp.bgzf->fp) : 0) // It may have failed on another thread.
        errno = stored;
    out.fail(lastSystemError());
}

std::string samQueryName(std::string_view name) {
    // 254 are allowed, and a number may be added to tell two names apart.
    return legalName(std::string(name.substr(0, 240)), "@");
}

std::string samBases(std::string_view letters, Strand strand) {
    std::string bases = upperCase(letters);
    std::replace(bases.begin(), bases.end(), 'U', 'T');
    std::replace(bases.begin(), bases.end(), 'X', 'N');
    return strand == Strand::Plus ? bases : reverseComplement(bases);
}

} // namespace seqtrawl
