#include "plugin/map_task.h"

#include "chain/dp/gpu/gpu_chainer.h"
#include "chain/map_job.h"
#include "chain/plain_chainer.h"
#include "host/input.h"
#include "host/shard.h"
#include "plugin/chain_report.h"
#include "plugin/gpu_config.h"
#include "plugin/job_task.h"

#include <fmt/core.h>

namespace seqtrawl {
namespace {

constexpr const char *kMapExamples = R"(# Nanopore reads, as PAF
seqtrawl map genome.fa reads.fq.gz > reads.paf
# PacBio HiFi reads, aligned base by base, as BAM
seqtrawl map -x map-hifi -o reads.bam genome.fa reads.fq.gz
# Contigs against a close relative, with CIGARs
seqtrawl map -x asm5 -c genome.fa contigs.fa)";

std::vector<Option> mapOptions(const BackendList &backends) {
    std::vector<std::string> names;
    for (const Preset &preset : presets())
        names.emplace_back(preset.name);
    std::vector<Option> options{
        {.name = "reference",
         .type = Option::Type::Path,
         .help = Message("The genome or contigs to map to, plain or gzip"),
         .valueName = "REFERENCE",
         .group = "Input",
         .positional = true},
        readsOption(Message("A file of long reads or contigs, plain or gzip; - is standard input")),
        shardOption(Message("Take only the Kth of N shares of the reads")),
        {.name = "preset",
         .type = Option::Type::Choice,
         .help = Message("What the reads are: Nanopore, PacBio CLR, PacBio HiFi, or contigs of a close relative"),
         .fallback = names.front(),
         .choices = names,
         .group = "Mapping",
         .letter = 'x'},
        {.name = "cigar",
         .type = Option::Type::Flag,
         .help = Message("Align base by base, which gives a CIGAR and exact ends. SAM and BAM always have it"),
         .group = "Mapping",
         .letter = 'c'},
    };
    for (Option &option : runOptions(backends))
        options.push_back(std::move(option));
    options.push_back({.name = "gpu-config",
                       .type = Option::Type::Path,
                       .help = Message("A JSON file that sets the sizes of the GPU's batches"),
                       .group = kRunGroup});
    return options;
}

class MapTask final : public JobTask {
public:
    MapTask(TaskInput given, BackendList backends) : JobTask(std::move(given)), backends(std::move(backends)) {}

    [[nodiscard]] Message title() const override { return Message("Map reads"); }

private:
    Outline prepare() override {
        const Preset &preset = presetNamed(input.settings.text("preset"));
        const MappingDetail detail{input.needsAlignments || input.settings.has("cigar"), input.needsSeeds};
        if (input.settings.has("gpu-config"))
            gpuConfig = readGpuConfig(input.settings.text("gpu-config"));
        // The GPU starts while the index is built, unless the plan has sizes to show or to refuse.
        const bool checksSizes = input.settings.has("dry-run") || input.settings.has("gpu-config");
        job = std::make_unique<MapJob>(
            MapJob::Request{.preset = preset,
                            .detail = detail,
                            .references = openReferences(input, "reference", warn),
                            .reads = openReads(input, warn),
                            .makeChainer = [this](const JobPlan &plan) { return makeChainer(plan); },
                            .gpuStart = checksSizes ? GpuStart::Now : GpuStart::Later},
            backends, runSettings);
        const SketchShape sketch = preset.sketch;
        return {job->plan(),
                {{"preset", Message::verbatim(preset.name)},
                 {"seeds", sketch.compressed
                               ? Message("minimizers of %1 homopolymers, in windows of %2", sketch.k, sketch.window)
                               : Message("minimizers of %1 bases, in windows of %2", sketch.k, sketch.window)},
                 {"alignment", detail.alignments ? Message("base by base") : Message("none")}}};
    }

    [[nodiscard]] std::unique_ptr<Chainer> makeChainer(const JobPlan &plan) const {
        if (plan.placement.backend->name() == "reference")
            return std::make_unique<PlainChainer>();
        if (!plan.onGpu())
            return makeCpuChainer(input.settings.has("stats"));
        const auto sizesFor = [this, plan](int64_t gpuBytes) {
            const auto devices = int(plan.placement.devices.size());
            // Most of the RAM is for the index and the reads.
            return chooseSizes(gpuConfig, (plan.threads - 1) / devices + 1,
                               {plan.budget.ramBytes / 8 / devices, gpuBytes});
        };
        return makeGpuChainer(
            openCudaChainStream, plan.placement.devices, sizesFor(plan.budget.gpuBytes), input.settings.has("stats"),
            [this, sizesFor, placement = plan.placement] { return sizesFor(gpuBudgetBytes(placement, runSettings)); });
    }

    void work(TaskContext &context) override {
        report = job->run({[&](MappingBatch batch) { context.publish(std::move(batch)); },
                           [&](double fraction) { context.setProgress(fraction); }, warn, context.stopToken()});
        const MapStats &stats = report.stats;
        if (stats.empty + stats.onlyN > 0)
            context.warn(describeReads());
        else if (stats.reads > 0 && stats.mapped() == 0)
            context.warn(Message("none of the %1 reads maps; check the reference and --preset", stats.reads));
        else if (!input.settings.has("stats"))
            context.note(describeReads());
    }

    [[nodiscard]] Message describeReads() const {
        const MapStats &stats = report.stats;
        return Message("reads: %1; mapped: %2; mapped nowhere: %3; empty: %4; only N: %5", stats.reads, stats.mapped(),
                       stats.placeless, stats.empty, stats.onlyN);
    }

    [[nodiscard]] std::vector<Message> describeStats(double seconds) const override {
        const auto decimal = [](double value) { return fmt::format("{:.3f}", value); };
        const MapStats &stats = report.stats;
        const ChainStatistics chaining = job->chainer().statistics();
        std::vector<Message> lines{
            Message("index: %1 bases, %2 minimizers, up to %3 places a seed, %4 s", report.referenceBases,
                    report.minimizers, report.seedCap, decimal(report.indexSeconds)),
            describeReads(),
            Message("seconds over all threads: seeding %1, chaining %2, backtracking %3, placing and aligning %4",
                    decimal(stats.seedingSeconds), decimal(stats.chainingSeconds - chaining.describingSeconds),
                    decimal(stats.tracingSeconds), decimal(stats.placingSeconds)),
            Message("%1 bases and %2 anchors in %3 s", stats.bases, stats.anchors, decimal(seconds))};
        std::ranges::move(describeChaining(chaining), std::back_inserter(lines));
        return lines;
    }

    const BackendList backends;
    GpuChainConfig gpuConfig;
    std::unique_ptr<MapJob> job;
    MapJob::Report report;
};

} // namespace

TaskType mapTaskType(const BackendList &backends) {
    const BackendList usable = backendsNamed(backends, {"reference", "cpu", "cuda"});
    return {.name = "map",
            .summary = Message("Place long reads or contigs on a reference"),
            .examples = kMapExamples,
            .options = mapOptions(usable),
            .resultKind = ResultKind::Mappings,
            .create = [usable](TaskInput input) { return std::make_unique<MapTask>(std::move(input), usable); }};
}

} // namespace seqtrawl
