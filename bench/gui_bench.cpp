// Measures the browser in a real window, on a desktop or under xvfb-run:
//   cmake --build build --target gui_bench && build/bin/gui_bench GENOME [ANNOTATIONS] [MAPPED_READS]
#include "ui/main_window.h"
#include "ui/panels/hit_model.h"
#include "ui/startup.h"
#include "ui/tasks/background.h"
#include "ui/view/browser.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QTableView>
#include <QTemporaryDir>

#include <fmt/format.h>

#include <sys/resource.h>

using namespace seqtrawl;
using namespace seqtrawl::ui;

namespace {

double millisecondsOf(const QElapsedTimer &timer) {
    return double(timer.nsecsElapsed()) / 1e6;
}

/// The CPU time of this thread, which tells a stall of our own from a wait for a core.
double threadMilliseconds() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return double(time.tv_sec) * 1e3 + double(time.tv_nsec) / 1e6;
}

/// Starts some work and runs the event loop until it is done. Prints the time, and the longest that a timer was kept
/// waiting.
void watch(const std::string &what, const std::function<void()> &start, const std::function<bool()> &done) {
    QElapsedTimer total, sinceTick;
    total.start();
    sinceTick.start();
    double stallMs = 0, busyMs = 0, busyBeforeMs = threadMilliseconds();
    QEventLoop loop;
    QTimer ticks;
    ticks.setTimerType(Qt::PreciseTimer);
    int ticksAfter = 0; // A few more, in which the window paints what came last.
    QObject::connect(&ticks, &QTimer::timeout, [&] {
        stallMs = std::max(stallMs, millisecondsOf(sinceTick));
        sinceTick.start();
        const double nowMs = threadMilliseconds();
        busyMs = std::max(busyMs, nowMs - std::exchange(busyBeforeMs, nowMs));
        if (done() && ++ticksAfter == 3)
            loop.quit();
    });
    ticks.start(2);
    start();
    loop.exec();
    fmt::print("{:<44}{:8.0f} ms, longest stall {:4.0f} ms ({:3.0f} ms of own work)\n", what, millisecondsOf(total),
               stallMs, busyMs);
}

void measureRepaints(MainWindow &window) {
    constexpr int kFrames = 21;
    Navigator &navigator = window.workspace.navigator;
    const SequencePtr sequence = navigator.sequence();
    const int64_t length = sequence->record->length;
    for (int64_t span = length; span >= 20; span /= 3) {
        navigator.show(sequence, {(length - span) / 2, (length + span) / 2});
        std::vector<double> times;
        for (int frame = 0; frame < kFrames; ++frame) {
            navigator.pan(double(span) / 50);
            QElapsedTimer timer;
            timer.start();
            window.browser().repaint();
            times.push_back(millisecondsOf(timer));
        }
        std::sort(times.begin(), times.end());
        fmt::print("repaint of {:>9} bases: median {:5.1f} ms, worst {:5.1f} ms\n", span, times[kFrames / 2],
                   times.back());
    }
}

void measureTable(QTableView &table, const std::function<bool()> &settled) {
    for (int column = 0; column < table.model()->columnCount(); ++column)
        watch(
            "sort by " + table.model()->headerData(column, Qt::Horizontal).toString().toStdString(),
            [&] { table.sortByColumn(column, Qt::DescendingOrder); }, settled);
    watch(
        "select all rows", [&] { table.selectAll(); }, settled);
}

void measureReads(MainWindow &window) {
    Project &project = window.workspace.project;
    fmt::print("{}\n", project.readSets().back()->tally().toStdString());
    measureRepaints(window);
    auto &table = *window.findChild<QTableView *>("read-table");
    const auto settled = [&] { return static_cast<ArrangedModel *>(table.model())->settled(); };
    measureTable(table, settled);
    watch(
        "remove the reads", [&] { project.remove(ReadSetPtr(project.readSets().back())); }, settled);
}

} // namespace

int main(int argc, char **argv) {
    QElapsedTimer sinceStart;
    sinceStart.start();
    if (argc < 2) {
        fmt::print(stderr, "usage: gui_bench GENOME [ANNOTATIONS] [MAPPED_READS]\n");
        return 2;
    }
    const QTemporaryDir settings;
    qputenv("XDG_CONFIG_HOME", settings.path().toUtf8());
    const QApplication application(argc, argv);
    setUpApplication("en");
    Registry registry;
    registry.loadPlugins([](const Message &warning) { fmt::print(stderr, "{}\n", warning.text()); });
    MainWindow window(registry);
    Workspace &workspace = window.workspace;
    window.show();
    QCoreApplication::processEvents();

    const auto idle = [&] { return workspace.tasks.running().empty(); };
    watch(
        "open", [&] { workspace.open(QCoreApplication::arguments().mid(1)); }, idle);
    if (!workspace.navigator.sequence()) {
        fmt::print(stderr, "cannot open {}\n", argv[1]);
        return 1;
    }
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    fmt::print("on screen {:.0f} ms after the start, peak RSS {} MiB, window {}x{}\n", millisecondsOf(sinceStart),
               usage.ru_maxrss / 1024, window.width(), window.height());

    if (!workspace.project.readSets().empty())
        measureReads(window);

    // On 70 Mb of chrX, these give over a million hits.
    SearchRequest request{Settings(registry.taskType("search").options),
                          {{"a", "TTTTCA"}, {"b", "GAATC"}, {"c", "ACTG"}, {"d", "CATT"}},
                          workspace.project.sequences()};
    SearchPtr search;
    auto &table = *window.findChild<QTableView *>("hits");
    const auto &model = *static_cast<HitModel *>(table.model());
    const auto settled = [&] { return idle() && model.settled(); };
    watch(
        "search", [&] { search = workspace.search(request); }, settled);
    fmt::print("{} hits\n", search->hits().size());
    measureRepaints(window);
    measureTable(table, settled);
    table.sortByColumn(HitModel::Start, Qt::DescendingOrder);
    watch(
        "search again, into a sorted table", [&] { workspace.search(request); }, settled);
    finishBackgroundWork();
}
