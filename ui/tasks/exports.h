#pragma once
#include "io/result_file.h"
#include "ui/model/project.h"
#include "ui/tasks/task_list.h"

#include <QCoreApplication>

namespace seqtrawl::ui {

/// The tasks that write files. Each file appears whole, or the old one stays.
class Exports {
    Q_DECLARE_TR_FUNCTIONS(seqtrawl::ui::Exports)
public:
    /// The same bytes as `seqtrawl search --format`.
    static JobPtr hits(TaskList &tasks, const SearchPtr &search, std::vector<HitRef> hits, const QString &path,
                       const std::string &format);
    /// One Clustal file a hit. No file is replaced: a name that is taken gets a number.
    static JobPtr alignmentFiles(TaskList &tasks, const SearchPtr &search, std::vector<HitRef> hits,
                                 const AlignmentFileStyle &style);
    /// The hits alone, as annotations of their records, in the format of the extension or else GenBank.
    static JobPtr annotations(TaskList &tasks, const SearchPtr &search, const QString &path);
    /// The records with their annotations, and with the hits of `searches` as further ones.
    static JobPtr genBank(TaskList &tasks, Project &project, const DocumentPtr &document, const QString &path,
                          const std::vector<SearchPtr> &searches);
    /// The same bytes as the command that is their task.
    static JobPtr reads(TaskList &tasks, const ReadSetPtr &reads, const QString &path, const std::string &format);
    /// As FASTA, or else as the `side` file.
    static JobPtr consensus(TaskList &tasks, const ConsensusPtr &consensus, const QString &path,
                            std::optional<SideFile> side);
    static JobPtr table(TaskList &tasks, Table table, const QString &path, const std::string &format);
};

} // namespace seqtrawl::ui
