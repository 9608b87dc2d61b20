#include "core/message.h"

namespace seqtrawl {

Message Message::verbatim(std::string_view text) {
    Message message;
    message.literal = text;
    return message;
}

std::string Message::text(const Translator &translate) const {
    if (!wording)
        return literal;
    const std::string form = translate ? translate(wording) : wording;
    std::string result;
    for (size_t i = 0; i < form.size(); ++i) {
        const auto place = size_t(form[i + 1] - '1');
        if (form[i] == '%' && place < arguments.size()) {
            result += arguments[place].text(translate);
            ++i;
        } else {
            result += form[i];
        }
    }
    return result;
}

} // namespace seqtrawl
