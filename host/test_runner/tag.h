#pragma once
#include "host/task.h"

#include <map>

namespace seqtrawl::xmltest {

/// An element of a test file.
struct Step {
    std::string tag;
    std::vector<std::pair<std::string, std::string>> attributes;
    std::vector<Step> children;
    int64_t line = 0;

    [[nodiscard]] std::optional<std::string> find(std::string_view name) const;
    /// Throws if it is missing.
    [[nodiscard]] std::string text(std::string_view name) const;
    /// Throws unless it is a whole number, which may be written 5.0.
    [[nodiscard]] int64_t number(std::string_view name) const;
};

/// Throws for a file that is missing, not XML, or nested too deep.
[[nodiscard]] Step readXml(const std::string &path);
[[nodiscard]] int64_t wholeNumber(std::string_view text, std::string_view what);

/// Where and how a test runs.
struct Environment {
    std::string commonFolder; ///< COMMON_DATA_DIR
    std::string tempFolder;   ///< TEMP_DATA_DIR
    std::string backend;      ///< From --backend or IMPL, as written. Empty for none.
    bool backendForced = false;
    std::map<std::string, std::string> variables;
};

/// What the steps of one test share.
struct TestState {
    TaskContext &task;
    const Environment &environment;
    /// By `index`: a document's records, or one of them.
    std::map<std::string, std::vector<RecordPtr>> objects;

    /// The object that the step's attribute names. Throws if no step has stored it.
    [[nodiscard]] const std::vector<RecordPtr> &object(const Step &step, std::string_view attribute) const;
};

/// A kind of step that a plugin offers. It throws to fail the test.
struct Tag {
    std::string name;
    std::function<void(const Step &, TestState &)> run;
};

/// The tags that know no algorithm: documents, comparisons and the command line.
[[nodiscard]] std::vector<Tag> generalTags();

} // namespace seqtrawl::xmltest
