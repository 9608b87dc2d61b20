#include "core/machine.h"
#include "core/search/search.h"
#include "tests/search/support/qt.h"

#include <QRegularExpression>

using namespace seqtrawl;
using namespace seqtrawl::test;

namespace {

/// Claims to be a fast GPU, computes on the CPU, and fails when it is told to.
class FakeGpu final : public Backend {
public:
    struct Script {
        bool isGpu = true;
        double startupSeconds = 0;
        int opensAllowed = 100;
        int scansAllowed = 1 << 30;
        int64_t contextBytes = 0; ///< Of RAM, taken when its free memory is asked for.
    };
    explicit FakeGpu(Script script) : script(script) {}

    [[nodiscard]] std::string name() const override { return "fake"; }
    [[nodiscard]] BackendTraits traits() const override {
        return {.usesGpu = true,
                .cellsPerSecond = 1e13,
                .startupSeconds = script.startupSeconds,
                .startupRamBytes = 200 * kMiB};
    }
    [[nodiscard]] std::vector<Device> devices() const override {
        ++probes;
        return {{"first", {}, script.isGpu}, {"second", {}, script.isGpu}};
    }
    [[nodiscard]] int64_t freeBytes(int /*device*/) const override {
        context.resize(script.contextBytes, 1);
        return INT64_MAX;
    }
    [[nodiscard]] int64_t preferredResidues(const ScanShape & /*shape*/) const override { return 20'000; }
    [[nodiscard]] MemoryEstimate estimate(const ScanShape &shape) const override {
        return {0, 100 * shape.textResidues};
    }
    [[nodiscard]] std::unique_ptr<Engine> open(int device, const ScanShape &shape) const override {
        if (opens++ >= script.opensAllowed)
            throw Error("out of memory");
        devicesOpened |= 1 << device;
        return std::make_unique<Faulty>(*this, backendNamed("cpu")->open(0, shape));
    }

    mutable std::atomic<int> probes = 0, opens = 0, scans = 0, devicesOpened = 0;

private:
    struct Faulty final : Engine {
        Faulty(const FakeGpu &owner, std::unique_ptr<Engine> inner) : owner(owner), inner(std::move(inner)) {}
        void load(const ScanText &text) override { inner->load(text); }
        std::vector<Stretch> scan(std::span<const Query> queries, const std::stop_token &stop) override {
            QTest::qSleep(2); // So that workers overlap, and want an engine each.
            if (owner.scans++ >= owner.script.scansAllowed)
                throw Error("it fell off the bus");
            return inner->scan(queries, stop);
        }
        const FakeGpu &owner;
        std::unique_ptr<Engine> inner;
    };
    Script script;
    mutable std::vector<char> context;
};

Case denseCase() {
    Dice dice(1);
    Case job;
    job.settings.minPercentMillionths = 60'000'000;
    job.addPattern(dice.letters(100));
    std::string text;
    while (text.size() < 300'000)
        text += dice.mutated(job.patterns[0].residues, 8) + dice.letters(dice.between(0, 30));
    job.addRecord(text);
    return job;
}

} // namespace

class PlanTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        expected = search(job, cpu);
        QVERIFY(expected.size() > 2000);
    }

    void takesAGpuOnlyWhenTheJobRepaysIt() {
        const auto gpu = std::make_shared<FakeGpu>(FakeGpu::Script{.startupSeconds = 0.25});
        QCOMPARE(planFor(gpu, 100'000, {}).placement.backend, cpu);
        QCOMPARE(gpu->probes.load(), 0);
        QCOMPARE(planFor(gpu, 30'000'000'000, {.memoryBytes = residentBytes() + 100 * kMiB}).placement.backend, cpu);
        QCOMPARE(gpu->probes.load(), 0);
        QVERIFY(planFor(gpu, 30'000'000'000, {}).placement.backend == gpu);
        QCOMPARE(
            planFor(std::make_shared<FakeGpu>(FakeGpu::Script{.isGpu = false}), 30'000'000'000, {}).placement.backend,
            cpu);
    }

    void survivesAFailingDevice_data() {
        QTest::addColumn<int>("opens");
        QTest::addColumn<int>("scans");
        QTest::addColumn<QString>("warning");
        QTest::newRow("no memory at all") << 0 << 1000 << "finishes on the CPU";
        QTest::newRow("memory for one engine") << 1 << 1000 << "done again";
        QTest::newRow("fails midway") << 100 << 6 << "finishes on the CPU";
    }
    void survivesAFailingDevice() {
        QFETCH(int, opens);
        QFETCH(int, scans);
        QFETCH(QString, warning);
        const FakeGpu::Script script{.opensAllowed = opens, .scansAllowed = scans};
        std::vector<std::string> warnings;
        COMPARE_HITS(search(job, {cpu, std::make_shared<FakeGpu>(script)}, {.threads = 3, .prune = false}, &warnings),
                     expected, "auto");
        QVERIFY(!warnings.empty() && QString::fromStdString(warnings.back()).contains(warning));
        QVERIFY_THROWS_EXCEPTION(Error, search(job, std::make_shared<FakeGpu>(script), {.threads = 3, .prune = false}));
    }

    void sharesBatchesAmongDevices() {
        const auto gpu = std::make_shared<FakeGpu>(FakeGpu::Script());
        COMPARE_HITS(search(job, gpu, {.allDevices = true, .threads = 4, .prune = false}), expected, "all");
        QCOMPARE(gpu->devicesOpened.load(), 3);
    }

    void runsTwoWorkersOnOneDeviceAndTracesThere_data() { addBackendRows(); }
    void runsTwoWorkersOnOneDeviceAndTracesThere() {
        FETCH_BACKEND();
        COMPARE_HITS(search(job, backend, {.devices = {0, 0}, .threads = 2, .prune = false}), expected, "two workers");
        Search run(job.settings, job.patterns, sourceOf(job.records), {backend},
                   {.backend = backend->name(), .prune = false}, {});
        run.run({[](const HitBatch &, double) {}});
        QCOMPARE(run.stats().tracedOnDevice > 0, backend->traits().traces);
        QVERIFY(run.stats().gpuBytes <= run.plan().memory.gpuBytes);
    }

    void countsTheRamThatStartingADeviceTakes() {
        const auto fresh = [] { return std::make_shared<FakeGpu>(FakeGpu::Script{.contextBytes = 96 * kMiB}); };
        const RunSettings run{.backend = "fake", .prune = false};
        const int64_t least = residentBytes() + 64 * kMiB;
        QVERIFY(planFor(fresh(), 300'000, run).ramBytesBefore > least);
        QVERIFY(planJob({fresh()}, run, 0).ramBytesBefore > least);
    }

    void leavesShortPiecesToPlansWithoutAGpu() {
        Dice dice(1);
        std::vector<Pattern> guides(200);
        for (Pattern &guide : guides)
            guide = {"g", dice.letters(20)};
        const Panel panel({.maxMismatches = 3}, guides, Alphabet::Dna, [](const Message &) {});
        for (const bool onGpu : {false, true}) {
            const Strategy strategy(panel, panel.probes(), {1 / 25e9, 1 / 25e9, true, onGpu}, true);
            QCOMPARE(strategy.choices[0].method, onGpu ? Method::Count : Method::Pieces);
        }
    }

    void leavesRoomForADeviceThatStartsLater() {
        const auto gpu = std::make_shared<FakeGpu>(FakeGpu::Script{.contextBytes = 96 * kMiB});
        const int64_t before = residentBytes();
        const JobPlan plan = planJob({gpu}, {.backend = "fake", .gpuMemoryBytes = kMiB}, 0, GpuStart::Later);
        QVERIFY(residentBytes() < before + 64 * kMiB);
        QVERIFY(plan.ramBytesBefore > before + 96 * kMiB);
        QCOMPARE(plan.budget.gpuBytes, kMiB);
    }

    void shrinksToFitAndRefusesWhatCannot() {
        const auto gpu = std::make_shared<FakeGpu>(FakeGpu::Script());
        const RunSettings tight{.backend = "fake", .threads = 3, .prune = false, .gpuMemoryBytes = kMiB};
        QVERIFY(planFor(gpu, 300'000, {.backend = "fake", .prune = false}).memory.gpuBytes > kMiB);
        QVERIFY(planFor(gpu, 300'000, tight).memory.gpuBytes <= kMiB);
        COMPARE_HITS(search(job, gpu, tight), expected, "1 MiB");

        const SearchPlan roomy = planFor(gpu, 1e9, {.backend = "cpu", .threads = 64});
        const int64_t limit = residentBytes() + roomy.memory.ramBytes / 3;
        const SearchPlan cramped = planFor(gpu, 1e9, {.backend = "cpu", .threads = 64, .memoryBytes = limit});
        QVERIFY(cramped.ramBytesBefore + cramped.memory.ramBytes <= limit);
        try {
            planFor(gpu, 1e9, {.backend = "cpu", .memoryBytes = 2 * kMiB});
            QFAIL("2 MiB was accepted");
        } catch (const Error &error) {
            QVERIFY(QString(error.what())
                        .contains(QRegularExpression("needs at least \\d+ MiB of RAM, but the limit is 2 MiB")));
        }
    }

private:
    SearchPlan planFor(const std::shared_ptr<FakeGpu> &gpu, int64_t bases, const RunSettings &run) {
        return planSearch(Panel(job.settings, job.patterns, Alphabet::Dna, {}), bases, {cpu, gpu}, run);
    }

    const std::shared_ptr<const Backend> cpu = backendNamed("cpu");
    const Case job = denseCase();
    std::vector<std::string> expected;
};

QTEST_APPLESS_MAIN(PlanTest)
#include "plan_test.moc"
