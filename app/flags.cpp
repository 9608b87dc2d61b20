#include "app/flags.h"

#include "host/output.h"

#include <fmt/format.h>

namespace seqtrawl {

std::vector<Option> flagsOf(const TaskType &type, const std::vector<std::string> &words) {
    std::vector<Option> options = type.options;
    for (Option &option : type.moreOptions ? type.moreOptions(words) : std::vector<Option>())
        options.push_back(std::move(option));
    for (Option &option : type.tool ? std::vector<Option>() : grouped("Output", outputOptions(type.resultKind)))
        options.push_back(std::move(option));
    return options;
}

std::string valueNameOf(const Option &option) {
    if (!option.valueName.empty())
        return option.valueName;
    switch (option.type) {
    case Option::Type::Choice:
        return fmt::to_string(fmt::join(option.choices, "|"));
    case Option::Type::Path:
        return "FILE";
    case Option::Type::Size:
        return "SIZE";
    case Option::Type::Text:
        return "TEXT";
    default:
        return "N";
    }
}

std::string helpOf(const Option &option) {
    std::string help = option.help.text() + (option.fallback.empty() ? "" : " [" + option.fallback + "]");
    help[0] = char(std::toupper(uint8_t(help[0])));
    return help;
}

} // namespace seqtrawl
