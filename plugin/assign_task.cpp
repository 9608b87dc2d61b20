#include "plugin/assign_task.h"

#include "core/assign/assignment.h"
#include "host/input.h"
#include "host/shard.h"
#include "plugin/job_task.h"

#include <fmt/core.h>

namespace seqtrawl {
namespace {

constexpr const char *kAssignExamples = R"(# Each read's best tRNA genes, and the reads of each gene
seqtrawl assign --references trnas.fa --counts counts.tsv -o reads.bam reads.fastq.gz
# Reads of either strand, aligned out to their ends, as a table
seqtrawl assign --references trnas.fa --mode semiglobal --strand both --format tsv reads.fastq.gz
# One place for each read that scores 40 or more
seqtrawl assign --references trnas.fa --min-score 40 --max-results 1 reads.fastq.gz)";

std::vector<Option> assignOptions(const BackendList &backends) {
    using Type = Option::Type;
    const AssignSettings usual;
    std::vector<Option> options{
        readsOption(Message("Files of reads, or - for standard input")),
        {.name = "references",
         .type = Type::Path,
         .help = Message("The short sequences that reads are assigned to, such as tRNA genes"),
         .valueName = "FILE",
         .group = "Input",
         .repeats = true},
        shardOption(Message("Take only the Kth of N shares of the reads, and add to --counts what a merge needs")),
    };
    const std::vector<Option> scoring{
        {.name = "mode",
         .type = Type::Choice,
         .help = Message("Align the best parts of a read and a reference, or all of their overlap"),
         .fallback = "local",
         .choices = {"local", "semiglobal"}},
        {"match", Type::Integer, Message("Reward for a matching base"), std::to_string(usual.match), 1, kMaxScoreStep},
        {"mismatch", Type::Integer, Message("Penalty for a mismatch, as a positive number"),
         std::to_string(usual.mismatch), 0, kMaxScoreStep},
        {"gap-open", Type::Integer, Message("A gap of k residues costs this + k x --gap-extend"),
         std::to_string(usual.gapOpen), 0, kMaxScoreStep},
        {"gap-extend", Type::Integer, Message("Penalty for each residue of a gap"), std::to_string(usual.gapExtend), 1,
         kMaxScoreStep},
    };
    const std::vector<Option> kept{
        {.name = "strand",
         .type = Type::Choice,
         .help = Message("The strands of the references that reads may come from"),
         .fallback = "plus",
         .choices = {"plus", "minus", "both"}},
        {"min-score", Type::Integer, Message("Leave reads with a lower best score unassigned, like those with 0"), "",
         0},
        {"max-results", Type::Integer, Message("List only the first N ties of each read. All are still counted"), "",
         1},
    };
    for (const auto &group : {grouped("Scoring", scoring), grouped("What to keep", kept), runOptions(backends)})
        options.insert(options.end(), group.begin(), group.end());
    return options;
}

AssignSettings toAssignSettings(const TaskInput &input) {
    const auto numberOf = [&](const char *name, int64_t unset = 0) {
        return int32_t(input.settings.number(name).value_or(unset));
    };
    const std::string strand = input.settings.text("strand");
    return {.mode = input.settings.text("mode") == "local" ? Mode::Local : Mode::Semiglobal,
            .match = numberOf("match"),
            .mismatch = numberOf("mismatch"),
            .gapOpen = numberOf("gap-open"),
            .gapExtend = numberOf("gap-extend"),
            .strands = strand == "both" ? std::vector{Strand::Plus, Strand::Minus}
                                        : std::vector{strand == "plus" ? Strand::Plus : Strand::Minus},
            .minScore = std::max(numberOf("min-score"), 1),
            .maxResults = numberOf("max-results", INT32_MAX),
            .alignments = input.needsAlignments,
            .countsTies = input.settings.has("shard")};
}

class AssignTask final : public JobTask {
public:
    AssignTask(TaskInput given, BackendList backends) : JobTask(std::move(given)), backends(std::move(backends)) {}

    [[nodiscard]] Message title() const override { return Message("Assign reads"); }

private:
    Outline prepare() override {
        const auto references = openReferences(input, "references", warn);
        job = std::make_unique<Assignment>(toAssignSettings(input), *references, openReads(input, warn), backends,
                                           runSettings);
        return {job->plan,
                {{"references", Message("%1, with %2 distinct sequences", job->references.info->targets.size(),
                                        job->references.sequences.size())},
                 {"batch", Message("up to %1 reads", job->plan.batchReads)}}};
    }

    void work(TaskContext &context) override {
        const auto onBatch = [&](MappingBatch batch, double progress) {
            context.publish(std::move(batch));
            context.setProgress(progress);
        };
        job->run({onBatch, warn, context.stopToken()});
        const ReadCounts &counts = job->counts;
        context.note(Message("Reads: %1. Below half their best possible score: %2. Unassigned: %3.", counts.reads,
                             counts.belowHalf, counts.unassigned));
        if (2 * (counts.belowHalf + counts.unassigned) > counts.reads && job->settings.strands.size() == 1)
            context.note(Message("Most reads fit poorly. Trim their adapters, or try --strand both."));
    }

    [[nodiscard]] std::vector<Message> describeStats(double seconds) const override {
        const AssignStats &stats = job->stats;
        const auto spelled = [](double time) { return fmt::format("{:.3f}", time); };
        const auto timeOf = [&](Stage stage) { return spelled(stats.seconds[size_t(stage)]); };
        const auto gcups = [&](double time) {
            return fmt::format("{:.1f}", time > 0 ? double(stats.cells) / time / 1e9 : 0);
        };
        return {
            Message("reads: %1 in %2 batches, in %3 s; aligned, as the others were identical: %4", job->counts.reads,
                    stats.batches.load(), spelled(seconds), stats.alignedReads.load()),
            Message("seconds, summed over threads: start %1, read %2, look up %3, score %4, find ends %5, trace %6, "
                    "write %7",
                    timeOf(Stage::Start), timeOf(Stage::Read), timeOf(Stage::Encode), timeOf(Stage::Scan),
                    timeOf(Stage::Resolve), timeOf(Stage::Trace), timeOf(Stage::Publish)),
            Message("GCUPS: %1 while scoring, and %2 over the whole run; cells computed: %3",
                    gcups(stats.scoring.seconds), gcups(seconds), stats.cells.load()),
            Message("alignments: %1; the device found the ends of %2, and traced the gaps of %3", stats.winners.load(),
                    stats.locatedOnDevice.load(), stats.tracedOnDevice.load()),
            Message("GPU memory: %1 estimated, %2 used", mebibytes(job->plan.memory.gpuBytes),
                    mebibytes(stats.gpuBytes)),
        };
    }

    const BackendList backends;
    std::unique_ptr<Assignment> job;
};

} // namespace

TaskType assignTaskType(const BackendList &backends) {
    const BackendList able = backendsNamed(backends, {"reference", "cpu", "cuda", "opencl"});
    return {.name = "assign",
            .summary = Message("Align every read to every short reference, and list all that tie for the best"),
            .examples = kAssignExamples,
            .options = assignOptions(able),
            .resultKind = ResultKind::Assignments,
            .create = [able](TaskInput input) { return std::make_unique<AssignTask>(std::move(input), able); }};
}

} // namespace seqtrawl
