#pragma once
#include <concepts>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace seqtrawl {

/// Words for a person. The template and its arguments stay apart until shown, so that the browser can translate them.
class Message {
public:
    using Translator = std::function<std::string(const char *)>;

    Message() = default;
    /// `wording` is a string literal with the places %1 to %9. An argument is text, a number or another Message.
    template <class... Arguments>
    explicit Message(const char *wording, const Arguments &...arguments)
        : wording(wording), arguments{verbatim(arguments)...} {}

    /// Text that is never translated and holds no places, such as a file's name.
    static Message verbatim(std::string_view text);
    static Message verbatim(char letter) { return verbatim(std::string_view(&letter, 1)); }
    static Message verbatim(std::integral auto number) { return verbatim(std::to_string(number)); }
    static Message verbatim(const Message &message) { return message; }

    [[nodiscard]] std::string text(const Translator &translate = {}) const;

private:
    const char *wording = nullptr;
    std::vector<Message> arguments;
    std::string literal;
};

/// Receives warnings and notes. It may be called from any thread.
using MessageSink = std::function<void(const Message &)>;

} // namespace seqtrawl
