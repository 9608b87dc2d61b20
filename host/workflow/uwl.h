#pragma once
#include "host/workflow/workflow.h"

namespace seqtrawl::flow {

constexpr size_t kMaxElements = 256;
/// Of links, of bindings, of aliases and of includes, each.
constexpr size_t kMaxConnections = 2048;

/// Reads the text of a .uwl file, which messages call `source`. It opens no file and runs nothing.
[[nodiscard]] Workflow parseWorkflow(std::string_view text, const std::string &source);
/// Throws for a script whose braces do not pair up, since that could not be read again.
[[nodiscard]] std::string formatWorkflow(const Workflow &workflow);

[[nodiscard]] Workflow loadWorkflow(const std::string &path);
/// The file appears whole or not at all.
void saveWorkflow(const Workflow &workflow, const std::string &path);
/// A workflow, script or list of up to 1 MiB, as UTF-8 with \n for line ends.
[[nodiscard]] std::string readSmallText(const std::string &path);

} // namespace seqtrawl::flow
