#include "io/text.h"

#include "io/byte_vector.h"

#include <algorithm>

namespace seqtrawl {

std::string_view takeWord(std::string_view &text) {
    while (!text.empty() && isBlank(text.front()))
        text.remove_prefix(1);
    size_t length = countBetween(text, '!', UINT8_MAX);
    while (length < text.size() && !isBlank(text[length]))
        ++length;
    const std::string_view word = text.substr(0, length);
    text.remove_prefix(length);
    return word;
}

std::string_view takeField(std::string_view &text, char separator) {
    const std::string_view field = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(field.size() + 1, text.size()));
    return field;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> fields(size_t(std::count(text.begin(), text.end(), separator)) + 1);
    for (std::string_view &field : fields)
        field = takeField(text, separator);
    return fields;
}

std::vector<std::string_view> wordsOf(std::string_view text) {
    std::vector<std::string_view> words;
    for (std::string_view word; !(word = takeWord(text)).empty();)
        words.push_back(word);
    return words;
}

std::optional<int64_t> parseCount(std::string_view text) {
    constexpr size_t kMaxDigits = 15;
    if (text.empty() || text.size() > kMaxDigits || !std::all_of(text.begin(), text.end(), isDigit))
        return {};
    int64_t value = 0;
    for (const char digit : text)
        value = value * 10 + (digit - '0');
    return value;
}

std::string asWord(std::string_view name) {
    std::string word = asLine(name);
    std::replace(word.begin(), word.end(), ' ', '_');
    return word;
}

std::string asLine(std::string_view text) {
    std::string line(text);
    std::replace_if(
        line.begin(), line.end(), [](char c) { return isControl(c); }, ' ');
    return line;
}

std::string excerpt(std::string_view text) {
    size_t size = std::min<size_t>(text.size(), 60);
    while (size > 0 && size < text.size() && (text[size] & 0xc0) == 0x80) // Inside a UTF-8 character.
        --size;
    return asLine(text.substr(0, size)) + (size < text.size() ? "..." : "");
}

} // namespace seqtrawl
