#include "host/workflow/uwl.h"

#include <cstdlib>

/// Any text is read or refused with an Error, and what was read is written in a form that reads back the same.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    using namespace seqtrawl::flow;
    std::string written;
    try {
        written = formatWorkflow(parseWorkflow({reinterpret_cast<const char *>(data), size}, "fuzz"));
    } catch (const seqtrawl::Error &) {
        return 0;
    }
    if (formatWorkflow(parseWorkflow(written, "written")) != written)
        std::abort();
    return 0;
}
