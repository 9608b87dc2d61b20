// A plugin with one task, `gc`. It gets its flags, help, input formats and output formats from seqtrawl.
#include <host/input.h>
#include <host/plugin.h>

#include <QObject>

#include <algorithm>

using namespace seqtrawl;

namespace {

class GcTask final : public Task {
public:
    explicit GcTask(TaskInput input) : input(std::move(input)) {}

    [[nodiscard]] Message title() const override { return Message("Count G and C"); }

    void run(TaskContext &context) override {
        const auto targets = openTargets(input, [&context](const Message &warning) { context.warn(warning); });
        if (targets->alphabet() != Alphabet::Dna)
            throw Error("these are proteins, which have no GC content; give nucleotides");
        while (const std::optional<Record> record = targets->nextWholeRecord()) {
            throwIfCancelled(context.stopToken());
            const auto gc = std::ranges::count_if(record->residues, [](char letter) {
                return std::string_view("GCSgcs").find(letter) != std::string::npos;
            });
            context.publish(
                Table{{"name", "length", "gc"}, {{record->name, std::to_string(record->length), std::to_string(gc)}}});
            context.setProgress(targets->progress());
        }
    }

private:
    TaskInput input;
};

} // namespace

class GcPlugin final : public QObject, public Plugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID SEQTRAWL_PLUGIN_IID)
    Q_INTERFACES(seqtrawl::Plugin)

public:
    void initialize(Registry &registry) override {
        registry.add({.name = "gc",
                      .summary = Message("Count each record's G and C"),
                      .examples = "seqtrawl gc genome.fa.gz",
                      .options = targetOptions(),
                      .resultKind = ResultKind::Table,
                      .create = [](TaskInput input) { return std::make_unique<GcTask>(std::move(input)); }});
    }
};

#include "gc_plugin.moc"
