#include "plugin/search_tags.h"

#include "host/inner_task.h"
#include "host/workflow/values.h"
#include "io/paths.h"
#include "io/text.h"
#include "plugin/search_options.h"
#include "plugin/ugene_scoring.h"

#include <algorithm>
#include <filesystem>

namespace seqtrawl::xmltest {
namespace {

/// The matrix says what the letters are, since a test's few letters cannot.
TaskInput testInput(const TaskType &search, const TestState &state, const Matrix &matrix, std::string target,
                    std::string pattern) {
    TaskInput input{Settings(search.options)};
    input.sequences = sourceOf({flow::makeRecord("target", std::move(target), matrix.alphabet())});
    input.patterns = {{"pattern", std::move(pattern)}};
    input.matrix = withAbsentLetters(matrix);
    input.settings.set("alphabet", matrix.alphabet() == Alphabet::Dna ? "dna" : "protein").set("strand", "plus");
    if (!state.environment.backend.empty())
        input.settings.set("backend", backendOfAlgorithm(state.environment.backend));
    return input;
}

std::vector<Hit> hitsFor(const TaskType &search, TaskInput input, TestState &state) {
    std::vector<Hit> hits;
    runInner(search.create(std::move(input)), state.task, [&hits](const Result &result) {
        for (const RecordHits &found : std::get<HitBatch>(result).records)
            hits.insert(hits.end(), found.hits.begin(), found.hits.end());
    });
    return hits;
}

std::string withoutBlanks(std::string text) {
    std::erase_if(text, [](char c) { return isBlank(c); });
    return text;
}

Matrix inlineMatrix(const Step &step) {
    const std::string letters = upperCase(withoutBlanks(step.text("aphabet")));
    std::string scores = step.text("subst_matrix");
    std::replace(scores.begin(), scores.end(), ',', ' ');
    Matrix matrix{"subst_matrix", "", letters, letters};
    for (const std::string_view word : wordsOf(scores)) {
        const int64_t score = wholeNumber(word, "subst_matrix");
        if (std::abs(score) > kMaxScoreStep)
            throw Error("the score %1 in subst_matrix is over the limit of 1,000,000", score);
        matrix.scores.push_back(int32_t(score));
    }
    if (letters.empty() || matrix.scores.size() != letters.size() * letters.size())
        throw Error("subst_matrix has %1 scores, but the %2 letters of aphabet need %3", matrix.scores.size(),
                    letters.size(), letters.size() * letters.size());
    return matrix;
}

void checkBestScore(const TaskType &search, const Step &step, TestState &state) {
    const std::string whole = withoutBlanks(step.text("seq")), strand = step.find("strand").value_or("direct");
    const int64_t start = step.find("start_pos") ? step.number("start_pos") : 0;
    const int64_t length = step.find("seq_len") ? step.number("seq_len") : std::ssize(whole);
    if (start < 0 || start > std::ssize(whole) || length < 0)
        throw Error("start_pos and seq_len name no stretch of the %1 letters of seq", whole.size());
    if (strand != "direct" && strand != "complement")
        throw Error("strand cannot be '%1'; give direct or complement", strand);
    const Matrix matrix = inlineMatrix(step);
    const bool minus = strand == "complement", bases = matrix.alphabet() == Alphabet::Dna;
    const std::string target = whole.substr(size_t(start), size_t(length)),
                      pattern = withoutBlanks(step.text("pattern"));
    TaskInput input = testInput(search, state, matrix, minus && !bases ? reverseComplement(target) : target, pattern);
    input.settings.set("top", "1").set("strand", minus && bases ? "minus" : "plus");
    input.settings.set("gap-open", penaltyOfGapScore(step.text("gap_open")))
        .set("gap-extend", penaltyOfGapScore(step.text("gap_extd")));
    const std::vector<Hit> hits = pattern.empty() ? std::vector<Hit>() : hitsFor(search, std::move(input), state);
    if (const int32_t best = hits.empty() ? 0 : hits[0].score; best != step.number("score"))
        throw Error("the best score in '%1' is %2, not %3", step.find("name").value_or(pattern), best,
                    step.number("score"));
}

/// Minus the score, the start and the end, which is the order of `expected_res`.
using ListedHit = std::array<int64_t, 3>;

std::vector<ListedHit> expectedHits(const std::string &text) {
    std::vector<ListedHit> hits;
    for (std::string_view entry : split(text, '*')) {
        if (entry.empty())
            continue;
        const std::string_view score = takeField(entry, ','), start = takeField(entry, '.');
        std::ignore = takeField(entry, '.');
        hits.push_back({-wholeNumber(score, "expected_res"), wholeNumber(start, "expected_res"),
                        wholeNumber(entry, "expected_res")});
    }
    return hits;
}

void checkAllHits(const TaskType &search, const Step &step, TestState &state) {
    const std::string matrixPath = std::filesystem::path(state.environment.commonFolder) / step.text("subst_f");
    requireReadable(matrixPath);
    TaskInput input = testInput(search, state, loadMatrix(matrixPath), state.object(step, "seq_f")[0]->residues,
                                state.object(step, "pattern_f")[0]->residues);
    input.settings.set("filter", "none").set("min-percent", step.text("percent_of_score")).set("no-alignment");
    if (input.settings.number("min-percent") == 0) {
        input.settings.unset("min-percent");
        input.settings.set("min-score", "1");
    }
    input.settings.set("gap-open", penaltyOfGapScore(step.text("g_o")))
        .set("gap-extend", penaltyOfGapScore(step.text("g_e")));
    std::vector<ListedHit> got, wanted = expectedHits(withoutBlanks(step.text("expected_res")));
    for (const Hit &hit : hitsFor(search, std::move(input), state))
        got.push_back({-hit.score, hit.range.begin, hit.range.end});
    std::sort(got.begin(), got.end());
    std::sort(wanted.begin(), wanted.end());
    const auto [found, expected] = std::mismatch(got.begin(), got.end(), wanted.begin(), wanted.end());
    const auto spelt = [](auto hit, auto end) {
        return hit == end ? Message("nothing")
                          : Message::verbatim(std::to_string(-(*hit)[0]) + ',' + std::to_string((*hit)[1]) + ".." +
                                              std::to_string((*hit)[2]));
    };
    if (got != wanted)
        throw Error("%1 hits were found and %2 expected; the first to differ is %3, in place of %4", got.size(),
                    wanted.size(), spelt(found, got.end()), spelt(expected, wanted.end()));
}

} // namespace

std::vector<Tag> searchTags(const Registry &registry) {
    const TaskType &search = registry.taskType("search");
    return {
        {"dna", [&search](const Step &step, TestState &state) { checkBestScore(search, step, state); }},
        {"plugin_sw-algorithm", [&search](const Step &step, TestState &state) { checkAllHits(search, step, state); }}};
}

} // namespace seqtrawl::xmltest
