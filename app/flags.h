#pragma once
#include "host/task.h"

// What the help, the manual page and the shell's completion share.
namespace seqtrawl {

constexpr const char *kPurpose = "Exact Smith-Waterman search, on the CPU or a GPU.";
constexpr const char *kExitStatus =
    "0 (also with no hit), 1 for bad input or a failure, 2 for wrong usage, 130 when interrupted.";

/// All that a command takes, given the words that follow its name.
[[nodiscard]] std::vector<Option> flagsOf(const TaskType &type, const std::vector<std::string> &words);
[[nodiscard]] std::string valueNameOf(const Option &option);
/// With the default.
[[nodiscard]] std::string helpOf(const Option &option);

} // namespace seqtrawl
