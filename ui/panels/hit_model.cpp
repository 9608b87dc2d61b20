#include "ui/panels/hit_model.h"

#include "core/summary.h"
#include "ui/tasks/background.h"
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

double numberOf(const HitRef &ref, const SearchInfo &info, int column) {
    const Hit &hit = *ref.hit;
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

/// Ties keep the order of the output.
std::vector<int32_t> arranged(const std::vector<HitRef> &hits, const SearchInfo &info,
                              const std::vector<Snapshot> &targets, const HitModel::Filter &filter, int column,
                              bool descending) {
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
    std::vector<std::pair<double, int32_t>> keys;
    keys.reserve(hits.size());
    // Neighbouring hits mostly lie in the same features, which are then looked up once.
    Interval steady;
    int32_t steadyTarget = -1;
    int features = 0;
    for (int32_t i = 0; i < std::ssize(hits); ++i) {
        const Hit &hit = *hits[i].hit;
        if (filter.mostDifferences && differencesOf(hit, info) > *filter.mostDifferences)
            continue;
        const int name = patternText[hit.pattern], target = targetText[hits[i].target];
        if (needsFeatures && (hits[i].target != steadyTarget || !steady.contains(hit.range))) {
            const FeatureSet &annotations = *targets[hits[i].target].annotations;
            features = pool.add(featuresAt(annotations, hit.range));
            steady = annotations.steadyAround(hit.range.begin);
            steadyTarget = steady.contains(hit.range) ? hits[i].target : -1;
        }
        if (filter.text.isEmpty() || pool.matches(name) || pool.matches(target) || pool.matches(features))
            keys.emplace_back(column == HitModel::Name       ? name
                              : column == HitModel::Target   ? target
                              : column == HitModel::Features ? features
                                                             : numberOf(hits[i], info, column),
                              i);
    }
    const bool textual = column == HitModel::Name || column == HitModel::Target || column == HitModel::Features;
    const std::vector<int> ranks = textual ? pool.ranks() : std::vector<int>();
    for (auto &[key, index] : keys)
        key = (textual ? ranks[size_t(key)] : key) * (descending ? -1 : 1);
    std::stable_sort(keys.begin(), keys.end(), [](const auto &a, const auto &b) { return a.first < b.first; });
    std::vector<int32_t> order(keys.size());
    std::transform(keys.begin(), keys.end(), order.begin(), [](const auto &key) { return key.second; });
    return order;
}

} // namespace

HitModel::HitModel(Project &project) {
    pause.setSingleShot(true);
    connect(&pause, &QTimer::timeout, this, &HitModel::refresh);
    connect(&project, &Project::annotationsChanged, this, [this] {
        if (rows > 0)
            emit dataChanged(index(0, Features), index(rows - 1, Features));
        refreshSoon();
    });
}

void HitModel::setSearch(const SearchPtr &search) {
    if (shown)
        shown->disconnect(this);
    beginResetModel();
    shown = search;
    rows = 0;
    plain = true;
    endResetModel();
    if (shown) {
        connect(shown.get(), &Search::grew, this, &HitModel::refreshSoon);
        connect(shown.get(), &Search::finished, this, &HitModel::refresh);
    }
    refresh();
}

void HitModel::setFilter(const Filter &filter) {
    wanted = filter;
    refreshSoon();
}

void HitModel::sort(int column, Qt::SortOrder direction) {
    if (column == sortColumn && descending == (direction == Qt::DescendingOrder))
        return; // A table view asks twice.
    sortColumn = column;
    descending = direction == Qt::DescendingOrder;
    refresh();
}

void HitModel::refreshSoon() {
    constexpr int kPauseMs = 150;
    stale = true;
    if (!pause.isActive())
        pause.start(kPauseMs);
}

void HitModel::refresh() {
    pause.stop();
    stale = working;
    if (working || !shown || !shown->info())
        return;
    const int count = int(shown->hits().size());
    if (sortColumn < 0 && wanted == Filter()) {
        if (!plain) {
            beginResetModel();
            plain = true;
            rows = count;
            endResetModel();
        } else if (count > rows) {
            beginInsertRows({}, rows, count - 1);
            rows = count;
            endInsertRows();
        }
        return;
    }
    std::vector<Snapshot> targets;
    for (const SequencePtr &target : shown->request.targets)
        targets.emplace_back(*target);
    working = true;
    inBackground(
        this,
        [search = shown, hits = shown->hits(), targets, filter = wanted, column = sortColumn, down = descending] {
            return arranged(hits, *search->info(), targets, filter, column, down);
        },
        [this, search = shown](std::vector<int32_t> result) {
            working = false;
            if (search == shown && (plain || result != order)) {
                beginResetModel();
                order = std::move(result);
                rows = int(order.size());
                plain = false;
                endResetModel();
            }
            if (stale)
                refreshSoon();
        });
}

int HitModel::rowOf(int hit) const {
    const int row = plain ? hit : int(std::find(order.begin(), order.end(), hit) - order.begin());
    return row < rows ? row : -1;
}

QVariant HitModel::data(const QModelIndex &index, int role) const {
    const int column = index.column();
    if (role == Qt::TextAlignmentRole) {
        const bool textual = column == Name || column == Target || column == Features;
        return int(Qt::AlignVCenter | (textual ? Qt::AlignLeft : column == Side ? Qt::AlignHCenter : Qt::AlignRight));
    }
    if (role != Qt::DisplayRole)
        return {};
    const HitRef &ref = shown->hits()[hitAt(index.row())];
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
        return Text::number(int64_t(numberOf(ref, *shown->info(), column)));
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
