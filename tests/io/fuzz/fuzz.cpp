// One libFuzzer target for each parser, chosen by FUZZ_TARGET. Only an Error may come of any input.
#include "io/location.h"
#include "io/patterns.h"
#include "io/read/detect.h"
#include "io/sequence_file.h"
#include "tests/io/dribble.h"

#include <array>
#include <cstdlib>
#include <map>

using namespace seqtrawl;

namespace {

void ignore(const Message & /*warning*/) {}

void readAll(std::unique_ptr<OpenedInput> input) {
    SequenceFile file(std::move(input));
    // An odd size, so that pieces end inside lines and packed bytes.
    for (std::array<char, 37> letters{}; file.nextRecord();) {
        while (file.read(letters) == letters.size()) {
        }
    }
}

void readAs(InputFormat format, std::string bytes) {
    Scanner in("input", std::make_shared<Dribble>(std::move(bytes), 61), ignore);
    if (format != InputFormat::SnapGene && format != InputFormat::Abi && format != InputFormat::TwoBit)
        in.startText();
    readAll(std::make_unique<OpenedInput>(OpenedInput{std::move(in), format}));
}

void placeLocation(std::string_view text) {
    for (const RecordShape shape : {RecordShape{1000, false}, RecordShape{1000, true}}) {
        const Location location = parseLocation(text, shape);
        for (const LocationPart &part : location.parts) {
            if (part.range.length() < 0 || !Interval{0, shape.length}.contains(part.range))
                std::abort();
        }
        if (parseLocation(formatLocation(location, shape), shape) != location)
            std::abort();
    }
}

void fuzz(std::string_view target, std::string bytes) {
    using enum InputFormat;
    static const std::map<std::string_view, InputFormat> formats{
        {"fasta", Fasta}, {"fastq", Fastq},       {"genbank", GenBank}, {"embl", Embl},     {"gff", Gff},
        {"bed", Bed},     {"snapgene", SnapGene}, {"abi", Abi},         {"twobit", TwoBit},
    };
    if (target == "location")
        placeLocation(bytes);
    else if (target == "patterns")
        (void)parsePatterns(std::move(bytes), "input", ignore);
    else if (target == "detect") // Also the way to bare text and SAM.
        readAll(openBytes("input", std::move(bytes), ignore));
    else
        readAs(formats.at(target), std::move(bytes));
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    try {
        fuzz(FUZZ_TARGET, std::string(reinterpret_cast<const char *>(data), size));
    } catch (const Error &) {
    }
    return 0;
}
