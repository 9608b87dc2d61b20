#include "ui/panels/report_view.h"

#include "core/products.h"
#include "core/summary.h"
#include "ui/forms/file_dialogs.h"
#include "ui/model/locus.h"
#include "ui/tasks/exports.h"
#include "ui/text.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QSpinBox>

namespace seqtrawl::ui {

ReportView::ReportView(Workspace &workspace, Kind kind)
    : workspace(workspace), kind(kind), largest(new QSpinBox), exporter(new QPushButton(tr("Export…"))) {
    const QString name = kind == Kind::Summary ? "summary" : "products";
    table->setObjectName(name);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    largest->setRange(1, 100'000'000);
    largest->setValue(kDefaultMaxProduct);
    largest->setPrefix(tr("Size ≤") + u' ');
    largest->setKeyboardTracking(false);
    remark->setAlignment(Qt::AlignTop);
    remark->setFixedWidth(fontMetrics().averageCharWidth() * 34);
    auto *side = new QVBoxLayout;
    side->setContentsMargins(0, 4, 4, 4);
    side->addWidget(remark, 1);
    side->addWidget(largest);
    side->addWidget(exporter);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(table, 1);
    layout->addLayout(side);
    largest->setVisible(kind == Kind::Products);
    connect(largest, &QSpinBox::valueChanged, this, &ReportView::rebuild);
    connect(table->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this](const QItemSelection &now) {
        if (!now.empty())
            reveal(places[table->rowAt(now.front().topLeft())]);
    });
    connect(exporter, &QPushButton::clicked, this, [this, name] {
        if (const auto choice = askToSave(this, tr("Export Table"), name, saveFormats(ResultKind::Table)))
            Exports::table(this->workspace.tasks, table->table(), choice->path, choice->format);
    });
}

void ReportView::setSearch(const SearchPtr &search) {
    const bool succeeded = search && search->state() == Search::State::Succeeded;
    if (search == shown && succeeded == complete)
        return;
    shown = search;
    complete = succeeded;
    rebuild();
}

ReportView::Report ReportView::summaryOf(const Search &search) {
    Summary summary(search.info());
    std::vector<Place> best(search.info()->patterns.size());
    RecordHits one{.hits = {Hit()}};
    for (const HitRef &ref : search.hits()) {
        one.recordIndex = ref.target;
        one.hits.front() = *ref.hit;
        summary.add(one);
        if (int &index = best[ref.hit->pattern].hit; index < 0 || ref.hit->score > search.hits()[index].hit->score)
            index = search.indexOf(ref);
    }
    const Settings &settings = search.request.settings;
    return {summary.table(settings.number("max-mismatches").value_or(settings.number("max-edits").value_or(0))), best};
}

ReportView::Report ReportView::productsOf(const Search &search, int64_t maxSize) {
    const SearchRequest &request = search.request;
    Report report{emptyProductTable()};
    for (const SequencePtr &target : request.targets) {
        const std::span<const HitRef> refs = search.hitsOn(*target);
        const Record &record = *target->record;
        const Record named{.name = record.name, .circular = request.treatsAsCircular(record), .length = record.length};
        RecordHits found{std::make_shared<const Record>(named)};
        for (const HitRef &ref : refs)
            found.hits.push_back(*ref.hit);
        QString unused;
        std::optional<Region> region;
        if (const auto range =
                Locus::parseRange(qstring(request.settings.text("region")).section(u':', -1), record, unused))
            region = {record.name, range->begin, (range->end - 1) % record.length + 1};
        const std::vector<Product> products = findProducts(found, maxSize, region);
        addProducts(report.table, products, record, *search.info());
        for (const Product &product : products)
            report.places.push_back({search.indexOf(refs[product.forward - found.hits.data()]), product.range});
    }
    return report;
}

void ReportView::rebuild() {
    // The products of n hits can number n squared.
    constexpr size_t kMostPrimerHits = 5000;
    building.drop();
    present({});
    if (!complete)
        return remark->say(tr("This needs a search that has run to its end."));
    const SearchInfo &info = *shown->info();
    if (kind == Kind::Products && (info.patterns.size() % 2 != 0 || info.patternAlphabet != Alphabet::Dna))
        return remark->say(tr("Search for DNA primers in pairs, one after the other, to see what they amplify."));
    if (kind == Kind::Products && shown->hits().size() > kMostPrimerHits)
        return remark->say(
            tr("There are too many hits to pair here. Raise the threshold, or use seqtrawl search --pairs."));
    remark->say(kind == Kind::Summary
                    ? tr("Sites by their number of differences: mismatches, gaps and unaligned letters.")
                    : tr("The patterns are taken two by two, as primer pairs."));
    building.run(
        [search = shown, wanted = kind, size = largest->value()] {
            return wanted == Kind::Summary ? summaryOf(*search) : productsOf(*search, size);
        },
        [this](Report report) {
            if (report.places.empty())
                remark->say(tr("No pair gives a product of this size or less."));
            present(std::move(report));
        });
}

void ReportView::present(Report report) {
    std::map<std::string, QString> titles = {{"pattern", tr("Pattern")},
                                             {"length", tr("Length")},
                                             {"best_score", tr("Best score")},
                                             {"sites", tr("Sites")},
                                             {"forward", tr("Forward")},
                                             {"reverse", tr("Reverse")},
                                             {"target", tr("Record")},
                                             {"start", tr("Start")},
                                             {"end", tr("End")},
                                             {"size", tr("Size")},
                                             {"forward_differences", tr("Forward diff.")},
                                             {"reverse_differences", tr("Reverse diff.")}};
    for (const std::string &column : report.table.columns)
        if (column.starts_with("differences_"))
            titles[column] = tr("%1 diff.").arg(qstring(column).section(u'_', 1));
    places = std::move(report.places);
    exporter->setEnabled(!places.empty());
    table->setTable(std::move(report.table), titles);
}

void ReportView::reveal(const Place &place) {
    if (place.hit < 0)
        return;
    if (kind == Kind::Summary)
        return workspace.navigator.reveal(Selection::of(shown, place.hit));
    workspace.navigator.showAround(shown->request.targets[shown->hits()[place.hit].target], place.product);
    workspace.navigator.select({place.product});
}

} // namespace seqtrawl::ui
