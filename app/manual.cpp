#include "app/manual.h"

#include "app/flags.h"

#include <fmt/core.h>

#include <algorithm>

namespace seqtrawl {
namespace {

constexpr const char *kManualPage = R"roff(.TH SEQTRAWL 1 "" "seqtrawl {version}"
.nh
.ad l
.SH NAME
seqtrawl \- {purpose}
.SH SYNOPSIS
.B seqtrawl
.I COMMAND
[\fIOPTION\fR...] [\fIFILE\fR...]
.SH COMMANDS
{overview}{commands}.SH EXIT STATUS
{status}
.SH ENVIRONMENT
.TP
.B SEQTRAWL_PLUGIN_PATH
Further folders of plugins, separated by colons.
.SH SEE ALSO
.BR seqtrawl\-gui (1).
The whole manual is in \fIshare/doc/seqtrawl\fR, and data to try in \fIshare/seqtrawl/examples\fR, both under the
folder of the installation, such as \fI/usr\fR.
)roff";

/// Text that roff prints as it stands. `\&` keeps a line from being read as a request.
std::string roff(std::string_view text) {
    std::string escaped = "\\&";
    for (const char letter : text) {
        if (letter == '\\')
            escaped += "\\e";
        else if (letter == '-')
            escaped += "\\-";
        else if (letter == '\'')
            escaped += "\\(aq";
        else if (letter == '|' || letter == '\n') // A long list of choices may break after a bar.
            escaped += letter == '|' ? "|\\:" : "\n\\&";
        else
            escaped += letter;
    }
    return escaped;
}

std::string entryOf(const Option &option) {
    const std::string letter = option.letter ? fmt::format("-{}, ", option.letter) : "";
    const std::string flag = option.positional ? "" : letter + "--" + option.name + ' ';
    const std::string value = option.type == Option::Type::Flag ? "" : valueNameOf(option);
    return fmt::format(".TP\n\\fB{}\\fI{}\\fR{}\n{}\n", roff(flag), roff(value),
                       option.positional && option.repeats ? "..." : "", roff(helpOf(option)));
}

std::string sectionOf(const TaskType &type) {
    std::string section = fmt::format(".SH \"seqtrawl {}\"\n{}.\n", roff(type.name), roff(type.summary.text()));
    const std::vector<Option> options = flagsOf(type, {});
    std::vector<std::string> groups{""};
    for (const Option &option : options) {
        if (!std::count(groups.begin(), groups.end(), option.group))
            groups.push_back(option.group);
    }
    for (const std::string &group : groups) {
        section += group.empty() ? "" : fmt::format(".SS \"{}\"\n", roff(group));
        for (const Option &option : options)
            section += option.group == group ? entryOf(option) : "";
    }
    return section + fmt::format(".SS Examples\n.EX\n{}\n.EE\n", roff(type.examples));
}

} // namespace

std::string manualPage(const std::vector<TaskType> &types) {
    std::string overview, commands;
    for (const TaskType &type : types) {
        overview += fmt::format(".TP 12\n.B {}\n{}\n", roff(type.name), roff(type.summary.text()));
        commands += sectionOf(type);
    }
    return fmt::format(kManualPage, fmt::arg("version", SEQTRAWL_VERSION), fmt::arg("purpose", roff(kPurpose)),
                       fmt::arg("overview", overview), fmt::arg("commands", commands),
                       fmt::arg("status", roff(kExitStatus)));
}

} // namespace seqtrawl
