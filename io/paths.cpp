#include "io/paths.h"

#include "core/error.h"

#include <sys/stat.h>
#include <system_error>
#include <unistd.h>

namespace seqtrawl {

std::string displayName(const std::string &path) {
    return path == "-" ? "standard input" : path;
}

void requireReadable(const std::string &path) {
    if (path == "-")
        return;
    if (access(path.c_str(), R_OK) != 0)
        throw Error("cannot open %1: %2; check the name and the permissions", path, lastSystemError());
    if (struct stat status{}; stat(path.c_str(), &status) == 0 && S_ISDIR(status.st_mode))
        throw Error("%1 is a folder; name the files in it", path);
}

std::string lastSystemError() {
    return std::generic_category().message(errno);
}

std::string nameFromPath(std::string_view path) {
    if (path == displayName("-") || path.starts_with("/dev/fd/") || path == "/dev/stdin")
        return "sequence";
    path.remove_prefix(path.rfind('/') + 1);
    if (path.ends_with(".gz"))
        path.remove_suffix(3);
    const std::string_view stem = path.substr(0, path.rfind('.'));
    return std::string(stem.empty() ? "sequence" : stem);
}

} // namespace seqtrawl
