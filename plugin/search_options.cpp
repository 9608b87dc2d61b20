#include "plugin/search_options.h"

#include "core/genetic_code.h"
#include "core/products.h"
#include "host/input.h"
#include "host/shard.h"
#include "io/text.h"
#include "plugin/run_options.h"

#include <QFile>
#include <QTextStream>

namespace seqtrawl {
namespace {

using Type = Option::Type;
constexpr int64_t kMaxMatrixBytes = kMiB;

std::vector<Option> scoringOptions() {
    return {
        {"match", Type::Integer, Message("Reward for a matching letter. For protein it replaces the matrix"), "5", 1,
         kMaxScoreStep},
        {"mismatch", Type::Integer, Message("Penalty for a mismatch, as a positive number"), "4", 0, kMaxScoreStep},
        {"gap-open", Type::Integer, Message("A gap of k residues costs this + k x --gap-extend"), "10", 0,
         kMaxScoreStep},
        {"gap-extend", Type::Integer, Message("Penalty for each residue of a gap"), "1", 1, kMaxScoreStep},
        {.name = "matrix",
         .help = Message(
             "A name from `seqtrawl matrices`, or a file in NCBI's format. For protein the default is blosum62"),
         .valueName = "NAME|FILE"},
    };
}

std::vector<Option> thresholdOptions() {
    return {
        {"min-percent", Type::Decimal, Message("Keep hits with this percentage of the pattern's best possible score"),
         "90", 0, 100},
        {"min-score", Type::Integer, Message("Keep hits with this score"), "", -1'000'000'000, 1'000'000'000},
        {.name = "mode",
         .type = Type::Choice,
         .help = Message("Align any part of the pattern, or the whole of it"),
         .fallback = "local",
         .choices = {"local", "whole"}},
        {"max-mismatches", Type::Integer,
         Message("Keep sites where the whole pattern has at most N mismatches and no gap"), "", 0, kMaxPatternResidues},
        {"max-edits", Type::Integer,
         Message("Keep sites within N mismatches, insertions and deletions of the whole pattern"), "", 0,
         kMaxPatternResidues},
        {"exact-3prime", Type::Integer, Message("Keep only hits whose last N pattern letters all match, such as a PAM"),
         "", 0, kMaxPatternResidues},
        {"exact-5prime", Type::Integer, Message("Keep only hits whose first N pattern letters all match"), "", 0,
         kMaxPatternResidues},
        {"top", Type::Integer, Message("Keep each pattern's N best hits. Without a threshold, however low they score"),
         "", 1},
        {.name = "filter",
         .type = Type::Choice,
         .help = Message("Drop a hit that overlaps a better one, or that has the same start, or drop none, which is "
                         "the default with --max-mismatches"),
         .fallback = "intersections",
         .choices = {"intersections", "starts", "none"}},
        {"no-alignment", Type::Flag, Message("Skip the backtrace, and print . from matches to cigar")},
    };
}

std::vector<Option> placeOptions() {
    return {
        {.name = "strand",
         .type = Type::Choice,
         .help = Message("The strands to search"),
         .fallback = "both",
         .choices = {"both", "plus", "minus"}},
        {"translate", Type::Flag, Message("Search for a protein in three frames of each strand")},
        {"genetic-code", Type::Integer, Message("NCBI's number of the genetic code for --translate"), "1", 1,
         GeneticCode::all().back().id},
        {"circular", Type::Flag, Message("Treat every record as circular, whatever its file says")},
        {"linear", Type::Flag, Message("Treat every record as linear")},
        {.name = "region", .help = Message("Search only this stretch, counted from 1"), .valueName = "NAME:FROM-TO"},
    };
}

std::vector<Option> tableOptions() {
    std::vector<Option> options{
        {"summary", Type::Flag,
         Message("Print a row for each pattern: its best score, and its sites by number of differences")},
        {"pairs", Type::Flag, Message("Take the patterns two by two as primers, and print their products")},
        {"max-product", Type::Integer, Message("The largest product for --pairs"), std::to_string(kDefaultMaxProduct),
         1},
    };
    for (Option &option : options)
        option.commandLineOnly = true;
    return options;
}

std::vector<Option> splittingOptions() {
    return {
        {"part-size", Type::Integer, Message("The most residues that one part of a target owns"), "", 1},
        {"no-prune", Type::Flag, Message("Score every position, also where no hit can be")},
    };
}

int64_t parsePosition(std::string text) {
    std::erase(text, ',');
    return parseCount(text).value_or(0);
}

void refuseTableConflicts(const Settings &settings) {
    settings.refuseTogether("summary", "pairs", Message("each prints a table of its own"));
    for (const char *table : {"summary", "pairs"})
        settings.refuseTogether(table, "no-alignment", Message("differences are counted in the alignments"));
    settings.refuseTogether("pairs", "shard", Message("a pair could be parted"));
    settings.refuseTogether("pairs", "translate", Message("primers are nucleotides"));
    if (settings.has("pairs") && settings.text("strand") != "both")
        throw Error("--pairs needs both strands; leave out --strand").usage("strand");
    if (settings.has("max-product") && !settings.has("pairs"))
        throw Error("--max-product has no use without --pairs; add that, or leave it out").usage("max-product");
}

void refuseConflicts(const Settings &settings) {
    refuseTableConflicts(settings);
    if (settings.has("translate") && settings.text("alphabet") == "protein")
        throw Error("--translate needs nucleotide targets, but --alphabet says that they are protein; leave one out")
            .usage("alphabet");
    const std::array thresholds{"min-percent", "min-score", "max-mismatches", "max-edits"};
    for (size_t i = 0; i < thresholds.size(); ++i) {
        for (size_t k = 0; k < i; ++k)
            settings.refuseTogether(thresholds[k], thresholds[i], Message("give one threshold"));
    }
    for (const char *counted : {"max-mismatches", "max-edits"}) {
        for (const char *name : {"match", "mismatch", "gap-open", "gap-extend", "matrix"})
            settings.refuseTogether(counted, name, Message("differences are counted, not scored"));
        if (settings.text("mode") == "local")
            settings.refuseTogether(counted, "mode", Message("differences are counted over the whole pattern"));
    }
    settings.refuseTogether("circular", "linear", Message("give one of them"));
    for (const char *name : {"match", "mismatch"})
        settings.refuseTogether("matrix", name, Message("the matrix gives the score of every pair"));
    if (settings.has("genetic-code") && !settings.has("translate"))
        throw Error("--genetic-code has no use without --translate; add that, or leave it out").usage("genetic-code");
}

} // namespace

std::vector<Option> searchOptions(const BackendList &backends) {
    const std::vector shard{shardOption(
        Message("Take only the Kth of N shares of the patterns, and add to each hit the numbers that a merge needs"))};
    std::vector<Option> options;
    for (const auto &group : {grouped("Input", patternOptions()), grouped("Input", targetOptions()), shard,
                              grouped("Which hits", thresholdOptions()), grouped("Scoring", scoringOptions()),
                              grouped("Where to look", placeOptions()), grouped("Instead of the hits", tableOptions()),
                              runOptions(backends), grouped(kRunGroup, splittingOptions())})
        options.insert(options.end(), group.begin(), group.end());
    return options;
}

Region parseRegion(const std::string &text) {
    const size_t colon = text.rfind(':'), dash = text.find('-', colon);
    if (colon > 0 && dash != std::string::npos) {
        const int64_t from = parsePosition(text.substr(colon + 1, dash - colon - 1));
        const int64_t to = parsePosition(text.substr(dash + 1));
        if (from > 0 && to > 0)
            return {text.substr(0, colon), from - 1, to};
    }
    throw Error("--region cannot be '%1'; give NAME:FROM-TO, counted from 1, such as chr1:1,000-2,000", text)
        .usage("region");
}

SearchSettings toSearchSettings(const Settings &settings) {
    refuseConflicts(settings);
    const auto stated = [&](const char *name) { return settings.has(name) ? settings.number(name) : std::nullopt; };
    SearchSettings search;
    search.match = stated("match");
    search.mismatch = stated("mismatch");
    search.gapOpen = int32_t(stated("gap-open").value_or(search.gapOpen));
    search.gapExtend = int32_t(stated("gap-extend").value_or(search.gapExtend));
    search.minPercentMillionths = stated("min-percent");
    search.minScore = stated("min-score");
    search.maxEdits = stated("max-edits");
    search.maxMismatches = stated("max-mismatches");
    search.mode = settings.text("mode") == "whole" ? Mode::Whole : Mode::Local;
    search.exactFivePrime = int32_t(stated("exact-5prime").value_or(0));
    search.exactThreePrime = int32_t(stated("exact-3prime").value_or(0));
    search.top = stated("top");
    search.plus = settings.text("strand") != "minus";
    search.minus = settings.text("strand") != "plus";
    if (settings.has("translate"))
        search.geneticCode = GeneticCode::byId(int(stated("genetic-code").value_or(1))).id;
    if (settings.has("circular") || settings.has("linear"))
        search.circular = settings.has("circular");
    if (settings.has("region"))
        search.region = parseRegion(settings.text("region"));
    search.alphabetStated = settings.has("alphabet");
    const std::string filter = search.maxMismatches && !settings.has("filter") ? "none" : settings.text("filter");
    search.filter = filter == "none" ? Filter::None : filter == "starts" ? Filter::Starts : Filter::Intersections;
    search.alignment = !settings.has("no-alignment");
    return search;
}

Matrix loadMatrix(const std::string &nameOrPath) {
    if (std::optional<Matrix> matrix = Matrix::builtIn(nameOrPath))
        return std::move(*matrix);
    QFile file(QFile::decodeName(nameOrPath.c_str()));
    if (!file.open(QIODevice::ReadOnly))
        throw Error("--matrix '%1' is no built-in matrix and no readable file; `seqtrawl matrices` lists the names",
                    nameOrPath)
            .about("matrix");
    const QString text = QTextStream(&file).read(kMaxMatrixBytes + 1);
    if (text.size() > kMaxMatrixBytes)
        throw Error("%1 is over 1 MiB, too large for a matrix; check the file's name", nameOrPath).about("matrix");
    return Matrix::parse(text.toStdString(), nameOrPath);
}

} // namespace seqtrawl
