#include "host/settings.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

namespace seqtrawl {
namespace {

constexpr int kDecimals = 6;
constexpr int64_t kMillion = 1'000'000;

std::optional<int64_t> parseInteger(std::string_view text) {
    int64_t value = 0;
    const auto [end, problem] = std::from_chars(text.data(), text.data() + text.size(), value);
    return problem == std::errc() && end == text.data() + text.size() ? std::optional(value) : std::nullopt;
}

std::optional<int64_t> parseMillionths(std::string_view text) {
    const size_t point = std::min(text.find('.'), text.size());
    std::string fraction(text.substr(std::min(point + 1, text.size())));
    if (fraction.size() > kDecimals || text.find_first_of("0123456789") == std::string_view::npos)
        return {};
    fraction.resize(kDecimals, '0');
    return parseInteger(std::string(text.substr(0, point)) + fraction);
}

std::optional<int64_t> parseSize(std::string_view text) {
    const size_t digits = std::min(text.find_first_not_of("0123456789."), text.size());
    const std::optional<int64_t> millionths = parseMillionths(text.substr(0, digits));
    std::string unit(text.substr(digits));
    std::erase(unit, ' ');
    for (char &letter : unit)
        letter &= ~('a' - 'A');
    double scale = 1;
    for (const std::string prefix : {"", "K", "M", "G", "T"}) {
        const double bytes = double(millionths.value_or(0)) / kMillion * scale;
        if ((unit == prefix || unit == prefix + "B" || unit == prefix + "IB") && bytes >= 1 && bytes < 0x1p62)
            return int64_t(bytes);
        scale *= 1024;
    }
    return {};
}

std::optional<int64_t> parseNumber(Option::Type type, std::string_view text) {
    if (type == Option::Type::Size)
        return parseSize(text);
    return type == Option::Type::Decimal ? parseMillionths(text) : parseInteger(text);
}

} // namespace

std::optional<Message> unmetNeed(const Option &option, const std::string &value) {
    const auto within = [&](int64_t scale) {
        const std::optional<int64_t> number = parseNumber(option.type, value);
        return number && *number >= option.min * scale && *number <= option.max * scale;
    };
    const auto require = [](bool good, const Message &wanted) { return good ? std::nullopt : std::optional(wanted); };
    switch (option.type) {
    case Option::Type::Flag:
        return require(value == "true" || value == "false", Message("true or false"));
    case Option::Type::Integer:
        return require(within(1), Message("a whole number from %1 to %2", option.min, option.max));
    case Option::Type::Decimal:
        return require(within(kMillion), Message("a number from %1 to %2", option.min, option.max));
    case Option::Type::Size:
        return require(parseSize(value).has_value(), Message("a size such as 512M or 4G"));
    case Option::Type::Choice:
        return require(std::count(option.choices.begin(), option.choices.end(), value) > 0,
                       Message("one of %1", fmt::format("{}", fmt::join(option.choices, ", "))));
    case Option::Type::Path:
        return require(!value.empty(), Message("a file's name"));
    case Option::Type::Text:
        break;
    }
    return {};
}

const Option &Settings::option(std::string_view name) const {
    const auto found = std::find_if(declared.begin(), declared.end(), [&](const Option &o) { return o.name == name; });
    if (found == declared.end())
        throw Error("there is no option --%1", name).usage(std::string(name));
    return *found;
}

Settings &Settings::set(std::string_view name, std::string value) {
    const Option &declaration = option(name);
    if (const std::optional<Message> wanted = unmetNeed(declaration, value))
        throw Error("--%1 cannot be '%2'; give %3", name, value, *wanted).usage(declaration.name);
    if (!declaration.repeats)
        unset(name);
    if (declaration.type != Option::Type::Flag || value == "true")
        given[declaration.name].push_back(std::move(value));
    return *this;
}

void Settings::unset(std::string_view name) {
    given.erase(option(name).name);
}

bool Settings::has(std::string_view name) const {
    return given.contains(name);
}

std::vector<std::string> Settings::values(std::string_view name) const {
    return has(name) ? given.find(name)->second : std::vector<std::string>();
}

std::string Settings::text(std::string_view name) const {
    return has(name) ? given.find(name)->second.back() : option(name).fallback;
}

std::optional<int64_t> Settings::number(std::string_view name) const {
    return parseNumber(option(name).type, text(name));
}

void Settings::refuseTogether(std::string_view first, std::string_view second, const Message &advice) const {
    if (has(first) && has(second))
        throw Error("--%1 and --%2 cannot be used together; %3", first, second, advice).usage(std::string(second));
}

std::vector<std::string> Settings::arguments() const {
    std::vector<std::string> words, trailing;
    for (const Option &declaration : declared) {
        for (const std::string &value : values(declaration.name)) {
            if (declaration.positional) {
                trailing.push_back(value);
                continue;
            }
            words.push_back("--" + declaration.name);
            if (declaration.type != Option::Type::Flag)
                words.push_back(value);
        }
    }
    words.insert(words.end(), trailing.begin(), trailing.end());
    return words;
}

std::vector<Option> grouped(const std::string &group, std::vector<Option> options) {
    for (Option &option : options)
        option.group = group;
    return options;
}

} // namespace seqtrawl
