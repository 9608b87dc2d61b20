#include "io/read/typed_sequence.h"

#include "core/error.h"
#include "io/byte_vector.h"
#include "io/read/letter_reader.h"
#include "io/text.h"

#include <algorithm>

namespace seqtrawl {
namespace {

std::string withPlainPunctuation(std::string_view text) {
    static constexpr std::pair<std::string_view, char> kPlain[] = {{"′", '\''}, {"’", '\''}, {"‘", '\''}, {"´", '\''},
                                                                   {"ʹ", '\''}, {"–", '-'},  {"—", '-'},  {"−", '-'},
                                                                   {"‐", '-'},  {"‑", '-'},  {"→", '-'}};
    std::string plain;
    while (!text.empty()) {
        if (const size_t ordinary = countBetween(text, ' ', '~'); ordinary > 0) {
            plain += text.substr(0, ordinary);
            text.remove_prefix(ordinary);
            continue;
        }
        size_t taken = invisiblePrefix(text);
        char c = taken > 0 ? ' ' : text[0];
        for (const auto &[fancy, simple] : kPlain) {
            if (text[0] == fancy[0] && text.starts_with(fancy)) {
                taken = fancy.size();
                c = simple;
            }
        }
        plain += c;
        text.remove_prefix(std::max<size_t>(taken, 1));
    }
    std::replace(plain.begin(), plain.end(), '`', '\'');
    return plain;
}

} // namespace

std::string withoutEndMarks(std::string_view text) {
    const std::string plain = withPlainPunctuation(text);
    text = trimmed(plain);
    if (text.starts_with("5'") || text.starts_with("5-"))
        text.remove_prefix(std::min(text.find_first_not_of(" -", 2), text.size()));
    if (text.ends_with("3'") || text.ends_with("-3"))
        text = text.substr(0, text.substr(0, text.size() - 2).find_last_not_of(" -") + 1);
    return std::string(text);
}

std::string typedResidues(std::string_view text, const Message &origin) {
    const std::string bare = withoutEndMarks(text);
    if (bare.starts_with("3'") || bare.starts_with("3-") || bare.ends_with("5'"))
        throw Error("%1: '%2' runs from 3' to 5'; write it from 5' to 3'", origin, excerpt(text));
    std::string residues;
    for (size_t i = 0; i < bare.size(); ++i) {
        const char c = bare[i];
        if (isLetter(c) || c == '*')
            residues += c;
        else if (!isBlank(c) && !isDigit(c) && c != '-' && c != '.')
            throw Error("%1: %2 in '%3' is not a residue; give one sequence, without labels or modifications", origin,
                        describeCharacter(std::string_view(bare).substr(i)), excerpt(text));
    }
    return residues;
}

} // namespace seqtrawl
