#include "ui/reads/read_model.h"

#include "core/read_path.h"
#include "ui/text.h"

#include <algorithm>

namespace seqtrawl::ui {
namespace {

/// Absent where the table is blank. Records count in the order of the reference.
std::optional<double> valueOf(const ReadPlace &place, int column) {
    const Mapping *mapping = place.mapping;
    if (column == ReadModel::Length)
        return double(place.placed->read.length);
    switch (mapping ? column : -1) {
    case ReadModel::Target:
        return place.target;
    case ReadModel::Start:
        return double(place.range.begin + 1);
    case ReadModel::End:
        return double(place.range.end);
    case ReadModel::Side:
        return mapping->strand == Strand::Minus;
    case ReadModel::Quality:
        return mapping->quality == Mapping::kUnknownQuality ? std::optional<double>() : mapping->quality;
    case ReadModel::Identity:
        return identityOf(*mapping);
    case ReadModel::Score:
        return mapping->score;
    case ReadModel::Kind:
        return int(mapping->role);
    default:
        return {};
    }
}

ReadModel::Keys keysOfReads(const ReadSet &reads, const QString &filter, int column) {
    const std::vector<ReadPlace> &places = reads.places();
    const auto passes = [&](const std::string &name) { return qstring(name).contains(filter, Qt::CaseInsensitive); };
    std::vector<bool> targetPasses;
    for (const SequencePtr &target : reads.targets)
        targetPasses.push_back(target && passes(target->record->name));
    ReadModel::Keys keys;
    for (const ReadPlace &place : places)
        if (filter.isEmpty() || (place.mapping && targetPasses[place.target]) || passes(place.placed->read.name))
            keys.emplace_back(valueOf(place, column).value_or(-1e18), reads.indexOf(place));
    if (column == ReadModel::Name) {
        std::vector<std::pair<std::string_view, int32_t>> names;
        for (const auto &[key, index] : keys)
            names.emplace_back(places[index].placed->read.name, index);
        std::sort(names.begin(), names.end());
        for (size_t i = 0; i < names.size(); ++i)
            keys[i] = {double(i), names[i].second};
    }
    return keys;
}

} // namespace

void ReadModel::setReads(const ReadSetPtr &reads) {
    restart([&] { shown = reads; });
}

void ReadModel::setFilter(const QString &text) {
    wanted = text;
    refreshSoon();
}

std::function<ReadModel::Keys()> ReadModel::keysBy(int column) const {
    return [reads = shown, filter = wanted, column] { return keysOfReads(*reads, filter, column); };
}

QVariant ReadModel::data(const QModelIndex &index, int role) const {
    const int column = index.column();
    if (role == Qt::TextAlignmentRole) {
        const bool textual = column == Name || column == Target;
        return int(Qt::AlignVCenter | (textual                            ? Qt::AlignLeft
                                       : column == Side || column == Kind ? Qt::AlignHCenter
                                                                          : Qt::AlignRight));
    }
    if (role != Qt::DisplayRole)
        return {};
    const ReadPlace &place = shown->places()[itemAt(index.row())];
    if (column == Name)
        return qstring(place.placed->read.name).left(200);
    if (column == Kind)
        return place.mapping ? ReadSet::nameOf(place.mapping->role) : tr("not placed");
    const std::optional<double> value = valueOf(place, column);
    if (!value)
        return {};
    return column == Target     ? qstring(shown->targets[place.target]->record->name)
           : column == Side     ? Text::strand(place.mapping->strand)
           : column == Identity ? QString::number(*value, 'f', 1) + u'%'
                                : Text::number(int64_t(*value));
}

QVariant ReadModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    static const QStringList titles = {tr("Name"),   tr("Length"),  tr("Record"),   tr("Start"), tr("End"),
                                       tr("Strand"), tr("Quality"), tr("Identity"), tr("Score"), tr("Place")};
    return titles[section];
}

} // namespace seqtrawl::ui
