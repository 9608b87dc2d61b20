#include "plugin/record_tasks.h"

#include "host/input.h"
#include "io/annotations.h"
#include "io/duplicate_names.h"
#include "io/paths.h"
#include "io/sequence_file.h"

#include <fmt/format.h>

#include <array>
#include <utility>

namespace seqtrawl {
namespace {

using namespace std::string_view_literals;

/// Goes through every record of its files. Unlike a search, it takes mixed alphabets, and annotations alone.
class RecordTask : public Task {
public:
    explicit RecordTask(TaskInput input) : input(std::move(input)), paths(this->input.settings.values("target")) {}

    TaskPlan plan() final {
        checkTargets(input);
        return {};
    }

    void run(TaskContext &context) final {
        warn = [&context](const Message &message) { context.warn(message); };
        Annotations annotations;
        for (const std::string &path : input.settings.values("annotations"))
            annotations.load(path, warn);
        stop = context.stopToken();
        if (input.sequences) {
            readSource(context, ".", *input.sequences, annotations, 0);
        } else {
            for (size_t i = 0; i < paths.size(); ++i) {
                SequenceFile file(paths[i], warn, /*secondThread=*/true);
                annotationsOnly = !file.hasResidues() && file.annotated();
                readSource(context, paths[i], file, annotations, i);
            }
        }
        context.publish(takeBatch());
        for (const Message &mismatch : annotations.mismatches())
            warn(mismatch);
    }

protected:
    /// Reads the record's letters, and returns whether the batch is full.
    virtual bool add(const std::string &path, Record &record, SequenceSource &source) = 0;
    virtual Result takeBatch() = 0;

    std::stop_token stop;
    bool annotationsOnly = false;

private:
    void readSource(TaskContext &context, const std::string &path, SequenceSource &source, Annotations &annotations,
                    size_t filesDone) {
        const std::optional<Alphabet> alphabet = statedAlphabet(input.settings);
        const std::string name = displayName(path);
        DuplicateNames duplicates(warn);
        bool any = false;
        while (std::optional<Record> record = source.nextRecord()) {
            any = true;
            duplicates.add(record->name, name);
            annotations.attachTo(*record, warn);
            record->alphabet = alphabet.value_or(record->alphabet);
            if (add(path, *record, source)) {
                context.publish(takeBatch());
                context.setProgress((double(filesDone) + source.progress()) /
                                    double(std::max<size_t>(paths.size(), 1)));
            }
        }
        duplicates.finish();
        if (!any && !input.sequences)
            throw Error("%1 holds no records; check that it was saved or downloaded whole", name);
    }

    TaskInput input;
    std::vector<std::string> paths;
    MessageSink warn;
};

class InfoTask final : public RecordTask {
public:
    using RecordTask::RecordTask;
    [[nodiscard]] Message title() const override { return Message("List records"); }

private:
    bool add(const std::string &path, Record &record, SequenceSource &source) override {
        for (size_t count = block.size(); count == block.size(); throwIfCancelled(stop)) {
            count = source.read(block);
            record.length += int64_t(count);
        }
        letters += record.length;
        const fmt::format_int length(record.length), features(record.features.size());
        const std::string_view alphabet = record.alphabet == Alphabet::Dna ? "dna"sv : "protein"sv;
        rows.add(std::array<std::string_view, 6>{
            path, record.name, annotationsOnly ? "."sv : std::string_view(length.data(), length.size()),
            annotationsOnly ? "."sv : alphabet, record.circular ? "circular"sv : "linear"sv,
            std::string_view(features.data(), features.size())});
        return rows.size() == 1024 || letters > 64 * kMiB;
    }

    Result takeBatch() override {
        letters = 0;
        return Table{{"file", "name", "length", "alphabet", "topology", "features"}, std::exchange(rows, {})};
    }

    std::vector<char> block = std::vector<char>(64 << 10);
    TableRows rows;
    int64_t letters = 0;
};

class ConvertTask final : public RecordTask {
public:
    using RecordTask::RecordTask;
    [[nodiscard]] Message title() const override { return Message("Convert records"); }

private:
    bool add(const std::string & /*path*/, Record &record, SequenceSource &source) override {
        source.complete(record, stop);
        letters += record.length;
        batch.records.push_back(std::make_shared<Record>(std::move(record)));
        return batch.records.size() == 1024 || letters > kMiB;
    }

    Result takeBatch() override {
        letters = 0;
        return std::exchange(batch, {});
    }

    RecordBatch batch;
    int64_t letters = 0;
};

std::vector<Option> fileOptions() {
    std::vector<Option> options = targetOptions();
    for (Option &option : options) {
        if (option.positional) {
            option.valueName = "FILE";
            option.help = Message("A file of sequences or annotations, plain or gzip; - is standard input");
        }
    }
    return options;
}

} // namespace

TaskType infoTaskType() {
    return {.name = "info",
            .summary = Message("List each record's name, length, alphabet, topology and number of features"),
            .examples = "seqtrawl info plasmid.dna reads.fastq.gz genes.gtf\n"
                        "seqtrawl info genome.fa --annotations genes.gff3 -o records.csv",
            .options = fileOptions(),
            .resultKind = ResultKind::Table,
            .create = [](TaskInput input) { return std::make_unique<InfoTask>(std::move(input)); }};
}

TaskType convertTaskType() {
    return {.name = "convert",
            .summary = Message("Write sequences and their features as FASTA, GenBank, GFF3 or BED"),
            .examples = "seqtrawl convert plasmid.dna -o plasmid.gb\n"
                        "seqtrawl convert plasmid.gb --format bed\n"
                        "seqtrawl convert genome.fa --annotations genes.gff3 --format genbank",
            .options = fileOptions(),
            .resultKind = ResultKind::Records,
            .create = [](TaskInput input) { return std::make_unique<ConvertTask>(std::move(input)); }};
}

} // namespace seqtrawl
