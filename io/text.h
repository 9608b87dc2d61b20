#pragma once
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace seqtrawl {

// Helpers for ASCII syntax. Other bytes pass through untouched.

[[nodiscard]] constexpr bool isBlank(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}
[[nodiscard]] constexpr bool isDigit(char c) {
    return c >= '0' && c <= '9';
}
[[nodiscard]] constexpr bool isLetter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}
[[nodiscard]] constexpr bool isControl(char c) {
    return uint8_t(c) < ' ' || c == '\x7f';
}
[[nodiscard]] constexpr bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

[[nodiscard]] constexpr std::string_view trimmed(std::string_view text) {
    while (!text.empty() && isBlank(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && isBlank(text.back()))
        text.remove_suffix(1);
    return text;
}
/// Removes the first word from `text`, with the blanks before it, and returns it.
[[nodiscard]] std::string_view takeWord(std::string_view &text);
/// Removes what stands before the first `separator`, and that too, and returns the former.
[[nodiscard]] std::string_view takeField(std::string_view &text, char separator);
[[nodiscard]] std::vector<std::string_view> split(std::string_view text, char separator);
[[nodiscard]] std::vector<std::string_view> wordsOf(std::string_view text);
/// Digits only, and few enough that sums of such numbers cannot overflow.
[[nodiscard]] std::optional<int64_t> parseCount(std::string_view text);
/// `name` with `_` for each blank and control character.
[[nodiscard]] std::string asWord(std::string_view name);
/// `text` with a space for each control character.
[[nodiscard]] std::string asLine(std::string_view text);
/// The start of `text`, fit to stand in a one-line message.
[[nodiscard]] std::string excerpt(std::string_view text);

} // namespace seqtrawl
