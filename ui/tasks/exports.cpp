#include "ui/tasks/exports.h"

#include "ui/text.h"

#include <QDateTime>
#include <QDir>
#include <QRegularExpression>

namespace seqtrawl::ui {
namespace {

JobPtr startWriting(TaskList &tasks, const QString &path, TaskList::Work work, const TaskList::Ending &onOver = {}) {
    JobPtr job = tasks.start(Exports::tr("Write %1").arg(QFileInfo(path).fileName()), std::move(work), onOver);
    job->writes = true;
    return job;
}

/// Fills in UGENE's name templates.
class NameTemplates {
public:
    [[nodiscard]] QString fill(const QString &form, const QString &target, const QString &pattern,
                               std::optional<Interval> row = {}) {
        static const QRegularExpression tags(R"(\[(SN|PN|S|E|L|C|MDY|hms)\])");
        std::map<QString, QString> values = {{"SN", shortened(target)},
                                             {"PN", shortened(pattern)},
                                             {"MDY", started.toString("yyyy-MM-dd")},
                                             {"hms", started.toString("hh.mm.ss")}};
        if (row)
            values.insert({{"S", QString::number(row->begin + 1)},
                           {"E", QString::number(row->end)},
                           {"L", QString::number(row->length())}});
        QString name;
        qsizetype done = 0;
        for (const QRegularExpressionMatch &tag : tags.globalMatch(form)) {
            name += form.mid(done, tag.capturedStart() - done);
            name += tag.captured(1) == "C" ? QString::number(++counter) : values[tag.captured(1)];
            done = tag.capturedEnd();
        }
        return name + form.mid(done);
    }

private:
    static QString shortened(const QString &name) {
        const QString head = name.left(10);
        const qsizetype cut = std::max(head.lastIndexOf(u' '), head.lastIndexOf(u'_'));
        return name.left(cut > 0 ? cut : 9);
    }

    QDateTime started = QDateTime::currentDateTime();
    int64_t counter = 0;
};

} // namespace

JobPtr Exports::hits(TaskList &tasks, const SearchPtr &search, std::vector<HitRef> hits, const QString &path,
                     const std::string &format) {
    std::vector<Snapshot> targets;
    auto info = std::make_shared<SearchInfo>(*search->info());
    for (const SequencePtr &target : search->request.targets)
        info->annotated = !targets.emplace_back(*target).annotations->features().empty() || info->annotated;
    const auto write = [=, hits = std::move(hits)](TaskContext &context) {
        constexpr size_t kHitsInBatch = 10'000;

        ResultFile file(ResultKind::Hits, format, nativePath(path), warningsTo(context));
        const bool inPieces = file.detail() == RecordDetail::Name;
        file.write(HitBatch{info});
        auto next = hits.begin();
        for (int32_t target = 0; target < std::ssize(targets); ++target) {
            const auto more = [&] { return next != hits.end() && next->target == target; };
            if (inPieces && !more())
                continue;
            const auto record =
                std::make_shared<Record>(targets[target].whole(file.detail() == RecordDetail::Residues));
            record->circular = search->request.treatsAsCircular(*record);
            do {
                throwIfCancelled(context.stopToken());
                Result batch = HitBatch{info, {{record, target}}};
                std::vector<Hit> &found = std::get<HitBatch>(batch).records.front().hits;
                while (more() && (!inPieces || found.size() < kHitsInBatch))
                    found.push_back(*(next++)->hit);
                file.write(batch);
                context.setProgress(double(next - hits.begin()) / double(hits.size() + 1));
            } while (more());
        }
        throwIfCancelled(context.stopToken());
        file.finish();
    };
    return startWriting(tasks, path, write);
}

JobPtr Exports::alignmentFiles(TaskList &tasks, const SearchPtr &search, std::vector<HitRef> hits,
                               const AlignmentFileStyle &style) {
    const int count = int(hits.size());
    const auto write = [search, style, hits = std::move(hits)](TaskContext &context) {
        static const QRegularExpression unfit(R"([/\\:*?"<>|\x00-\x1f])");
        NameTemplates names;
        std::map<QString, int> lastCopy;
        for (const HitRef &ref : hits) {
            throwIfCancelled(context.stopToken());
            const Hit &hit = *ref.hit;
            const QString target = qstring(search->request.targets[ref.target]->record->name);
            const QString pattern = qstring(search->patternOf(hit).name);
            const QString stem =
                QDir(style.folder).filePath(names.fill(style.fileName, target, pattern).replace(unfit, "_"));
            QString path = stem + ".aln";
            while (QFileInfo::exists(path))
                path = stem + u'_' + QString::number(++lastCopy[stem] + 1) + ".aln";
            const AlignedPair pair = alignedPair(*search->info(), hit);
            const std::string targetRow = names.fill(style.targetRow, target, pattern, hit.range).toStdString();
            const std::string patternRow =
                names.fill(style.patternRow, target, pattern, hit.patternRange).toStdString();
            writeClustal({search->info()->patternAlphabet, {{targetRow, pair.target}, {patternRow, pair.pattern}}},
                         nativePath(path));
            context.setProgress(double(&ref - hits.data() + 1) / double(hits.size()));
        }
    };
    return startWriting(tasks, style.folder, write, [count](Job &job) {
        if (job.succeeded())
            job.outcome = tr("%Ln file(s)", nullptr, count);
    });
}

JobPtr Exports::annotations(TaskList &tasks, const SearchPtr &search, const QString &path) {
    return startWriting(tasks, path, [search, path](TaskContext &context) {
        std::vector<RecordPtr> records;
        for (const SequencePtr &target : search->request.targets) {
            if (search->hitsOn(*target).empty())
                continue;
            const auto record = std::make_shared<Record>(*target->record);
            for (const HitRef &ref : search->hitsOn(*target))
                record->features.push_back(search->annotationOf(ref));
            records.push_back(record);
        }
        throwIfCancelled(context.stopToken());
        writeRecords(records, formatOfPath(nativePath(path)).value_or("genbank"), nativePath(path),
                     warningsTo(context));
    });
}

JobPtr Exports::genBank(TaskList &tasks, Project &project, const DocumentPtr &document, const QString &path,
                        const std::vector<SearchPtr> &searches) {
    std::vector<Snapshot> snapshots;
    for (const SequencePtr &sequence : document->sequences)
        snapshots.emplace_back(*sequence);
    const auto write = [=](TaskContext &context) {
        ResultFile file(ResultKind::Records, "genbank", nativePath(path), warningsTo(context));
        for (size_t i = 0; i < snapshots.size(); ++i) {
            const auto record = std::make_shared<Record>(snapshots[i].whole(true));
            for (const SearchPtr &search : searches)
                for (const HitRef &ref : search->hitsOn(*document->sequences[i]))
                    record->features.push_back(search->annotationOf(ref));
            file.write(RecordBatch{{record}});
            throwIfCancelled(context.stopToken());
            context.setProgress(double(i + 1) / double(snapshots.size()));
        }
        file.finish();
    };
    return startWriting(tasks, path, write, [=, &project](Job &job) {
        if (job.succeeded())
            project.markSaved(document, path, snapshots);
    });
}

JobPtr Exports::reads(TaskList &tasks, const ReadSetPtr &reads, const QString &path, const std::string &format) {
    return startWriting(tasks, path, [=](TaskContext &context) {
        ResultFile file(reads->source.kind.value_or(ResultKind::Mappings), format, nativePath(path),
                        warningsTo(context));
        const std::vector<Result> &batches = reads->batches();
        for (size_t i = 0; i < batches.size(); ++i) {
            file.write(batches[i]);
            throwIfCancelled(context.stopToken());
            context.setProgress(double(i + 1) / double(batches.size()));
        }
        file.finish();
    });
}

JobPtr Exports::consensus(TaskList &tasks, const ConsensusPtr &consensus, const QString &path,
                          std::optional<SideFile> side) {
    return startWriting(tasks, path, [=](TaskContext &context) {
        ResultFile file = side ? ResultFile(*side, nativePath(path), warningsTo(context))
                               : ResultFile(ResultKind::Consensus, "fasta", nativePath(path), warningsTo(context));
        file.write(ConsensusBatch{{*consensus}});
        file.finish();
    });
}

JobPtr Exports::table(TaskList &tasks, Table table, const QString &path, const std::string &format) {
    return startWriting(tasks, path, [=, table = std::move(table)](TaskContext &context) {
        ResultFile file(ResultKind::Table, format, nativePath(path), warningsTo(context));
        file.write(table);
        file.finish();
    });
}

} // namespace seqtrawl::ui
