#pragma once
#include "host/workflow/workflow.h"

namespace seqtrawl::flow {

/// Where the relative paths of a workflow lead.
struct Folders {
    std::string working;  ///< Empty for the current folder.
    std::string workflow; ///< Of the workflow's own file.

    /// In the working folder, or failing that beside the workflow.
    [[nodiscard]] std::string input(const std::string &path) const;
    [[nodiscard]] std::string output(const std::string &path) const;
};

/// A file or folder of a dataset.
struct InputEntry {
    std::string dataset;
    std::string path;
    bool folder = false;
    std::string include, exclude; ///< Wildcards for the names of a folder's files.
    bool recursive = false;
    int line = 0;
};

/// What the attribute lists, as blocks or in the short form.
[[nodiscard]] std::vector<InputEntry> inputEntries(const Element &element, std::string_view attribute);
/// The short form, in which `;` separates files and `;;` datasets.
[[nodiscard]] std::vector<InputEntry> inputEntries(std::string_view list, int line = 0);
void setInputEntries(Element &element, const std::string &attribute, const std::vector<InputEntry> &entries);
/// One entry for each file, with a folder's files in the order of their names.
[[nodiscard]] std::vector<InputEntry> listFiles(const std::vector<InputEntry> &entries, const Folders &folders);

} // namespace seqtrawl::flow
