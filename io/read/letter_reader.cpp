#include "io/read/letter_reader.h"

#include "io/byte_vector.h"
#include "io/text.h"

#include <QString>
#include <fmt/format.h>

#include <array>

namespace seqtrawl {
namespace {

enum class ByteKind : uint8_t { Odd, Nucleotide, Residue, Blank, Filler, LineEnd };

constexpr std::array<ByteKind, 256> kByteKinds = [] {
    std::array<ByteKind, 256> kinds{};
    for (size_t byte = 0; byte < kinds.size(); ++byte) {
        const auto c = char(byte);
        if (isLetter(c) || c == '*')
            kinds[byte] = ByteKind::Residue;
        if (isBlank(c))
            kinds[byte] = ByteKind::Blank;
        if (isDigit(c) || c == '-' || c == '.')
            kinds[byte] = ByteKind::Filler;
    }
    for (const char c : std::string_view("ACGTUNRYSWKMBDHVXacgtunryswkmbdhvx"))
        kinds[uint8_t(c)] = ByteKind::Nucleotide;
    kinds['\n'] = ByteKind::LineEnd;
    return kinds;
}();

template <bool anyLetter>
ByteMask usualLetters(ByteVector bytes) {
    const ByteVector lower = bytes | 0x20;
    if constexpr (anyLetter)
        return ByteMask(ByteVector(lower - 'a') <= 25);
    else // A and C differ in one bit.
        return ByteMask(((bytes | 0x22) == 'c') | (lower == 'g') | (lower == 't') | (lower == 'n'));
}

} // namespace

std::string describeCharacter(std::string_view text) {
    const QString first = QString::fromUtf8(QByteArrayView(text.substr(0, 4))).left(1);
    if (first.isEmpty() || !first[0].isPrint() || first[0] == QChar::ReplacementCharacter)
        return fmt::format("0x{:02X}", uint8_t(text[0]));
    return "'" + first.toStdString() + "'";
}

size_t invisiblePrefix(std::string_view text) {
    // \x1a ends a DOS text file.
    for (const std::string_view mark : {"\xc2\xa0", "\xe2\x80\x8b", "\xe2\x80\xaf", "\xef\xbb\xbf", "\xa0", "\x1a"}) {
        if (text.starts_with(mark))
            return mark.size();
    }
    return 0;
}

void LetterReader::start(std::span<const std::string_view> stops) {
    stopLines = stops;
    total = fillerCount = 0;
    ended = lineHasLetters = false;
}

size_t LetterReader::read(std::span<char> letters) {
    size_t count = 0;
    while (count < letters.size() && !ended) {
        count += foreign ? copyPlain<true>(letters.subspan(count)) : copyPlain<false>(letters.subspan(count));
        if (count < letters.size())
            count += takeOdd(letters[count]);
    }
    total += int64_t(count);
    return count;
}

/// Goes as far as the bytes at hand need no second look.
template <bool anyLetter>
size_t LetterReader::copyPlain(std::span<char> letters) {
    const std::string_view text = in.peek();
    const char *from = text.data();
    const char *const fromEnd = from + text.size();
    char *to = letters.data();
    const char *const toEnd = to + letters.size();
    const char *lineStart = lineHasLetters ? nullptr : to;
    int64_t lineEnds = 0;
    while (from < fromEnd && to < toEnd) {
        size_t vectors = size_t(std::min(fromEnd - from, toEnd - to)) / kVectorBytes;
        for (; vectors > 0; --vectors, from += kVectorBytes, to += kVectorBytes) {
            const ByteVector bytes = loadBytes(from);
            std::memcpy(to, &bytes, kVectorBytes);
            if (const ByteMask usual = usualLetters<anyLetter>(bytes); !usual.all()) {
                from += usual.leading();
                to += usual.leading();
                break;
            }
        }
        if (from == fromEnd || to == toEnd)
            break;
        const ByteKind kind = kByteKinds[uint8_t(*from)];
        if (kind == ByteKind::LineEnd) {
            ++lineEnds;
            lineStart = to;
        } else if (kind == ByteKind::Nucleotide || (anyLetter && kind == ByteKind::Residue)) {
            *to++ = *from;
        } else if (kind == ByteKind::Filler) {
            ++fillerCount;
        } else if (kind != ByteKind::Blank) {
            break;
        }
        ++from;
    }
    lineHasLetters = to != lineStart;
    in.skip(size_t(from - text.data()), lineEnds);
    return size_t(to - letters.data());
}

/// Deals with what copyPlain() stopped at. Returns 1 if that was a residue.
size_t LetterReader::takeOdd(char &letter) {
    const std::string_view text = in.peek(8);
    ended = text.empty();
    for (const std::string_view stop : stopLines)
        ended = ended || (!lineHasLetters && text[0] == stop[0] && text.starts_with(stop));
    if (ended)
        return 0;
    const ByteKind kind = kByteKinds[uint8_t(text[0])];
    if (kind != ByteKind::Odd && kind != ByteKind::Residue)
        return 0; // It had only run out of bytes.
    const bool blastComment =
        !lineHasLetters && (text[0] == '#' || text[0] == '!') && (isLetter(text[1]) || text[1] == ' ');
    if (text[0] == ';' || blastComment) {
        in.line();
        lineHasLetters = false;
        return 0;
    }
    if (const size_t invisible = invisiblePrefix(text)) {
        in.skip(invisible);
        return 0;
    }
    acceptOdd(text);
    letter = text[0];
    in.skip(1);
    lineHasLetters = true;
    return 1;
}

void LetterReader::acceptOdd(std::string_view text) {
    if (text[0] == '>')
        throw in.error(Message("'>' stands inside a sequence; start each header on a line of its own"));
    if (kByteKinds[uint8_t(text[0])] == ByteKind::Odd)
        throw in.error(Message("%1 cannot stand in a sequence; remove it, or write N or X for an unknown residue",
                               describeCharacter(text)));
    if (!foreign)
        foreign = in.error(
            Message("'%1' is not a DNA letter; correct it, or give --alphabet protein if this is protein", text[0]));
}

std::string LetterReader::clean(std::string_view text) {
    std::string letters;
    letters.reserve(text.size());
    for (size_t i = 0; i < text.size(); ++i) {
        const ByteKind kind = kByteKinds[uint8_t(text[i])];
        if (kind == ByteKind::Odd || kind == ByteKind::Residue)
            acceptOdd(text.substr(i));
        if (kind == ByteKind::Nucleotide || kind == ByteKind::Residue)
            letters += text[i];
    }
    return letters;
}

} // namespace seqtrawl
