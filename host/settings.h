#pragma once
#include "core/error.h"

#include <cstdint>
#include <limits>
#include <map>
#include <optional>

namespace seqtrawl {

/// The one declaration of a task's option. Flags, dialogs and workflow attributes all come from it.
struct Option {
    enum class Type {
        Flag,    ///< "true" or "false".
        Integer, ///< From `min` to `max`.
        Decimal, ///< From `min` to `max`, with up to six decimals.
        Size,    ///< Bytes, with an optional K, M, G or T (powers of 1024).
        Choice,  ///< One of `choices`.
        Text,
        Path,
    };

    std::string name; ///< Without dashes: "min-score".
    Type type = Type::Text;
    Message help;
    std::string fallback; ///< The default, as a user would type it. Empty for none.
    int64_t min = 0;
    int64_t max = std::numeric_limits<int32_t>::max();
    std::vector<std::string> choices;
    std::string valueName; ///< For help texts. Empty for the usual name of the type.
    std::string group;     ///< The heading that it stands under in help texts.
    char letter = 0;       ///< A short flag.
    bool repeats = false;
    bool positional = false; ///< Given without a flag on the command line.
    /// No attribute of a workflow element, as when it prints a table or a report in place of the usual results.
    bool commandLineOnly = false;
};

/// What the option takes, if it does not take `value`: "a whole number from 0 to 100".
[[nodiscard]] std::optional<Message> unmetNeed(const Option &option, const std::string &value);

/// Values for a list of options, kept as typed and checked as they are set.
class Settings {
public:
    Settings() = default;
    explicit Settings(std::vector<Option> options) : declared(std::move(options)) {}

    [[nodiscard]] const std::vector<Option> &options() const { return declared; }
    /// Throws for a name that is not declared.
    [[nodiscard]] const Option &option(std::string_view name) const;

    /// Replaces the value, or adds one if the option repeats. Throws a usage error that names the option.
    Settings &set(std::string_view name, std::string value = "true");
    void unset(std::string_view name);

    /// Whether it was set, rather than left at its default. A flag set to "false" was not.
    [[nodiscard]] bool has(std::string_view name) const;
    [[nodiscard]] std::vector<std::string> values(std::string_view name) const;
    /// The value, or else the default.
    [[nodiscard]] std::string text(std::string_view name) const;
    /// An Integer, a Size in bytes, or a Decimal in millionths. Absent with no value and no default.
    [[nodiscard]] std::optional<int64_t> number(std::string_view name) const;

    /// Throws a usage error if both were set. `advice` says what to do instead.
    void refuseTogether(std::string_view first, std::string_view second, const Message &advice) const;
    /// The command-line words that give these settings, without shell quoting.
    [[nodiscard]] std::vector<std::string> arguments() const;

private:
    std::vector<Option> declared;
    std::map<std::string, std::vector<std::string>, std::less<>> given;
};

/// The options, all under the heading `group`.
[[nodiscard]] std::vector<Option> grouped(const std::string &group, std::vector<Option> options);

} // namespace seqtrawl
