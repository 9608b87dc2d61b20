#include "io/mapping_file.h"

#include "io/read/detect.h"
#include "io/read/mapping_lines.h"
#include "io/read/sam_entries.h"
#include "io/text.h"

#include <unordered_map>
#include <utility>

namespace seqtrawl {
namespace {

class MappingReader final : public MappingFile {
public:
    explicit MappingReader(std::unique_ptr<OpenedInput> opened) : input(std::move(opened)) {
        if (input->format != InputFormat::Paf)
            entries.emplace(input->in, input->format == InputFormat::Bam ? input->file.get() : nullptr);
    }

    std::optional<MappingBatch> next() override {
        constexpr size_t kBatchReads = 4096, kBatchLetters = 8 << 20;
        if (!info)
            ahead = nextLine();
        else if (!ahead)
            return {};
        MappingBatch batch;
        for (size_t letters = 0; ahead; ahead = nextLine()) {
            if (!batch.reads.empty() && join(batch.reads.back(), *ahead))
                continue;
            if (batch.reads.size() == kBatchReads || letters >= kBatchLetters)
                break;
            letters += batch.reads.emplace_back(standAlone(std::move(*ahead))).read.residues.size();
        }
        if (!info || info->targets.size() < targets.size())
            info = std::make_shared<const MappingInfo>(MappingInfo{targets});
        batch.info = info;
        return batch;
    }

    [[nodiscard]] bool listsTargets() const override { return entries && !entries->targets().empty(); }
    [[nodiscard]] bool holdsLetters() const override { return entries.has_value(); }
    [[nodiscard]] double progress() const override { return input->file->progress(); }

private:
    /// Adds a further place of the same read. Returns false if the line is another's.
    static bool join(MappedRead &placed, MappingLine &line) {
        if (!line.mapping || placed.mappings.empty() || line.read.name != placed.read.name ||
            line.read.length != placed.read.length)
            return false;
        // In SAM, a primary line starts a read. PAF calls a supplementary one primary too.
        const bool primary = line.mapping->role == Mapping::Role::Primary;
        if (!line.read.residues.empty() && (primary || placed.read.residues.empty()))
            return false;
        if (primary && placed.mappings.front().role != Mapping::Role::Primary)
            return false;
        placed.mappings.push_back(std::move(*line.mapping));
        if (primary)
            placed.mappings.back().role = Mapping::Role::Supplementary;
        return true;
    }

    static MappedRead standAlone(MappingLine line) {
        MappedRead placed{std::move(line.read)};
        if (!line.mapping)
            return placed;
        Interval &range = placed.mappings.emplace_back(std::move(*line.mapping)).readRange;
        if (!placed.read.residues.empty()) {
            placed.read.length = std::ssize(placed.read.residues);
            range = {range.begin - line.lettersBefore, range.end - line.lettersBefore};
        }
        return placed;
    }

    std::optional<MappingLine> nextLine() {
        std::optional<MappingLine> line = entries ? nextSamLine(*entries) : nextPafLine();
        if (line && line->mapping)
            line->mapping->target = indexOf(line->target, line->targetLength);
        return line;
    }

    std::optional<MappingLine> nextSamLine(SamEntries &sam) {
        const bam1_t *entry = sam.next();
        for (; listed < sam.targets().size(); ++listed)
            indexOf(sam.targets()[listed].first, sam.targets()[listed].second);
        return entry ? std::optional(samLineOf(entry, sam.targetName())) : std::nullopt;
    }

    std::optional<MappingLine> nextPafLine() {
        std::optional<std::string_view> text = input->in.filledLine();
        while (text && text->starts_with('#') && !isPafLine(*text))
            text = input->in.filledLine();
        return text ? std::optional(pafLineOf(trimmed(*text), input->in)) : std::nullopt;
    }

    int32_t indexOf(const std::string &name, int64_t length) {
        const auto [place, isNew] = indices.try_emplace(name, int32_t(targets.size()));
        if (isNew)
            targets.push_back(std::make_shared<const Record>(Record{.name = name, .length = length}));
        else if (const int64_t known = targets[size_t(place->second)]->length; length > 0 && length != known)
            throw input->in.error(
                Message("'%1' has %2 bases here, but %3 above; keep each reference's reads in a file of their own",
                        excerpt(name), length, known));
        return place->second;
    }

    std::unique_ptr<OpenedInput> input;
    std::optional<SamEntries> entries; ///< Absent for PAF.
    std::optional<MappingLine> ahead;
    std::vector<RecordPtr> targets;
    std::unordered_map<std::string, int32_t> indices;
    size_t listed = 0; ///< How many of the header's targets are among them.
    std::shared_ptr<const MappingInfo> info;
};

} // namespace

std::unique_ptr<MappingFile> MappingFile::open(const std::string &path, const MessageSink &warn) {
    std::unique_ptr<OpenedInput> input = openInput(path, warn);
    const InputFormat format = input->format;
    if (format != InputFormat::Paf && format != InputFormat::Sam && format != InputFormat::Bam)
        return {};
    auto file = std::make_unique<MappingReader>(std::move(input));
    return format == InputFormat::Bam && !file->listsTargets() ? nullptr : std::move(file);
}

} // namespace seqtrawl
