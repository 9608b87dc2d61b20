#include "io/region_reads.h"

#include "core/error.h"
#include "core/read_path.h"
#include "io/mapping_file.h"
#include "io/paths.h"
#include "io/text.h"

#include <algorithm>
#include <map>

namespace seqtrawl {
namespace {

Error noReadsOver(const std::string &file, const std::string &target, const MappingInfo &info, bool anyOverlaps) {
    const auto named = std::ranges::find(info.targets, target, [](const RecordPtr &record) { return record->name; });
    if (named == info.targets.end() && !info.targets.empty())
        return Error("%1 has no reference '%2'; its first is '%3'", file, excerpt(target),
                     excerpt(info.targets.front()->name));
    if (anyOverlaps)
        return Error("no read in %1 spans the region; take a shorter one, or --mode local", file);
    return Error("no read in %1 lies in the region; check its positions", file);
}

} // namespace

std::vector<RecordPtr> readsOver(const std::string &path, const std::string &target, Interval range, bool spanning,
                                 const MessageSink &warn) {
    const std::unique_ptr<MappingFile> file = MappingFile::open(path, warn);
    if (!file || !file->holdsLetters())
        throw Error("--region needs reads with their places and letters, which %1 lacks; give SAM or BAM from "
                    "`seqtrawl map`",
                    displayName(path))
            .about("region");
    std::multimap<int64_t, RecordPtr> pieces;
    auto info = std::make_shared<const MappingInfo>();
    bool anyOverlaps = false;
    while (const std::optional<MappingBatch> batch = file->next()) {
        info = batch->info;
        for (const auto &[read, mappings, ties] : batch->reads) {
            for (const Mapping &mapping : mappings) {
                if (mapping.role == Mapping::Role::Secondary || read.residues.empty() ||
                    !mapping.range.overlaps(range) || info->targets[size_t(mapping.target)]->name != target)
                    continue;
                anyOverlaps = true;
                if (!spanning || mapping.range.contains(range))
                    pieces.emplace(std::max(mapping.range.begin, range.begin),
                                   std::make_shared<Record>(pieceOf(read, mapping, range)));
            }
        }
    }
    if (pieces.empty())
        throw noReadsOver(displayName(path), target, *info, anyOverlaps).about("region");
    std::vector<RecordPtr> reads;
    reads.reserve(pieces.size());
    for (auto &[begin, piece] : pieces)
        reads.push_back(std::move(piece));
    return reads;
}

} // namespace seqtrawl
