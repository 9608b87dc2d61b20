#include "host/workflow/hit_stream.h"

#include "core/error.h"
#include "core/memory.h"
#include "io/result_file.h"
#include "io/text.h"

#include <algorithm>

namespace seqtrawl::flow {

void HitStream::add(const AnnotationTable &table) {
    if (table.search && !followed)
        follow(table.search);
    if (table.record && followed && file.detail() != RecordDetail::Name)
        enter(table.record);
    for (const Annotation &item : table.items) {
        if (!item.found)
            throw Error(
                "the annotation '%1' is no hit of a search, or a script has moved it; write it as an annotation",
                excerpt(nameOf(item.feature)));
        if (item.found->search != followed)
            follow(item.found->search);
        enter(item.found->record);
        batch.records.back().hits.push_back(item.found->hit);
        batch.records.back().hits.back().pattern += firstPattern;
        heldBytes += sizeof(Hit);
    }
}

/// Writers number patterns and choose columns once, so the list of patterns only grows and `annotated` stays.
void HitStream::follow(const std::shared_ptr<const SearchInfo> &search) {
    followed = search;
    SearchInfo info = *search;
    if (batch.info) {
        info.annotated = batch.info->annotated;
        info.patterns = batch.info->patterns;
        const auto same = [](const Pattern &a, const Pattern &b) {
            return a.name == b.name && a.residues == b.residues;
        };
        const auto &own = search->patterns;
        const auto known = std::search(info.patterns.begin(), info.patterns.end(), own.begin(), own.end(), same);
        firstPattern = int32_t(known - info.patterns.begin());
        if (known == info.patterns.end())
            info.patterns.insert(known, own.begin(), own.end());
        if (info.geneticCode != batch.info->geneticCode || info.patternAlphabet != batch.info->patternAlphabet)
            flush();
    }
    batch.info = std::make_shared<SearchInfo>(std::move(info));
}

void HitStream::enter(const RecordPtr &record) {
    if (!batch.records.empty() && batch.records.back().record == record)
        return;
    if (heldBytes > kMiB)
        flush();
    heldBytes += std::ssize(record->residues) + int64_t(sizeof(Record));
    batch.records.push_back({record, recordCount++});
}

void HitStream::flush() {
    file.write(HitBatch{batch.info, std::move(batch.records)});
    batch.records.clear();
    heldBytes = 0;
}

void HitStream::finish() {
    if (!batch.info)
        batch.info = std::make_shared<SearchInfo>();
    flush();
}

} // namespace seqtrawl::flow
