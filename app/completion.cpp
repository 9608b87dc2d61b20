#include "app/completion.h"

#include "app/flags.h"

namespace seqtrawl {
namespace {

std::vector<Option> flagsSoFar(const TaskType &type, const std::vector<std::string> &words) {
    try {
        return flagsOf(type, {words.begin() + 1, words.end()});
    } catch (const Error &) { // They name a workflow that cannot be read.
        return type.options;
    }
}

} // namespace

std::string completions(std::vector<std::string> words, const std::vector<TaskType> &types) {
    if (words.empty())
        return {};
    const std::string typed = words.back();
    words.pop_back();
    std::string lines;
    const auto offer = [&](const std::string &word, const std::string &description) {
        if (word.starts_with(typed))
            lines += word + '\t' + description + '\n';
    };
    if (typed.starts_with('-')) {
        offer("--help", "Print the help");
        if (words.empty())
            offer("--version", "Print the version");
    }
    for (const TaskType &type : types) {
        if (words.empty())
            offer(type.name, type.summary.text());
        if (words.empty() || words.front() != type.name)
            continue;
        for (const Option &option : flagsSoFar(type, words)) {
            if (typed.starts_with('-') && !option.positional)
                offer("--" + option.name, helpOf(option));
            if (words.back() == "--" + option.name) {
                for (const std::string &choice : option.choices)
                    offer(choice, "");
            }
        }
    }
    return lines;
}

} // namespace seqtrawl
