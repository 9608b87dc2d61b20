#include "plugin/elements/output_files.h"

#include "io/paths.h"
#include "io/result_file.h"
#include "io/text.h"
#include "io/write/sink.h"

#include <QFile>
#include <QTemporaryDir>

#include <algorithm>
#include <filesystem>
#include <map>
#include <set>

namespace seqtrawl::flow {
namespace {

namespace fs = std::filesystem;

constexpr size_t kMostOpenFiles = 64;

std::string withSuffix(const fs::path &path, const std::string &suffix) {
    return path.parent_path() / (path.stem().string() + suffix + path.extension().string());
}

bool isRegularFile(const std::string &path) {
    std::error_code ignored;
    return path != "-" && !path.starts_with("/dev/") && fs::is_regular_file(path, ignored);
}

std::string extensionOf(const std::string &format) {
    for (const OutputFormat &known : outputFormats(ResultKind::Hits)) {
        if (known.name == format)
            return format == "fasta" ? "fa" : known.extensions.front();
    }
    return format;
}

/// Replaces `path` with its own text and that of `addition`, less a header line that both have.
void appendFile(const std::string &path, const std::string &addition, bool headed) {
    Sink out(path);
    QByteArray header;
    for (const std::string &part : {path, addition}) {
        QFile file(fs::absolute(part));
        if (!file.open(QIODevice::ReadOnly))
            out.fail(file.errorString().toStdString());
        QByteArray text = file.readLine();
        if (headed && std::exchange(header, text) == text)
            text = file.read(kMiB);
        char last = '\n';
        for (; !text.isEmpty(); text = file.read(kMiB)) {
            out << std::string_view(text.data(), size_t(text.size()));
            last = text.back();
        }
        if (file.error() != QFile::NoError)
            out.fail(file.errorString().toStdString());
        out << (last == '\n' ? "" : "\n");
    }
    out.commit();
}

class OutputFiles {
public:
    OutputFiles(ElementContext &context, FileOpener open) : context(context), open(open) {}

    void run() {
        Target *target = nullptr;
        std::string origin;
        bool single = false, fixed = false;
        // A named file is opened first, so that a wrong folder is told before the work, and no result is an empty file.
        if (const Settings &settings = context.settings(); !context.scripted() && settings.has("url-out")) {
            fixed = !isSingle(settings);
            target = fixed ? &find(settings.text("url-out"), settings) : nullptr;
        }
        while (const std::optional<Packet> packet = context.take()) {
            const Settings &settings = context.settings(&*packet);
            if (!fixed) {
                const auto *url = context.get<std::string>(*packet, "url");
                const std::string &from = url ? *url : packet->bundle->input.path;
                if (!target || single || from != origin || context.scripted()) {
                    origin = from;
                    single = isSingle(settings);
                    target = &find(pathFor(settings, origin), settings);
                }
            }
            target->file->write(context, *packet, settings);
            if (single)
                finishAll();
        }
        finishAll();
    }

private:
    enum class Mode { Overwrite, Append, KeepOld };

    struct Target {
        Mode mode = Mode::Overwrite;
        std::string format;
        std::unique_ptr<QTemporaryDir> scratch; ///< Holds what is to be appended.
        std::unique_ptr<OpenFile> file;
    };

    static bool isSingle(const Settings &settings) {
        return settings.has("accumulate") && !isOn(settings, "accumulate");
    }

    std::string pathFor(const Settings &settings, const std::string &origin) {
        std::string path = settings.text("url-out");
        if (path.empty()) {
            fs::path name = origin.empty() || origin == "-" ? context.id() : fs::path(origin).filename().string();
            name = name.extension() == ".gz" ? name.stem() : name;
            path = context.folders().output(name.stem().string() + settings.text("url-suffix") + '.' +
                                            extensionOf(formatFor(settings)));
            while (context.isInput(path))
                path = withSuffix(path, "_out");
        }
        return isSingle(settings) && path != "-" ? withSuffix(path, '_' + std::to_string(++numbers[path])) : path;
    }

    Target &find(const std::string &path, const Settings &settings) {
        if (const auto known = targets.find(path); known != targets.end())
            return known->second;
        if (targets.size() == kMostOpenFiles)
            finishAll();
        if (path.ends_with(".gz"))
            throw Error("output is not compressed, so %1 would be misnamed; choose another name", path)
                .about("url-out");
        const std::string mode = settings.text("write-mode");
        Target target{mode == "4" ? Mode::KeepOld : Mode::Overwrite, formatFor(settings)};
        if ((mode == "2" || finished.contains(path)) && isRegularFile(path))
            target.mode = Mode::Append;
        if (target.mode == Mode::Overwrite && context.isInput(path))
            throw Error("%1 is also an input, which would be lost; choose another name", path).about("url-out");
        if (target.mode == Mode::Append && (target.format == "sam" || target.format == "bam"))
            throw Error("%1 cannot be appended to, since its header comes first; choose another mode", path)
                .about("write-mode");
        if (target.mode == Mode::Append && !(target.scratch = std::make_unique<QTemporaryDir>())->isValid())
            throw Error("cannot make a temporary folder: %1", target.scratch->errorString().toStdString());
        std::error_code ignored; // Opening the file says what is wrong.
        fs::create_directories(fs::path(path).parent_path(), ignored);
        try {
            target.file = open({target.scratch ? scratchPath(target) : path, target.format, settings,
                                [this](const Message &message) { context.task().warn(message); }});
        } catch (const Error &error) {
            throw Error(error).about("url-out");
        }
        return targets[path] = std::move(target);
    }

    static std::string scratchPath(const Target &target) { return target.scratch->filePath("part").toStdString(); }

    static void finish(const std::string &path, Target &target) {
        std::string old;
        if (target.mode == Mode::KeepOld && isRegularFile(path)) {
            for (int number = 1; old.empty() || fs::exists(old); ++number)
                old = withSuffix(path, "_oldcopy" + std::to_string(number));
            if (std::rename(path.c_str(), old.c_str()) != 0)
                throw Error("cannot keep the old %1 as %2: %3", path, old, lastSystemError());
        }
        try {
            target.file->finish();
        } catch (const Error &) {
            if (!old.empty())
                std::rename(old.c_str(), path.c_str());
            throw;
        }
        if (target.scratch)
            appendFile(path, scratchPath(target),
                       target.format == "tsv" || target.format == "csv" || target.format == "gff3");
    }

    void finishAll() {
        for (auto &[path, target] : targets) {
            finish(path, target);
            if (finished.insert(path).second && isRegularFile(path))
                context.wrote(path);
        }
        targets.clear();
    }

    ElementContext &context;
    const FileOpener open;
    std::map<std::string, Target> targets;
    std::set<std::string> finished;
    std::map<std::string, int64_t> numbers;
};

} // namespace

std::vector<Attribute> writerAttributes(std::vector<std::string> formats, bool byExtension) {
    Attribute format = choiceAttribute("document-format",
                                       byExtension ? Message("by default what the extension of url-out says")
                                                   : Message("the file's format"),
                                       std::move(formats));
    format.respell = [](const std::string &name) { return upperCase(name) == "GFF" ? "gff3" : name; };
    if (byExtension)
        format.option.fallback.clear();
    return {
        {{.name = "url-out",
          .type = Option::Type::Path,
          .help = Message("the file to write; by default one named after each input file")},
         Attribute::Role::OutputFile},
        format,
        {{.name = "url-suffix", .help = Message("added to a name that is made from an input file's")}},
        choiceAttribute(
            "write-mode",
            Message("if the file exists, 4 keeps it under another name, 0 or 1 overwrites it, and 2 appends"),
            {"4", "0", "1", "2"}),
    };
}

std::string formatFor(const Settings &settings) {
    const Option &option = settings.option("document-format");
    const std::string stated = settings.text("document-format"),
                      named = formatOfPath(settings.text("url-out")).value_or("");
    return !stated.empty()                                                   ? stated
           : std::count(option.choices.begin(), option.choices.end(), named) ? named
                                                                             : option.choices.front();
}

void writeMessages(ElementContext &context, FileOpener open) {
    OutputFiles(context, open).run();
}

} // namespace seqtrawl::flow
