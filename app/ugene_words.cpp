#include "app/ugene_words.h"

#include <algorithm>

namespace seqtrawl {
namespace {

bool isUgeneLogFlag(std::string_view word) {
    return word.starts_with("--log-level") || word.starts_with("--log-format") || word == "--log-no-task-progress" ||
           word == "--log-color-output";
}

} // namespace

std::vector<std::string> respellUgeneWords(std::vector<std::string> words, const std::vector<TaskType> &types) {
    const auto typeCalled = [&types](const std::string &name) {
        return std::find_if(types.begin(), types.end(), [&](const TaskType &type) { return type.name == name; });
    };
    if (words.empty())
        return words;
    const auto naming = std::find_if(words.begin(), words.end(), [](const std::string &word) {
        return word.starts_with("--task=") || word.starts_with("--test-suite=");
    });
    if (words[0].starts_with("--") && naming != words.end()) {
        const bool suite = naming->starts_with("--test-suite=");
        const std::string value = naming->substr(naming->find('=') + 1);
        words.erase(naming);
        words.insert(words.begin(), value);
        if (suite || typeCalled(value) == types.end())
            words.insert(words.begin(), suite ? "test" : "run");
    }
    if (const auto type = typeCalled(words[0]); type == types.end() || !type->tool)
        return words;
    std::vector<std::string> parted;
    bool flagsEnded = false;
    for (const std::string &word : words) {
        flagsEnded = flagsEnded || word == "--";
        const size_t equals = word.find('=');
        if (!flagsEnded && isUgeneLogFlag(word))
            continue;
        if (flagsEnded || !word.starts_with("--") || equals == std::string::npos)
            parted.push_back(word);
        else if (word.starts_with("--test-suite="))
            parted.push_back(word.substr(equals + 1));
        else
            parted.insert(parted.end(), {word.substr(0, equals), word.substr(equals + 1)});
    }
    return parted;
}

} // namespace seqtrawl
