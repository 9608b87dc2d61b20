#include "ui/main_window.h"
#include "ui/startup.h"
#include "ui/tasks/background.h"
#include "ui/text.h"
#include "ui/view/browser.h"

#include <QApplication>
#include <QCommandLineParser>

#include <iostream>

using namespace seqtrawl;
using namespace seqtrawl::ui;

namespace {

class Program {
    Q_DECLARE_TR_FUNCTIONS(Program)
public:
    static constexpr int kFailure = 1, kUsage = 2;

    static int fail(const QString &problem, int status = kFailure) {
        std::cerr << "seqtrawl-gui: " << problem.toStdString() << '\n';
        return status;
    }

    /// It is read twice: for what decides how the application starts, and again in the user's language.
    static void declare(QCommandLineParser &parser) {
        parser.setApplicationDescription(tr("Exact Smith-Waterman search in a genome browser."));
        parser.addOptions({{"locus", tr("Go to NAME:FROM-TO, a record or a gene."), "LOCUS"},
                           {"pattern", tr("Open the search dialog with this pattern."), "SEQUENCE"},
                           {"export-image", tr("Write the view as PNG or SVG and exit. It needs no display."), "FILE"},
                           {"language", tr("Use en, ru or tr, whatever the settings say."), "CODE"},
                           {{"h", "help"}, tr("Print this help.")},
                           {"version", tr("Print the version.")}});
        parser.addPositionalArgument("FILE", tr("Sequences, annotations and mapped reads."), "[FILE...]");
    }

    static int run(const QCommandLineParser &parser) {
        const bool exporting = parser.isSet("export-image");
        if (parser.positionalArguments().empty() && (exporting || parser.isSet("locus") || parser.isSet("pattern")))
            return fail(tr("Name a file to open."), kUsage);
        Registry registry;
        registry.loadPlugins([](const Message &warning) { fail(Text::of(warning)); });
        MainWindow window(registry);
        bool failed = false, loading = true;
        QObject::connect(&window.workspace.tasks, &TaskList::finished, &window, [&](const JobPtr &job) {
            failed = failed || !job->succeeded();
            for (const QString &words : job->warnings + QStringList(job->succeeded() ? 0 : 1, job->outcome))
                if (exporting)
                    fail(words);
            if (!window.workspace.tasks.running().empty() || !std::exchange(loading, false))
                return;
            if (exporting)
                return QCoreApplication::exit(
                    failed || !window.workspace.navigator.sequence() ? kFailure : exportImage(window, parser));
            window.goTo(parser.value("locus"));
            if (parser.isSet("pattern") && window.workspace.navigator.sequence())
                window.findPattern(parser.values("pattern").join(u'\n'));
        });
        window.workspace.open(parser.positionalArguments());
        loading = !parser.positionalArguments().empty();
        if (!exporting)
            window.show();
        const int status = QApplication::exec();
        finishBackgroundWork();
        return status;
    }

private:
    static int exportImage(MainWindow &window, const QCommandLineParser &parser) {
        constexpr int kImageWidth = 1200;
        QString problem = window.goTo(parser.value("locus"));
        if (problem.isEmpty())
            problem = window.browser().saveImage(parser.value("export-image"), kImageWidth);
        return problem.isEmpty() ? 0 : fail(problem);
    }
};

} // namespace

int main(int argc, char **argv) {
    QStringList arguments;
    for (int i = 0; i < argc; ++i)
        arguments << QString::fromLocal8Bit(argv[i]);
    QCommandLineParser early;
    Program::declare(early);
    const bool windowless =
        !early.parse(arguments) || early.isSet("export-image") || early.isSet("help") || early.isSet("version");
    const bool hasDisplay = !(qgetenv("DISPLAY") + qgetenv("WAYLAND_DISPLAY") + qgetenv("QT_QPA_PLATFORM")).isEmpty();
    if (windowless || !hasDisplay)
        qputenv("QT_QPA_PLATFORM", "offscreen");

    const QApplication application(argc, argv);
    QCoreApplication::setApplicationVersion(SEQTRAWL_VERSION);
    setUpApplication(early.value("language"));
    QCommandLineParser parser;
    Program::declare(parser);
    if (!parser.parse(arguments))
        return Program::fail(parser.errorText(), Program::kUsage);
    if (parser.isSet("help"))
        parser.showHelp();
    if (parser.isSet("version"))
        parser.showVersion();
    if (!windowless && !hasDisplay)
        return Program::fail(Program::tr("There is no display. Without one, use --export-image or seqtrawl search."));
    return Program::run(parser);
}
