#include "io/targets.h"

#include "core/error.h"
#include "io/duplicate_names.h"
#include "io/paths.h"
#include "io/sequence_file.h"
#include "io/text.h"

#include <filesystem>
#include <utility>

namespace seqtrawl {
namespace {

Message alphabetName(Alphabet alphabet) {
    return alphabet == Alphabet::Dna ? Message("DNA") : Message("protein");
}

/// Files, one after another. Only pipes and the current file are open, so there can be thousands.
class FileChain final : public SequenceSource {
public:
    enum class Use { Targets, Reads };

    FileChain(const std::vector<std::string> &paths, std::optional<Alphabet> stated, Use use, MessageSink warnings)
        : warn(std::move(warnings)), duplicates(warn), common(stated), use(use), warnedOfEmpty(use == Use::Reads) {
        for (const std::string &path : paths)
            add(path, stated.has_value());
    }

    std::optional<Record> nextRecord() override {
        for (; current < members.size(); ++current) {
            Member &member = members[current];
            if (!member.file)
                member.file = std::make_unique<SequenceFile>(member.path, warn);
            std::optional<Record> record = member.file->nextRecord();
            if (record) {
                if (use == Use::Targets)
                    duplicates.add(record->name, member.name);
                atRecordStart = true;
                return record;
            }
            member.file.reset();
            passedLetters += member.letters;
        }
        duplicates.finish();
        return {};
    }

    size_t read(std::span<char> letters) override {
        if (current == members.size())
            return 0;
        SequenceFile &file = *members[current].file;
        const size_t count = file.read(letters);
        if (common == Alphabet::Dna)
            file.requireNucleotides();
        if (!letters.empty() && std::exchange(atRecordStart, false) && count == 0 &&
            !std::exchange(warnedOfEmpty, true) && warn)
            warn(Message("%1: this record has no sequence; records like it are passed over", file.place()));
        return count;
    }

    [[nodiscard]] std::string_view qualities() const override { return members.at(current).file->qualities(); }
    Alphabet alphabet() override { return common.value_or(Alphabet::Dna); }
    std::optional<int64_t> sizeHint() override { return sized ? std::optional(totalLetters) : std::nullopt; }
    bool annotated() override { return anyAnnotated; }
    [[nodiscard]] double progress() const override {
        double letters = double(passedLetters);
        if (current < members.size() && members[current].file)
            letters += members[current].file->progress() * double(members[current].letters);
        return sized ? letters / double(std::max<int64_t>(totalLetters, 1)) : 0;
    }

private:
    struct Member {
        std::string path;
        std::string name;
        int64_t letters;
        std::unique_ptr<SequenceFile> file;
    };

    void add(const std::string &path, bool alphabetStated) {
        std::error_code ignored;
        const bool staysOpen = members.empty() || path == "-" || !std::filesystem::is_regular_file(path, ignored);
        auto file = std::make_unique<SequenceFile>(path, staysOpen ? warn : MessageSink());
        const std::string name = displayName(path);
        if (!file->hasResidues() && file->annotated())
            throw Error("%1 holds annotations and no sequence; give it to --annotations, beside a file of sequences",
                        name);
        if (!file->hasResidues() && !(use == Use::Reads && file->hasRecords()))
            throw Error("%1 holds no sequence; check that it was saved or downloaded whole", name);
        if (use == Use::Reads && file->alphabet() == Alphabet::Protein)
            throw Error("%1 is protein, and reads must be nucleotides; check the file's name", name);
        if (!common)
            common = file->alphabet();
        if (!alphabetStated && file->alphabet() != common)
            throw Error("%1 is %2 but %3 is %4; search them one at a time, or give --alphabet", members.front().name,
                        alphabetName(alphabet()), name, alphabetName(file->alphabet()));
        if (common == Alphabet::Dna)
            file->requireNucleotides();
        const std::optional<int64_t> letters = file->sizeHint();
        sized = sized && letters;
        totalLetters += letters.value_or(0);
        anyAnnotated = anyAnnotated || file->annotated();
        members.push_back({path, name, letters.value_or(0), staysOpen ? std::move(file) : nullptr});
    }

    MessageSink warn;
    DuplicateNames duplicates;
    std::optional<Alphabet> common;
    Use use;
    std::vector<Member> members;
    size_t current = 0;
    int64_t totalLetters = 0;
    int64_t passedLetters = 0;
    bool atRecordStart = false;
    bool warnedOfEmpty;
    bool sized = true;
    bool anyAnnotated = false;
};

/// Gives all records one alphabet, and their annotations.
class Targets final : public SequenceSource {
public:
    Targets(std::shared_ptr<SequenceSource> records, std::optional<Alphabet> stated, Annotations annotations,
            MessageSink warn)
        : records(std::move(records)), alphabetStated(stated), common(stated ? *stated : this->records->alphabet()),
          annotations(std::move(annotations)), warn(std::move(warn)) {}

    std::optional<Record> nextRecord() override {
        std::optional<Record> record = records->nextRecord();
        if (record) {
            if (!alphabetStated && record->alphabet != common)
                throw Error("'%1' is %2 but the first target is %3; search them one at a time, or give --alphabet",
                            excerpt(record->name), alphabetName(record->alphabet), alphabetName(common));
            record->alphabet = common;
            annotations.attachTo(*record, warn);
        } else if (const MessageSink once = std::exchange(warn, {})) {
            for (const Message &mismatch : annotations.mismatches())
                once(mismatch);
        }
        return record;
    }

    size_t read(std::span<char> letters) override { return records->read(letters); }
    [[nodiscard]] std::string_view qualities() const override { return records->qualities(); }
    Alphabet alphabet() override { return common; }
    std::optional<int64_t> sizeHint() override { return records->sizeHint(); }
    bool annotated() override { return !annotations.empty() || records->annotated(); }
    [[nodiscard]] double progress() const override { return records->progress(); }

private:
    std::shared_ptr<SequenceSource> records;
    bool alphabetStated;
    Alphabet common;
    Annotations annotations;
    MessageSink warn;
};

} // namespace

std::shared_ptr<SequenceSource> openTargetFiles(const std::vector<std::string> &paths, std::optional<Alphabet> alphabet,
                                                Annotations annotations, const MessageSink &warn) {
    return asTargets(std::make_shared<FileChain>(paths, alphabet, FileChain::Use::Targets, warn), alphabet,
                     std::move(annotations), warn);
}

std::shared_ptr<SequenceSource> asTargets(std::shared_ptr<SequenceSource> records, std::optional<Alphabet> alphabet,
                                          Annotations annotations, const MessageSink &warn) {
    return std::make_shared<Targets>(std::move(records), alphabet, std::move(annotations), warn);
}

std::shared_ptr<SequenceSource> openReadFiles(const std::vector<std::string> &paths, const MessageSink &warn) {
    return std::make_shared<FileChain>(paths, Alphabet::Dna, FileChain::Use::Reads, warn);
}

std::shared_ptr<SequenceSource> asNucleotides(std::shared_ptr<SequenceSource> records) {
    if (records->alphabet() == Alphabet::Protein)
        throw Error("'%1' is a protein, and this needs nucleotides; check the input",
                    excerpt(records->nextRecord().value_or(Record()).name));
    return records;
}

} // namespace seqtrawl
