#include "plugin/consensus_task.h"

#include "host/input.h"
#include "io/paths.h"
#include "io/region_reads.h"
#include "io/sequence_file.h"
#include "io/text.h"
#include "io/write/unique_names.h"
#include "plugin/job_task.h"
#include "plugin/search_options.h"
#include "poa/job.h"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

namespace seqtrawl {
namespace {

constexpr const char *kConsensusExamples = R"(# The consensus of one group of reads
seqtrawl consensus reads.fastq.gz
# Reads of both strands, with their multiple alignment and each letter's coverage
seqtrawl consensus --orient --msa alignment.fa --coverage coverage.tsv reads.fa
# The reads that were mapped over one stretch
seqtrawl consensus --region chr1:10,001-12,000 reads.bam
# A record for each of many groups
seqtrawl consensus -o consensus.fa groups/*.fa
# What a pattern's hits have in common
seqtrawl search --pattern GGGCGGCGACCTCGCGGGTT --min-percent 60 --format fasta genome.fa | seqtrawl consensus -)";

std::vector<Option> consensusOptions(const BackendList &backends) {
    using Type = Option::Type;
    const poa::Settings usual;
    std::vector<Option> options{
        readsOption(Message("A file of reads or hits that belong together, plain or gzip; - is standard input"),
                    "GROUP"),
        {.name = "region",
         .help = Message("Of the reads placed in SAM or BAM, take those that span this stretch, cut to it. With --mode "
                         "local, all that overlap it"),
         .valueName = "NAME:FROM-TO",
         .group = "Input",
         .commandLineOnly = true},
        {.name = "orient",
         .type = Type::Flag,
         .help = Message("Turn reads of the other strand to that of the group's first read"),
         .group = "Input"}};
    const auto add = [&](const std::vector<Option> &more) { options.insert(options.end(), more.begin(), more.end()); };
    add(grouped(
        "Alignment",
        {{.name = "mode",
          .type = Type::Choice,
          .help = Message("Align each read from end to end, or only its best part"),
          .fallback = "global",
          .choices = {"global", "local"}},
         {"match", Type::Integer, Message("Reward for a matching letter"), std::to_string(usual.match), 1,
          poa::kMaxScore},
         {"mismatch", Type::Integer, Message("Penalty for a mismatch, as a positive number"),
          std::to_string(usual.mismatch), 0, poa::kMaxScore},
         {"gap-open", Type::Integer, Message("A gap of k residues costs this + k x --gap-extend"),
          std::to_string(usual.gapOpen), 0, poa::kMaxScore},
         {"gap-extend", Type::Integer, Message("Penalty for each residue of a gap"), std::to_string(usual.gapExtend), 1,
          poa::kMaxScore},
         {.name = "band",
          .type = Type::Choice,
          .help = Message("Score every cell, a band along the diagonal, or a band that follows the best scores"),
          .fallback = "adaptive",
          .choices = {"full", "static", "adaptive"}},
         {"band-width", Type::Integer,
          Message("The band's width, until it loses the path. By default 32 to 256, by the read's length"), "", 1,
          2 * poa::kMaxReadLetters}}));
    add(runOptions(backends));
    options.push_back({.name = "band-storage",
                       .type = Type::Decimal,
                       .help = Message("The memory reserved for an adaptive band, as a multiple of a static band's. A "
                                       "group that outgrows it is given more"),
                       .fallback = "2",
                       .max = 1000,
                       .valueName = "FACTOR",
                       .group = kRunGroup});
    return options;
}

poa::Options toConsensusOptions(const TaskInput &input) {
    const Settings &settings = input.settings;
    const auto number = [&](const char *name) { return int32_t(settings.number(name).value_or(0)); };
    const std::string band = settings.text("band");
    if (band == "full" && settings.has("band-width"))
        throw Error("--band full has no width; leave out --band-width").usage("band-width");
    if (number("band-storage") == 0)
        throw Error("--band-storage cannot be 0; give a factor such as 2").usage("band-storage");
    return {.settings = {.match = number("match"),
                         .mismatch = number("mismatch"),
                         .gapOpen = number("gap-open"),
                         .gapExtend = number("gap-extend"),
                         .local = settings.text("mode") == "local",
                         .band = band == "full"     ? poa::Band::Full
                                 : band == "static" ? poa::Band::Static
                                                    : poa::Band::Adaptive,
                         .bandWidth = number("band-width")},
            .orient = settings.has("orient"),
            .needsAlignment = input.needsAlignments,
            .bandStorage = number("band-storage") / 1e6};
}

bool isStandardInput(std::string_view path) {
    return path == "-" || path == "/dev/stdin";
}

/// "umi/AC GT.fastq.gz" gives "AC_GT".
std::string groupName(const std::string &path) {
    return isStandardInput(path) || path.starts_with("/dev/fd/") ? "consensus" : asWord(nameFromPath(path));
}

std::optional<Region> statedRegion(const Settings &settings) {
    if (!settings.has("region"))
        return {};
    Region region = parseRegion(settings.text("region"));
    if (region.end <= region.begin)
        throw Error("--region cannot cross the origin here; give FROM before TO").usage("region");
    return region;
}

/// A guess from the sizes of a few of the files, since there can be very many.
int64_t lettersPerFile(const std::vector<std::string> &paths) {
    int64_t letters = 0, asked = 0;
    for (size_t i = 0; i < paths.size(); i += paths.size() / 32 + 1, ++asked) {
        requireReadable(paths[i]);
        std::error_code unsized;
        const auto bytes = int64_t(std::filesystem::file_size(paths[i], unsized));
        letters += unsized ? 0 : paths[i].ends_with(".gz") ? 3 * bytes : bytes;
    }
    return letters / std::max<int64_t>(asked, 1);
}

class ConsensusTask final : public JobTask {
public:
    ConsensusTask(TaskInput given, BackendList backends)
        : JobTask(std::move(given)), backends(std::move(backends)), options(toConsensusOptions(input)),
          region(statedRegion(input.settings)) {}

    [[nodiscard]] Message title() const override { return Message("Consensus"); }

private:
    Outline prepare() override {
        const std::vector<std::string> paths = input.settings.values("reads");
        std::vector<poa::GroupInput> groups = input.sequences ? givenGroup() : groupsOf(paths);
        const Message count = Message::verbatim(groups.size());
        const int64_t letters = input.sequences ? input.sequences->sizeHint().value_or(0) : lettersPerFile(paths);
        job = std::make_unique<poa::Job>(options, std::move(groups), letters, backends, runSettings);
        return {job->plan(), {{"groups", count}}};
    }

    [[nodiscard]] std::vector<poa::GroupInput> givenGroup() const {
        return {{"consensus", Message("the group").text(), [this] { return input.sequences; }}};
    }

    [[nodiscard]] std::vector<poa::GroupInput> groupsOf(const std::vector<std::string> &paths) const {
        if (paths.empty())
            throw Error("no file of reads was given; name one, or - for standard input").usage("reads");
        if (std::ranges::count_if(paths, isStandardInput) > 1)
            throw Error("standard input can be read only once; give a file in place of one '-'").usage("reads");
        std::vector<poa::GroupInput> groups;
        groups.reserve(paths.size());
        UniqueNames names;
        for (const std::string &path : paths)
            groups.push_back({names.claim(groupName(path)), displayName(path), [this, path] { return open(path); }});
        return groups;
    }

    [[nodiscard]] std::shared_ptr<SequenceSource> open(const std::string &path) const {
        if (!region)
            return std::make_shared<SequenceFile>(path, warnInTurn);
        return sourceOf(
            readsOver(path, region->name, {region->begin, region->end}, !options.settings.local, warnInTurn));
    }

    void work(TaskContext &context) override {
        const auto onBatch = [&](ConsensusBatch batch, double progress) {
            context.publish(std::move(batch));
            context.setProgress(progress);
        };
        stats = job->run({onBatch, warn, context.stopToken()});
    }

    [[nodiscard]] std::vector<Message> describeStats(double seconds) const override {
        const auto shown = [](double value) { return fmt::format("{:.3f}", value); };
        const int threads = job->plan().threads;
        std::vector<Message> lines{
            Message("groups: %1, with %2 reads and %3 letters", stats.groups, stats.reads, stats.letters),
            Message("time: %1 s, of which %2 s reading", shown(seconds), shown(stats.readingSeconds / threads)),
            Message("bands widened on the CPU: %1", stats.wideningsOnCpu)};
        if (job->plan().onGpu())
            lines.emplace_back(Message("groups aligned on the GPU: %1, with %2 retries in more room; on the CPU: %3",
                                       stats.groupsOnGpu, stats.retriesOnGpu, stats.groups - stats.groupsOnGpu));
        return lines;
    }

    const BackendList backends;
    const poa::Options options;
    const std::optional<Region> region;
    std::mutex warning;
    /// Files are opened on many threads, even while the plan is made.
    const MessageSink warnInTurn = [this](const Message &message) {
        const std::lock_guard lock(warning);
        warn(message);
    };
    std::unique_ptr<poa::Job> job;
    poa::Stats stats;
};

} // namespace

TaskType consensusTaskType(const BackendList &backends) {
    const BackendList usable = backendsNamed(backends, {"reference", "cpu", "cuda"});
    return {.name = "consensus",
            .summary = Message("Align each group of reads or hits, and give its consensus"),
            .examples = kConsensusExamples,
            .options = consensusOptions(usable),
            .resultKind = ResultKind::Consensus,
            .create = [usable](TaskInput input) { return std::make_unique<ConsensusTask>(std::move(input), usable); }};
}

} // namespace seqtrawl
