#include "app/command_line.h"

#include "app/completion.h"
#include "app/flags.h"
#include "app/manual.h"
#include "app/ugene_words.h"

#include <CLI/CLI.hpp>

#include <iostream>

namespace seqtrawl {
namespace {

constexpr const char *kOverview = R"(Examples:
  seqtrawl search --pattern GGGCGGCGACCTCGCGGGTT genome.fa.gz
  seqtrawl search --help

Exit status: )";

CLI::Option *declare(CLI::App &command, const Option &option) {
    const std::string flag = option.letter ? std::string{'-', option.letter, ','} : std::string();
    const std::string name = option.positional ? option.name : flag + "--" + option.name;
    const std::string help = helpOf(option);
    CLI::Option *declared = option.type == Option::Type::Flag
                                ? command.add_flag(name, help)
                                : command.add_option(name, CLI::callback_t(), help)->option_text(valueNameOf(option));
    if (option.positional && option.repeats)
        declared->expected(0, CLI::detail::expected_max_vector_size)
            ->allow_extra_args()
            ->option_text(valueNameOf(option) + "...");
    if (!option.group.empty() && !option.positional)
        declared->group(option.group);
    return declared->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
}

std::string indented(const std::string &lines) {
    return "  " + CLI::detail::find_and_replace(lines, "\n", "\n  ");
}

} // namespace

std::optional<Command> parseCommandLine(int argc, char **argv, const std::vector<TaskType> &types) {
    if (argc > 1 && argv[1] == std::string_view("--complete")) {
        std::cout << completions({argv + 2, argv + argc}, types);
        return {};
    }
    CLI::App app(kPurpose, "seqtrawl");
    app.set_version_flag("--version", "seqtrawl " SEQTRAWL_VERSION);
    const CLI::Option *const wantsManual =
        app.add_flag("--manual")->description("Print the manual page, for `man -l -`");
    app.footer(std::string(kOverview) + kExitStatus)->require_subcommand(0, 1);
    app.get_formatter()->column_width(34);

    Command command;
    std::vector<CLI::Option *> declared;
    std::vector<std::string> words = respellUgeneWords({argv + 1, argv + argc}, types);
    const std::string word = words.empty() ? "" : words[0];
    for (const TaskType &type : types) {
        CLI::App *subcommand = app.add_subcommand(type.name, type.summary.text());
        if (type.name != word)
            continue;
        std::vector<Option> options = flagsOf(type, {words.begin() + 1, words.end()});
        for (const Option &option : options)
            declared.push_back(declare(*subcommand, option));
        subcommand->footer("Examples:\n" + indented(type.examples));
        command = {&type, Settings(std::move(options))};
    }
    if (!command.type && !word.empty() && !word.starts_with('-'))
        throw Error("'%1' is not a command; `seqtrawl --help` lists them", word).usage("");
    try {
        std::reverse(words.begin(), words.end()); // As CLI11 takes them.
        app.parse(words);
    } catch (const CLI::Success &request) {
        app.exit(request);
        return {};
    } catch (const CLI::ParseError &error) {
        throw Error("%1; see `seqtrawl %2--help`", error.what(), command.type ? word + " " : "").usage("");
    }
    if (*wantsManual) {
        std::cout << manualPage(types);
        return {};
    }
    if (!command.type)
        throw Error("give a command, such as `seqtrawl search --pattern SEQUENCE FILE`; `seqtrawl --help` lists them")
            .usage("");

    for (size_t i = 0; i < declared.size(); ++i) {
        const Option &option = command.settings.options()[i];
        const std::vector<std::string> &values = declared[i]->results();
        if (!option.repeats && std::adjacent_find(values.begin(), values.end(), std::not_equal_to()) != values.end())
            throw Error("--%1 is given twice, with different values; keep one", option.name).usage(option.name);
        for (const std::string &value : values)
            command.settings.set(option.name, value);
    }
    return command;
}

} // namespace seqtrawl
