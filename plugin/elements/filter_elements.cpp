#include "host/workflow/uwl.h"
#include "io/text.h"
#include "plugin/elements/elements.h"

#include <algorithm>
#include <set>

namespace seqtrawl::flow {
namespace {

using Keep = std::function<void(std::vector<Annotation> &)>;

/// `prepare` turns settings into a filter, once, or for each message if a script gives any.
void filterMessages(ElementContext &context, Keep (*prepare)(const Settings &)) {
    Keep keep;
    while (const std::optional<Packet> packet = context.take()) {
        if (!keep || context.scripted())
            keep = prepare(context.settings(&*packet));
        AnnotationTable table = context.annotations(*packet);
        keep(table.items);
        context.sendValues(&*packet, std::move(table));
    }
}

std::set<std::string, std::less<>> wordSet(const std::string &text) {
    const std::vector<std::string_view> words = wordsOf(text);
    return {words.begin(), words.end()};
}

Keep keepByName(const Settings &settings) {
    const bool listed = settings.has("annotation-names-file");
    const auto names = wordSet(settings.text("annotation-names") + ' ' +
                               (listed ? readSmallText(settings.text("annotation-names-file")) : ""));
    if (names.empty())
        throw Error("there is no name to filter by; give some, or a file of them").about("annotation-names");
    return [names, accept = isOn(settings, "accept-or-filter")](std::vector<Annotation> &items) {
        std::erase_if(items, [&](const Annotation &item) { return names.contains(nameOf(item.feature)) != accept; });
    };
}

const FoundHit &hitOf(const Annotation &item) {
    if (!item.found)
        throw Error("the annotation '%1' is no hit of a search; bind the slot to hits alone",
                    excerpt(nameOf(item.feature)));
    return *item.found;
}

/// The `count` best by score, the earlier on a tie, in their old order.
void keepBest(std::vector<Annotation> &items, size_t count) {
    if (items.size() <= count)
        return;
    std::vector<std::pair<int32_t, size_t>> ranks;
    ranks.reserve(items.size());
    for (size_t i = 0; i < items.size(); ++i)
        ranks.emplace_back(-hitOf(items[i]).hit.score, i);
    std::sort(ranks.begin(), ranks.end());
    ranks.resize(count);
    std::sort(ranks.begin(), ranks.end(), [](const auto &a, const auto &b) { return a.second < b.second; });
    std::vector<Annotation> best;
    best.reserve(count);
    for (const auto &rank : ranks)
        best.push_back(std::move(items[rank.second]));
    items = std::move(best);
}

Keep keepHits(const Settings &settings) {
    const auto passes = [patterns = wordSet(settings.text("patterns")), strand = settings.text("strand"),
                         score = settings.number("min-raw-score"), identity = settings.number("min-identity"),
                         mismatches = settings.number("max-mismatches"), gaps = settings.number("max-gaps"),
                         unaligned = settings.number("max-unaligned")](const FoundHit &found) {
        const Hit &hit = found.hit;
        const Alignment &path = hit.alignment;
        const Pattern &pattern = found.search->patterns[size_t(hit.pattern)];
        if (path.runs.empty() && (identity || mismatches || gaps))
            throw Error("this filter needs alignments; switch off no-alignment in the search");
        const auto atMost = [](int64_t value, std::optional<int64_t> limit) { return value <= limit.value_or(value); };
        const int64_t gapCount = path.count('I') + path.count('D'),
                      columns = path.count('=') + path.count('X') + gapCount;
        return (patterns.empty() || patterns.contains(pattern.name)) &&
               (strand == "both" || (strand == "plus") == (hit.strand == Strand::Plus)) &&
               hit.score >= score.value_or(hit.score) &&
               100'000'000 * path.count('=') >= identity.value_or(0) * columns && atMost(path.count('X'), mismatches) &&
               atMost(gapCount, gaps) && atMost(std::ssize(pattern.residues) - hit.patternRange.length(), unaligned);
    };
    return [passes, best = settings.number("best")](std::vector<Annotation> &items) {
        std::erase_if(items, [&](const Annotation &item) { return !passes(hitOf(item)); });
        if (best)
            keepBest(items, size_t(*best));
    };
}

} // namespace

std::vector<ElementType> filterTypes() {
    using Type = Option::Type;
    return {
        {.name = "filter-hits",
         .label = Message("Filter hits"),
         .summary = Message("Keeps the hits that meet all the limits given."),
         .group = ElementType::Group::Search,
         .inputs = {{"in-annotations", {{"annotations", SlotType::Hits}}}},
         .output = Port{"out-annotations", {{"annotations", SlotType::Hits}}},
         .attributes =
             {
                 {{"min-raw-score", Type::Integer, Message("the least score"), "", -1'000'000'000, 1'000'000'000}},
                 {{"min-identity", Type::Decimal, Message("the least percentage of columns that match"), "", 0, 100}},
                 {{"max-mismatches", Type::Integer, Message("the most mismatches")}},
                 {{"max-gaps", Type::Integer, Message("the most residues in gaps")}},
                 {{"max-unaligned", Type::Integer, Message("the most pattern letters outside the alignment")}},
                 choiceAttribute("strand", Message("the strands to keep"), {"both", "plus", "minus"}),
                 {{.name = "patterns", .help = Message("keep only the hits of these patterns, separated by spaces")}},
                 {{"best", Type::Integer, Message("then keep this many of each sequence's hits, by score"), "", 1}},
             },
         .run = [](ElementContext &context) { filterMessages(context, keepHits); },
         .needsOfRecords = [](const Settings &) { return RecordDetail::Name; }},
        {.name = "filter-annotations",
         .label = Message("Filter annotations"),
         .summary = Message("Keeps or drops annotations by their names."),
         .inputs = {{"in-annotations", {{"annotations", SlotType::Annotations, Slot::Need::Required, true}}}},
         .output = Port{"out-annotations", {{"annotations", SlotType::Annotations}}},
         .attributes =
             {
                 {{.name = "annotation-names", .help = Message("names, separated by spaces")}},
                 {{.name = "annotation-names-file", .type = Type::Path, .help = Message("a file of further names")},
                  Attribute::Role::InputFile},
                 switchAttribute("accept-or-filter", Message("keep those names; otherwise they are dropped"), true),
             },
         .run = [](ElementContext &context) { filterMessages(context, keepByName); },
         .check = [](const Settings &settings) { keepByName(settings); },
         .needsOfRecords = [](const Settings &) { return RecordDetail::Name; }},
    };
}

} // namespace seqtrawl::flow
