#pragma once
#include "core/multiple_alignment.h"
#include "core/result.h"

namespace seqtrawl::flow {

/// A hit with all that is needed to write it.
struct FoundHit {
    std::shared_ptr<const SearchInfo> search;
    RecordPtr record;
    Hit hit;
};

struct Annotation {
    Feature feature;
    std::optional<FoundHit> found; ///< Present for one that a search made.
};

/// The annotations of one sequence.
struct AnnotationTable {
    RecordPtr record;
    std::shared_ptr<const SearchInfo> search; ///< The search that made it, even if that found nothing.
    std::vector<Annotation> items;
};

using Alignments = std::vector<MultipleAlignment>;

/// What a slot holds.
using Value = std::variant<std::monostate, RecordPtr, AnnotationTable, Alignments, std::string, Table, MappingBatch>;

/// Hits are annotations, so they also fill a slot of that type.
enum class SlotType { Sequence, Annotations, Hits, Alignment, Text, Table, Mappings };

/// What workflows and scripts call an annotation: the name that a workflow gave it, or else its type.
[[nodiscard]] std::string_view nameOf(const Feature &feature);
void setName(Feature &feature, const std::string &name);
/// Gives a hit its feature: a `misc_feature` called `name`, or else after its pattern, with the qualifiers `score` and
/// `patternQualifier`.
void describeHit(Annotation &item, const std::string &name, const std::string &patternQualifier);
[[nodiscard]] AnnotationTable ownAnnotations(const RecordPtr &record);
[[nodiscard]] RecordPtr makeRecord(std::string name, std::string residues, Alphabet alphabet);
/// Throws unless the record is nucleotides.
void requireBases(const Record &record);
/// About how much memory it holds.
[[nodiscard]] int64_t weightBytes(const Value &value);

} // namespace seqtrawl::flow
