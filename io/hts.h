#pragma once
#include <htslib/hts_log.h>
#include <htslib/sam.h>

#include <memory>
#include <string>

namespace seqtrawl {

struct HtsDeleter {
    void operator()(htsFile *file) const { hts_close(file); }
    void operator()(sam_hdr_t *header) const { sam_hdr_destroy(header); }
    void operator()(bam1_t *entry) const { bam_destroy1(entry); }
};

template <class Type>
using HtsPtr = std::unique_ptr<Type, HtsDeleter>;

/// Keeps htslib from printing: we report failures ourselves.
inline void silenceHtslib() {
    [[maybe_unused]] static const bool once = (hts_set_log_level(HTS_LOG_OFF), true);
}

/// Whether `line`, which is spoilt in the course of it, was a SAM alignment.
[[nodiscard]] inline bool parseSamLine(std::string &line, sam_hdr_t *header, bam1_t *entry) {
    kstring_t text{line.size(), line.size() + 1, line.data()};
    return sam_parse1(&text, header, entry) >= 0;
}

} // namespace seqtrawl
