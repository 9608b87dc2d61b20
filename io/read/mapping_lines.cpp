#include "io/read/mapping_lines.h"

#include "io/read/sam_entries.h"
#include "io/text.h"

#include <algorithm>
#include <charconv>

namespace seqtrawl {
namespace {

constexpr size_t kPafColumns = 12;

std::optional<int32_t> takeInteger(std::string_view &text) {
    int32_t value = 0;
    const auto [end, problem] = std::from_chars(text.data(), text.data() + text.size(), value);
    text.remove_prefix(size_t(end - text.data()));
    return problem == std::errc() ? std::optional(value) : std::nullopt;
}

int64_t targetBasesOf(const Alignment &alignment) {
    int64_t bases = 0;
    for (const auto [operation, length] : alignment.runs)
        bases += operation == 'I' ? 0 : length;
    return bases;
}

int64_t readBasesOf(const Alignment &alignment) {
    int64_t bases = 0;
    for (const auto [operation, length] : alignment.runs)
        bases += operation == 'D' || operation == 'N' ? 0 : length;
    return bases;
}

/// Returns whether it is a CIGAR that fits the mapping's ranges.
bool setCigar(Mapping &mapping, std::string_view cigar) {
    mapping.alignment.runs.clear();
    for (; !cigar.empty(); cigar.remove_prefix(1)) {
        const int32_t length = takeInteger(cigar).value_or(-1);
        if (length < 0 || cigar.empty() || !contains("MIDN=X", cigar.substr(0, 1)))
            return false;
        mapping.alignment.runs.push_back({cigar.front(), length});
    }
    return targetBasesOf(mapping.alignment) == mapping.range.length() &&
           readBasesOf(mapping.alignment) == mapping.readRange.length();
}

bool arePafFields(const std::vector<std::string_view> &fields) {
    const auto numbers = {1, 2, 3, 6, 7, 8, 9, 10, 11};
    return fields.size() >= kPafColumns && (fields[4] == "+" || fields[4] == "-" || fields[4] == "*") &&
           std::all_of(numbers.begin(), numbers.end(),
                       [&](int i) { return parseCount(fields[size_t(i)]).has_value(); });
}

} // namespace

bool isPafLine(std::string_view line) {
    return arePafFields(split(line, '\t'));
}

MappingLine pafLineOf(std::string_view line, const Scanner &in) {
    const std::vector<std::string_view> fields = split(line, '\t');
    if (!arePafFields(fields))
        throw in.error(Message("this PAF line is damaged or cut off; repair or remove it"));
    const auto number = [&](size_t column) { return parseCount(fields[column]).value_or(0); };
    MappingLine parsed{{.name = std::string(fields[0]), .length = number(1)}, {}, std::string(fields[5]), number(6)};
    if (fields[4] == "*")
        return parsed;
    Mapping &mapping =
        parsed.mapping.emplace(Mapping{.strand = fields[4] == "+" ? Strand::Plus : Strand::Minus,
                                       .quality = uint8_t(std::min<int64_t>(number(11), Mapping::kUnknownQuality)),
                                       .range = {number(7), number(8)},
                                       .readRange = {number(2), number(3)},
                                       .matches = number(9),
                                       .columns = number(10)});
    // On a circular target, the end may lie past the length.
    if (mapping.range.length() < 0 || mapping.range.begin >= parsed.targetLength || mapping.readRange.length() < 0 ||
        mapping.readRange.end > parsed.read.length)
        throw in.error(Message("the positions on this PAF line do not fit its lengths; repair or remove it"));
    for (std::string_view tag : std::span(fields).subspan(kPafColumns)) {
        if (tag == "tp:A:S" || tag == "tp:A:i")
            mapping.role = Mapping::Role::Secondary;
        else if (tag.starts_with("AS:i:"))
            mapping.score = takeInteger(tag = tag.substr(5));
        else if (tag.starts_with("cg:Z:") && !setCigar(mapping, tag.substr(5)))
            throw in.error(Message("the CIGAR on this PAF line is damaged or cut off; repair or remove it"));
    }
    return parsed;
}

MappingLine samLineOf(const bam1_t *entry, std::string_view target) {
    const bam1_core_t &core = entry->core;
    MappingLine parsed{readOf(entry), {}, std::string(target)};
    parsed.read.length = core.l_qseq;
    if (core.flag & BAM_FUNMAP || core.tid < 0 || core.pos < 0 || core.n_cigar == 0)
        return parsed;
    const bool minus = core.flag & BAM_FREVERSE;
    Mapping &mapping =
        parsed.mapping.emplace(Mapping{.strand = minus ? Strand::Minus : Strand::Plus,
                                       .role = core.flag & BAM_FSECONDARY       ? Mapping::Role::Secondary
                                               : core.flag & BAM_FSUPPLEMENTARY ? Mapping::Role::Supplementary
                                                                                : Mapping::Role::Primary,
                                       .quality = core.qual});
    Alignment &alignment = mapping.alignment;
    int64_t clipped = 0, clippedBefore = 0;
    for (const uint32_t run : std::span(bam_get_cigar(entry), core.n_cigar)) {
        const char operation = bam_cigar_opchr(run);
        const auto length = int32_t(bam_cigar_oplen(run));
        if (operation == 'S' || operation == 'H') {
            const bool before = alignment.runs.empty() != minus;
            clipped += length;
            clippedBefore += before ? length : 0;
            parsed.lettersBefore += before && operation == 'H' ? length : 0;
        } else if (contains("MIDN=X", {&operation, 1})) {
            alignment.runs.push_back({operation, length});
        }
    }
    mapping.range = {core.pos, core.pos + targetBasesOf(alignment)};
    mapping.readRange = {clippedBefore, clippedBefore + readBasesOf(alignment)};
    parsed.read.length = mapping.readRange.length() + clipped;
    if (const uint8_t *score = bam_aux_get(entry, "AS"))
        mapping.score = int32_t(bam_aux2i(score));
    if (const uint8_t *edits = bam_aux_get(entry, "NM"); edits || alignment.count('M') == 0) {
        mapping.columns = mapping.readRange.length() + alignment.count('D');
        mapping.matches = edits ? std::max<int64_t>(mapping.columns - bam_aux2i(edits), 0) : alignment.count('=');
    }
    return parsed;
}

} // namespace seqtrawl
