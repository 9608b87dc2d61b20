#include "ui/panels/hit_model.h"

#include "core/summary.h"
#include "ui/text.h"

#include <numeric>

namespace seqtrawl::ui {
namespace {

int64_t unalignedOf(const Hit &hit, const SearchInfo &info) {
    return std::ssize(info.patterns[hit.pattern].residues) - hit.patternRange.length();
}

std::string featuresAt(const FeatureSet &features, Interval range) {
    std::string text;
    if (!features.entries().empty())
        for (const std::string &name : features.namesAt(range))
            (text += text.empty() ? "" : ", ") += name;
    return text;
}

double numberOf(const Hit &hit, const SearchInfo &info, int column) {
    switch (column) {
    case HitModel::Start:
        return double(hit.range.begin + 1);
    case HitModel::End:
        return double(hit.range.end);
    case HitModel::Side:
        return hit.strand == Strand::Minus;
    case HitModel::Score:
        return hit.score;
    case HitModel::Identity:
        return hit.alignment.identity();
    case HitModel::Mismatches:
        return double(hit.alignment.count('X'));
    case HitModel::Gaps:
        return double(hit.alignment.count('I') + hit.alignment.count('D'));
    case HitModel::Unaligned:
        return double(unalignedOf(hit, info));
    default:
        return 0;
    }
}

/// Gives each distinct text a number, so that a million rows are matched and sorted without touching their text.
class TextPool {
public:
    explicit TextPool(QString wanted) : wanted(std::move(wanted)) {}

    int add(const std::string &text) {
        const auto [place, isNew] = numbers.try_emplace(text, int(texts.size()));
        if (isNew)
            matching.push_back(texts.emplace_back(qstring(text)).contains(wanted, Qt::CaseInsensitive));
        return place->second;
    }
    [[nodiscard]] bool matches(int number) const { return matching[number]; }
    /// The place of each text in alphabetical order.
    [[nodiscard]] std::vector<int> ranks() const {
        std::vector<int> sorted(texts.size()), rank(texts.size());
        std::iota(sorted.begin(), sorted.end(), 0);
        std::sort(sorted.begin(), sorted.end(),
                  [&](int a, int b) { return texts[a].compare(texts[b], Qt::CaseInsensitive) < 0; });
        for (int i = 0; i < std::ssize(sorted); ++i)
            rank[sorted[i]] = i;
        return rank;
    }

private:
    QString wanted;
    std::unordered_map<std::string, int> numbers;
    std::vector<QString> texts;
    std::vector<bool> matching;
};

HitModel::Keys keysOfHits(const std::vector<Search::Piece> &pieces, const SearchInfo &info,
                          const std::vector<Snapshot> &targets, const HitModel::Filter &filter, int column) {
    TextPool pool(filter.text);
    std::vector<int> patternText, targetText;
    patternText.reserve(info.patterns.size());
    targetText.reserve(targets.size());
    for (const Pattern &pattern : info.patterns)
        patternText.push_back(pool.add(pattern.name));
    const bool needsTargets = column == HitModel::Target || !filter.text.isEmpty();
    for (const Snapshot &target : targets)
        targetText.push_back(needsTargets ? pool.add(target.record->name) : 0);
    const bool needsFeatures = column == HitModel::Features || !filter.text.isEmpty();
    HitModel::Keys keys;
    // Neighbouring hits mostly lie in the same features, which are then looked up once.
    Interval steady;
    int32_t steadyTarget = -1;
    int features = 0;
    int32_t next = 0;
    for (const Search::Piece &piece : pieces) {
        for (const Hit &hit : piece.hits) {
            const int32_t i = next++;
            if (filter.mostDifferences && differencesOf(hit, info) > *filter.mostDifferences)
                continue;
            const int name = patternText[hit.pattern], target = targetText[piece.target];
            if (needsFeatures && (piece.target != steadyTarget || !steady.contains(hit.range))) {
                const FeatureSet &annotations = *targets[piece.target].annotations;
                features = pool.add(featuresAt(annotations, hit.range));
                steady = annotations.steadyAround(hit.range.begin);
                steadyTarget = steady.contains(hit.range) ? piece.target : -1;
            }
            if (filter.text.isEmpty() || pool.matches(name) || pool.matches(target) || pool.matches(features))
                keys.emplace_back(column == HitModel::Name       ? name
                                  : column == HitModel::Target   ? target
                                  : column == HitModel::Features ? features
                                                                 : numberOf(hit, info, column),
                                  i);
        }
    }
    if (column == HitModel::Name || column == HitModel::Target || column == HitModel::Features) {
        const std::vector<int> ranks = pool.ranks();
        for (auto &[key, index] : keys)
            key = ranks[size_t(key)];
    }
    return keys;
}

} // namespace

HitModel::HitModel(Project &project) {

    connect(&project, &Project::annotationsChanged, this, [this] {
        if (rowCount() > 0)
            emit dataChanged(index(0, Features), index(rowCount() - 1, Features));
        refreshSoon();
    });
}

void HitModel::setSearch(const SearchPtr &search) {
    if (shown)
        shown->disconnect(this);
    restart([&] { shown = search; });
    if (shown) {
        connect(shown.get(), &Search::grew, this, &HitModel::refreshSoon);
        connect(shown.get(), &Search::finished, this, &HitModel::refresh);
    }
}

void HitModel::setFilter(const Filter &filter) {
    wanted = filter;
    refreshSoon();
}

std::function<HitModel::Keys()> HitModel::keysBy(int column) const {
    std::vector<Snapshot> targets;
    for (const SequencePtr &target : shown->request.targets)
        targets.emplace_back(*target);
    // Pieces rather than hits(), which may be growing, and whose copy would stall the window.
    return [search = shown, pieces = shown->pieces(), targets = std::move(targets), filter = wanted, column] {
        return keysOfHits(pieces, *search->info(), targets, filter, column);
    };
}

QVariant HitModel::data(const QModelIndex &index, int role) const {
    const int column = index.column();
    if (role == Qt::TextAlignmentRole) {
        const bool textual = column == Name || column == Target || column == Features;
        return int(Qt::AlignVCenter | (textual ? Qt::AlignLeft : column == Side ? Qt::AlignHCenter : Qt::AlignRight));
    }
    if (role != Qt::DisplayRole)
        return {};
    const HitRef &ref = shown->hits()[itemAt(index.row())];
    const Sequence &target = *shown->request.targets[ref.target];
    switch (column) {
    case Name:
        return qstring(shown->patternOf(*ref.hit).name).left(200);
    case Target:
        return qstring(target.record->name);
    case Side:
        return Text::strand(ref.hit->strand);
    case Identity:
        return QString::number(ref.hit->alignment.identity(), 'f', 1) + u'%';
    case Features:
        return qstring(featuresAt(*target.annotations, ref.hit->range));
    default:
        return Text::number(int64_t(numberOf(*ref.hit, *shown->info(), column)));
    }
}

QVariant HitModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    static const QStringList titles = {tr("Pattern"), tr("Record"),    tr("Start"),    tr("End"),
                                       tr("Strand"),  tr("Score"),     tr("Identity"), tr("Mismatches"),
                                       tr("Gaps"),    tr("Unaligned"), tr("Features")};
    return titles[section];
}

} // namespace seqtrawl::ui
