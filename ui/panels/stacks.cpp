#include "ui/panels/stacks.h"

#include "ui/text.h"

namespace seqtrawl::ui {
namespace {

size_t mostRowsOf(size_t columns) {
    constexpr size_t kMostRows = 10'000, kMostLetters = 50'000'000;
    return std::min(kMostRows, kMostLetters / columns);
}

QString captionOf(size_t stacked, size_t all, const QString &ifAll) {
    return stacked < all ? Stacks::tr("First %1 of %2").arg(Text::number(int64_t(stacked)), Text::number(int64_t(all)))
                         : ifAll;
}

} // namespace

std::function<Stack()> Stacks::ofHits(const HitModel &model, const Selection &selection) {
    if (model.rowCount() == 0)
        return {};
    const SearchPtr &search = model.search();
    const Hit &lead = *search->hits()[selection.search == search ? selection.hit : model.itemAt(0)].hit;
    const size_t most = mostRowsOf(search->patternOf(lead).residues.size());
    const bool one = search->request.patterns.size() == 1;
    Stack stack;
    std::vector<HitRef> refs;
    size_t all = 0;
    for (int row = 0; row < model.rowCount(); ++row) {
        const int hit = model.itemAt(row);
        if ((one || search->hits()[hit].hit->pattern == lead.pattern) && ++all <= most) {
            stack.items.push_back(Selection::of(search, hit));
            refs.push_back(search->hits()[hit]);
        }
    }
    stack.caption = captionOf(refs.size(), all, tr("%Ln hit(s)", nullptr, int(all)));
    return [search, stack, refs, pattern = lead.pattern] {
        std::vector<RecordHits> found;
        found.reserve(refs.size());
        for (const HitRef &ref : refs)
            found.push_back({search->request.targets[ref.target]->record, ref.target, {*ref.hit}});
        Stack built = stack;
        built.alignment = stackHits(*search->info(), pattern, found);
        return built;
    };
}

} // namespace seqtrawl::ui
