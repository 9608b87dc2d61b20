#include "io/text.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

namespace seqtrawl {

bool allBetween(std::string_view text, uint8_t least, uint8_t greatest) {
    const auto span = uint8_t(greatest - least);
    if (text.size() < sizeof(ByteVector))
        return std::all_of(text.begin(), text.end(), [=](char c) { return uint8_t(c - least) <= span; });
    ByteVector outside{};
    for (size_t i = 0; i < text.size(); i += sizeof(ByteVector)) {
        ByteVector bytes; // The last load overlaps the one before.
        std::memcpy(&bytes, &text[std::min(i, text.size() - sizeof bytes)], sizeof bytes);
        outside |= ByteVector(ByteVector(bytes - least) > span);
    }
    const auto [low, high] = std::bit_cast<std::array<uint64_t, 2>>(outside);
    return (low | high) == 0;
}

std::string_view trimmed(std::string_view text) {
    while (!text.empty() && isBlank(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && isBlank(text.back()))
        text.remove_suffix(1);
    return text;
}

std::string_view takeWord(std::string_view &text) {
    const auto *begin = std::find_if_not(text.begin(), text.end(), [](char c) { return isBlank(c); });
    const auto *end = std::find_if(begin, text.end(), [](char c) { return isBlank(c); });
    text = {end, text.end()};
    return {begin, end};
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
