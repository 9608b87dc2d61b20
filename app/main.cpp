#include "app/command_line.h"
#include "app/terminal.h"
#include "core/machine.h"
#include "host/inner_task.h"
#include "host/output.h"
#include "host/registry.h"
#include "host/task_manager.h"

#include <atomic>
#include <csignal>
#include <cstdio>
#include <cstdlib>

namespace seqtrawl {
namespace {

enum ExitStatus { Success = 0, Failure = 1, WrongUsage = 2, SignalBase = 128 };

constexpr int kTickMs = 100;
/// How long an interrupted task may take to clean up. One that waits for input never does.
constexpr int kGraceMs = 500;

std::atomic<int> caughtSignal = 0;

void catchSignals() {
    for (const int number : {SIGINT, SIGTERM})
        std::signal(number, [](int caught) { caughtSignal = caught; });
    std::signal(SIGXFSZ, SIG_IGN); // The write then fails, with a message.
}

void printLine(const Result &result) {
    if (std::printf("%s\n", lineOf(result).c_str()) < 0 || std::fflush(stdout) != 0)
        throw Error("cannot write to standard output; check the free space");
}

int runCommand(const Command &command, Terminal &terminal) {
    const MessageSink warn = [&terminal](const Message &message) { terminal.warning(message); };
    const auto output =
        command.type->tool ? nullptr : std::make_unique<Output>(command.type->resultKind, command.settings, warn);
    std::unique_ptr<Task> task = command.type->create({.settings = command.settings,
                                                       .detail = output ? output->detail() : RecordDetail::Name,
                                                       .needsAlignments = output && output->needsAlignments()});
    const auto write = [&output](const Result &result) { output ? output->write(result) : printLine(result); };

    catchSignals();
    TaskManager manager;
    const auto handle = manager.start(
        std::move(task), {.onResult = [&](const Result &result) { terminal.aroundOutput([&] { write(result); }); },
                          .onWarning = warn,
                          .onNote = [&terminal](const Message &message) { terminal.note(message); },
                          .onReport = [&terminal](const Message &message) { terminal.report(message); }});
    for (int ticks = 0; !handle->wait(kTickMs) && !caughtSignal; ++ticks) {
        if (ticks >= 2)
            terminal.showProgress(handle->progress(), handle->secondsLeft());
    }
    terminal.clearProgress();
    if (caughtSignal) {
        handle->cancel();
        if (!handle->wait(kGraceMs))
            std::_Exit(SignalBase + caughtSignal);
        return SignalBase + caughtSignal;
    }
    if (const std::optional<Error> error = handle->error())
        throw Error(*error);
    if (output)
        output->finish();
    return Success;
}

} // namespace
} // namespace seqtrawl

int main(int argc, char **argv) {
    using namespace seqtrawl;
    Terminal terminal;
    try {
        Registry registry;
        registry.loadPlugins([&terminal](const Message &message) { terminal.warning(message); });
        if (registry.taskTypes().empty())
            throw Error("no plugin was loaded from %1; check the installation", pluginFolder());
        const std::optional<Command> command = parseCommandLine(argc, argv, registry.taskTypes());
        return command ? runCommand(*command, terminal) : Success;
    } catch (const Error &error) {
        if (*error.what())
            terminal.error(error.message);
        return error.kind == Error::Kind::Usage ? WrongUsage : Failure;
    } catch (const std::exception &error) { // A plugin may throw any.
        terminal.error(Message::verbatim(error.what()));
        return Failure;
    }
}
