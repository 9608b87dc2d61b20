#include "host/workflow/task_element.h"
#include "io/text.h"
#include "plugin/elements/elements.h"
#include "plugin/search_options.h"
#include "plugin/ugene_scoring.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace seqtrawl::flow {
namespace {

/// The search's options that UGENE's attributes stand for, or that messages replace. The rest keep their names.
bool isReplaced(std::string_view option) {
    static const std::set<std::string_view> names{"target",   "annotations", "alphabet", "pattern", "patterns",
                                                  "matrix",   "backend",     "filter",   "strand",  "translate",
                                                  "gap-open", "gap-extend",  "min-score"};
    return names.contains(option);
}

std::string respellMatrix(const std::string &name) {
    if (upperCase(name) != "AUTO" && !Matrix::builtIn(name))
        throw Error("Invalid value '%1': seqtrawl has no such matrix; `seqtrawl matrices` lists the names",
                    excerpt(name));
    return upperCase(name) == "AUTO" ? "Auto" : name;
}

std::string respellStrand(const std::string &text) {
    for (const char *strand : {"both", "direct", "complementary"}) {
        if (upperCase(strand).starts_with(upperCase(text)))
            return strand;
    }
    return text;
}

Attribute gapScoreAttribute(const char *name, Message help, const char *fallback, int64_t most) {
    return {{name, Option::Type::Integer, std::move(help), fallback, -kMaxScoreStep, most},
            Attribute::Role::Setting,
            [](const std::string &score) { return '-' + penaltyOfGapScore(score); }};
}

std::vector<Attribute> searchAttributes(const TaskType &search) {
    Attribute algorithm{Settings(search.options).option("backend"), Attribute::Role::Setting, backendOfAlgorithm};
    algorithm.option.name = "algorithm";
    algorithm.option.group.clear();
    Attribute strand = choiceAttribute("strand", Message("the strands to search"), {"both", "direct", "complementary"});
    strand.respell = respellStrand;
    std::vector<Attribute> attributes{
        {{"min-score",
          Option::Type::Integer,
          Message("keep hits with this percentage of the pattern's best possible score"),
          "90",
          0,
          100,
          {},
          "PERCENT"}},
        strand,
        switchAttribute("amino", Message("search for a protein in three frames of each strand"), false),
        {{.name = "matrix",
          .help = Message("a name from `seqtrawl matrices`; Auto takes dna or blosum100"),
          .fallback = "Auto"},
         Attribute::Role::Setting,
         respellMatrix},
        gapScoreAttribute("gap-open-score", Message("added once for each gap"), "-10", 0),
        gapScoreAttribute("gap-ext-score", Message("added for each residue of a gap"), "-1", -1),
        choiceAttribute("filter-strategy",
                        Message("drop a hit that overlaps a better one, or that has the same start, or drop none"),
                        {"filter-intersections", "starts", "none"}),
        algorithm,
        switchAttribute("use-pattern-names", Message("name each hit after its pattern"), true),
        {{.name = "result-name", .help = Message("the name of the hits otherwise"), .fallback = "misc_feature"}},
        {{.name = "pattern-name-qual",
          .help = Message("the qualifier that holds the pattern's name"),
          .fallback = "pattern_name"}},
    };
    for (Option option : search.options) {
        // In UGENE, min-score is a percentage and matrix a name.
        if (option.name == "min-score")
            option.name = "min-raw-score";
        if (!isReplaced(option.name) && !option.commandLineOnly)
            attributes.push_back({option});
    }
    attributes.push_back({{.name = "matrix-file",
                           .type = Option::Type::Path,
                           .help = Message("a matrix in NCBI's format"),
                           .group = "Scoring"},
                          Attribute::Role::InputFile});
    return attributes;
}

bool hasAny(const Settings &settings, std::initializer_list<const char *> names) {
    return std::any_of(names.begin(), names.end(), [&](const char *name) { return settings.has(name); });
}

/// Only what the element states is passed on, since the defaults are the same and the search refuses conflicts.
void translateSettings(const Settings &element, Alphabet targets, Settings &search) {
    for (const Option &option : search.options()) {
        for (const std::string &value :
             isReplaced(option.name) ? std::vector<std::string>() : element.values(option.name))
            search.set(option.name, value);
    }
    search.set("backend", element.text("algorithm"));
    if (element.has("min-raw-score"))
        search.set("min-score", element.text("min-raw-score"));
    if (element.has("min-score") && hasAny(element, {"min-raw-score", "min-percent"}))
        throw Error("there are two thresholds; keep one").about("min-score");
    if (element.has("min-score")) // 0% stands for the least score that a hit can have.
        element.number("min-score") == 0 ? search.set("min-score", "1")
                                         : search.set("min-percent", element.text("min-score"));
    if (element.has("gap-open-score"))
        search.set("gap-open", penaltyOfGapScore(element.text("gap-open-score")));
    if (element.has("gap-ext-score"))
        search.set("gap-extend", penaltyOfGapScore(element.text("gap-ext-score")));
    if (const std::string filter = element.text("filter-strategy"); element.has("filter-strategy"))
        search.set("filter", filter == "filter-intersections" ? "intersections" : filter);
    // A protein has one strand and no translation, whatever is asked of the nucleotides beside it.
    if (const std::string strand = element.text("strand"); targets == Alphabet::Dna) {
        search.set("strand", strand == "direct" ? "plus" : strand == "both" ? "both" : "minus");
        search.set("translate", element.text("amino"));
    } else {
        search.unset("genetic-code");
    }
}

std::optional<Matrix> chosenMatrix(const Settings &element, Alphabet targets) {
    const bool named = element.text("matrix") != "Auto";
    const bool byLetter = hasAny(element, {"match", "mismatch", "max-edits", "max-mismatches"});
    if (int(named) + int(byLetter) + int(element.has("matrix-file")) > 1)
        throw Error("matrix, matrix-file and scores by letter exclude one another; keep one").about("matrix");
    if (byLetter)
        return {};
    if (element.has("matrix-file"))
        return withAbsentLetters(loadMatrix(element.text("matrix-file")));
    const bool protein = targets == Alphabet::Protein || isOn(element, "amino");
    return withAbsentLetters(loadMatrix(named ? element.text("matrix") : protein ? "blosum100" : "dna"));
}

Alignments stackByPattern(const AnnotationTable &table) {
    std::map<int32_t, std::vector<Hit>> byPattern;
    for (const Annotation &item : table.items) {
        if (item.found)
            byPattern[item.found->hit.pattern].push_back(item.found->hit);
    }
    Alignments stacks;
    for (auto &[pattern, hits] : byPattern) {
        const RecordHits found{table.record, 0, std::move(hits)};
        stacks.push_back(stackHits(*table.search, pattern, {&found, 1}));
    }
    return stacks;
}

void runSearchElement(ElementContext &context, const TaskType &search) {
    const bool aligned = context.wanted("msa");
    bool warned = false;
    const auto configure = [&](const Settings &element, Alphabet targets, TaskInput &input) {
        translateSettings(element, targets, input.settings);
        input.matrix = chosenMatrix(element, targets);
        for (const Pattern &pattern : input.patterns) {
            const bool degenerate = upperCase(pattern.residues).find_first_of("NRYSWKMBDHV") != std::string::npos;
            if (degenerate && guessAlphabet(pattern.residues) == Alphabet::Dna && input.matrix &&
                input.matrix->name == "dna" && !std::exchange(warned, true))
                context.task().warn(Message("the matrix dna has no wildcards, so the degenerate letters of '%1' lower "
                                            "its score; set match to 5 for IUPAC matching",
                                            excerpt(pattern.name)));
        }
    };
    const auto sendHits = [aligned](ElementContext &out, const Settings &element, const Packet *packet,
                                    AnnotationTable table) {
        if (!table.items.empty() && !(out.shortcut() && out.shortcut()->onlyHits)) {
            const std::string name = isOn(element, "use-pattern-names") ? "" : element.text("result-name");
            const std::string qualifier = element.text("pattern-name-qual");
            for (Annotation &item : table.items)
                describeHit(item, name, qualifier);
        }
        Alignments stacks = aligned ? stackByPattern(table) : Alignments();
        out.sendValues(packet, std::move(table), std::move(stacks));
    };
    try {
        runTaskOnMessages(context, search, {configure, sendHits});
    } catch (const Error &error) {
        if (error.option == "pattern")
            throw Error("Incorrect value of a pattern: %1", error.message);
        throw;
    }
}

} // namespace

ElementType searchElementType(const Registry &registry) {
    const TaskType &search = registry.taskType("search");
    return {.name = "ssearch",
            .label = Message("Smith-Waterman search"),
            .summary = Message("Reads all patterns, then finds every site where one aligns well enough to a sequence."),
            .group = ElementType::Group::Search,
            .inputs = {{"pattern", {{"sequence"}}}, {"in-sequence", {{"sequence"}}}},
            .output = Port{"out-annotations", {{"annotations", SlotType::Hits}, {"msa", SlotType::Alignment}}},
            .attributes = searchAttributes(search),
            .run = [&search](ElementContext &context) { runSearchElement(context, search); },
            .check =
                [&search](const Settings &element) {
                    TaskInput input{Settings(search.options)};
                    translateSettings(element, Alphabet::Dna, input.settings);
                    input.matrix = chosenMatrix(element, Alphabet::Dna);
                    std::ignore = search.create(std::move(input));
                },
            .takesShortcut = true};
}

} // namespace seqtrawl::flow
