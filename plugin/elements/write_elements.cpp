#include "core/machine.h"
#include "host/workflow/hit_stream.h"
#include "io/result_file.h"
#include "io/text.h"
#include "io/write/writer.h"
#include "plugin/elements/elements.h"
#include "plugin/elements/output_files.h"

#include <algorithm>

namespace seqtrawl::flow {
namespace {

void addFeatures(Record &record, AnnotationTable table) {
    for (Annotation &item : table.items)
        record.features.push_back(std::move(item.feature));
}

/// Writers of records flush for each batch, so records are handed over a megabyte at a time.
class RecordFile : public OpenFile {
public:
    explicit RecordFile(const FileRequest &request)
        : format(request.format), file(ResultKind::Records, format, request.path, request.warn) {}

    void finish() override {
        file.write(std::exchange(batch, {}));
        file.finish();
    }

protected:
    void add(Record record) {
        batch.records.push_back(std::make_shared<Record>(std::move(record)));
        if ((heldBytes += weightBytes(batch.records.back())) > kMiB) {
            file.write(std::exchange(batch, {}));
            heldBytes = 0;
        }
    }

    const std::string format;

private:
    ResultFile file;
    RecordBatch batch;
    int64_t heldBytes = 0;
};

class SequenceOutput final : public RecordFile {
public:
    using RecordFile::RecordFile;

    void write(ElementContext &context, const Packet &packet, const Settings &settings) override {
        const Record &given = *context.sequence(packet);
        const int64_t pieces = format == "fasta" && settings.has("split")
                                   ? std::min(settings.number("split").value_or(1), given.length)
                                   : 1;
        for (int64_t i = 0; i < pieces && pieces > 1; ++i) {
            const Interval range{given.length * i / pieces, given.length * (i + 1) / pieces};
            add(*makeRecord(placeName(given, range, Strand::Plus),
                            given.residues.substr(size_t(range.begin), size_t(range.length())), given.alphabet));
        }
        if (pieces > 1)
            return;
        Record record{given.name, given.description, given.alphabet, given.circular, {}, given.length, given.residues};
        addFeatures(record, context.annotations(packet));
        add(std::move(record));
    }
};

/// What annotations lie on: the sequence that is bound, or else the one that they were made for.
RecordPtr annotatedRecord(ElementContext &context, const Packet &packet, const AnnotationTable &table,
                          const Settings &settings) {
    const auto *bound = context.get<RecordPtr>(packet, "sequence");
    return bound          ? *bound
           : table.record ? table.record
                          : makeRecord(settings.text("annotations-name"), "", Alphabet::Dna);
}

class AnnotationOutput final : public RecordFile {
public:
    using RecordFile::RecordFile;

    void write(ElementContext &context, const Packet &packet, const Settings &settings) override {
        AnnotationTable table = context.annotations(packet);
        if (isOn(settings, "merge")) {
            merged.name = settings.text("annotations-name");
            return addFeatures(merged, std::move(table));
        }
        if (table.items.empty() && format != "genbank")
            return;
        const RecordPtr on = annotatedRecord(context, packet, table, settings);
        // Other programs read no GenBank record that lacks its letters.
        Record record{on->name,
                      on->description,
                      on->alphabet,
                      on->circular,
                      {},
                      on->length,
                      format == "genbank" ? on->residues : ""};
        addFeatures(record, std::move(table));
        add(std::move(record));
    }

    void finish() override {
        for (const Feature &feature : merged.features) {
            for (const LocationPart &part : feature.location.parts)
                merged.length = std::max(merged.length, part.range.end);
        }
        if (format == "genbank")
            merged.residues.assign(size_t(merged.length), 'N');
        if (!merged.features.empty())
            add(std::move(merged));
        RecordFile::finish();
    }

private:
    Record merged;
};

/// A row for each part of each annotation.
class AnnotationCsv final : public OpenFile {
public:
    explicit AnnotationCsv(const FileRequest &request)
        : out(request.path), separator(request.settings.text("separator")),
          named(isOn(request.settings, "write_names")) {
        writeRow("Sequence name", {"Name", "Start", "End", "Length", "Complementary", "Qualifiers"});
    }

    void write(ElementContext &context, const Packet &packet, const Settings &settings) override {
        const AnnotationTable table = context.annotations(packet);
        for (const Annotation &item : table.items) {
            std::string qualifiers;
            for (const auto &[name, value] : item.feature.qualifiers)
                qualifiers.append(qualifiers.empty() ? "" : "; ").append(name).append(value ? '=' + *value : "");
            for (const LocationPart &part : item.feature.location.parts)
                writeRow(annotatedRecord(context, packet, table, settings)->name,
                         {std::string(nameOf(item.feature)), std::to_string(part.range.begin + 1),
                          std::to_string(part.range.end), std::to_string(part.range.length()),
                          part.strand == Strand::Minus ? "yes" : "no", qualifiers});
        }
    }

    void finish() override { out.commit(); }

private:
    void writeRow(const std::string &sequence, std::vector<std::string> cells) {
        if (named)
            cells.insert(cells.begin(), sequence);
        for (size_t i = 0; i < cells.size(); ++i) {
            // A spreadsheet would run a cell that starts like a formula.
            out << (i > 0 ? separator : "") << (cells[i].find_first_of("=+-@\t\r") == 0 ? "\"'" : "\"");
            for (const char c : cells[i])
                out << (c == '"' ? "\"" : "") << c;
            out << '"';
        }
        out << '\n';
    }

    Sink out;
    const std::string separator;
    const bool named;
};

class AlignmentOutput final : public OpenFile {
public:
    explicit AlignmentOutput(const FileRequest &request) : out(request.path), clustal(request.format == "clustal") {}

    void write(ElementContext &context, const Packet &packet, const Settings & /*settings*/) override {
        const auto *stacks = context.get<Alignments>(packet, "msa");
        for (size_t i = 0; stacks && i < stacks->size(); ++i) {
            if (clustal) {
                writeAlignment(out, (*stacks)[i]);
                continue;
            }
            for (const MultipleAlignment::Row &row : (*stacks)[i].rows)
                writeFasta(out, row.name, "", row.letters);
        }
    }

    void finish() override { out.commit(); }

private:
    Sink out;
    const bool clustal;
};

class HitOutput final : public OpenFile {
public:
    explicit HitOutput(const FileRequest &request)
        : file(ResultKind::Hits, request.format, request.path, request.warn,
               request.format == "fasta" ? request.settings.number("flank").value_or(0) : 0, usableCores()) {}

    void write(ElementContext &context, const Packet &packet, const Settings & /*settings*/) override {
        if (const auto *table = context.get<AnnotationTable>(packet, "annotations"))
            stream.add(*table);
    }

    void finish() override {
        stream.finish();
        file.finish();
    }

private:
    ResultFile file;
    HitStream stream{file};
};

class MappingOutput final : public OpenFile {
public:
    explicit MappingOutput(const FileRequest &request)
        : file(ResultKind::Assignments, request.format, request.path, request.warn, 0, usableCores()) {}

    void write(ElementContext &context, const Packet &packet, const Settings & /*settings*/) override {
        if (const auto *batch = context.get<MappingBatch>(packet, "mappings"))
            file.write(*batch);
    }

    void finish() override { file.finish(); }

private:
    ResultFile file;
};

class TableOutput final : public OpenFile {
public:
    explicit TableOutput(const FileRequest &request)
        : file(ResultKind::Table, request.format, request.path, request.warn) {}

    void write(ElementContext &context, const Packet &packet, const Settings & /*settings*/) override {
        const auto *table = context.get<Table>(packet, "table");
        if (!table)
            return;
        if (columns.value_or(table->columns) != table->columns)
            throw Error("tables with different columns cannot share a file; give each its own writer");
        columns = table->columns;
        file.write(*table);
    }

    void finish() override { file.finish(); }

private:
    ResultFile file;
    std::optional<std::vector<std::string>> columns;
};

template <class Kind>
std::unique_ptr<OpenFile> openAs(const FileRequest &request) {
    return std::make_unique<Kind>(request);
}

std::unique_ptr<OpenFile> openAnnotations(const FileRequest &request) {
    return request.format == "csv" ? openAs<AnnotationCsv>(request) : openAs<AnnotationOutput>(request);
}

std::vector<std::string> formatNames(ResultKind kind) {
    std::vector<std::string> names;
    for (const OutputFormat &format : outputFormats(kind))
        names.push_back(format.name);
    return names;
}

RecordDetail detailForHits(const Settings &settings) {
    // Without a name of its own, a file is named after where each record came from.
    if (settings.has("url-out") && (!settings.has("flank") || settings.number("flank") == 0)) {
        for (const OutputFormat &format : outputFormats(ResultKind::Hits)) {
            if (format.name == formatFor(settings))
                return format.detail;
        }
    }
    return RecordDetail::Residues;
}

ElementType writerType(const char *name, Message label, Message summary, Port input, FileOpener open,
                       std::vector<Attribute> attributes, const std::vector<Attribute> &own = {}) {
    input.contents.push_back({"url", SlotType::Text, Slot::Need::Optional});
    attributes.insert(attributes.end(), own.begin(), own.end());
    return {name,
            std::move(label),
            std::move(summary),
            ElementType::Group::Write,
            {std::move(input)},
            {},
            std::move(attributes),
            [open](ElementContext &context) { writeMessages(context, open); }};
}

} // namespace

std::vector<ElementType> writerTypes() {
    using enum Slot::Need;
    using Type = Option::Type;
    std::vector<ElementType> types{
        writerType("write-hits", Message("Write hits"), Message("Writes hits in any format that a search can."),
                   {"in-annotations", {{"annotations", SlotType::Hits}}}, openAs<HitOutput>,
                   writerAttributes(formatNames(ResultKind::Hits), true),
                   {{{"flank", Type::Integer, Message("in FASTA, add this many residues on each side of a hit"), "0", 0,
                      10'000'000}}}),
        writerType(
            "write-sequence", Message("Write sequences"),
            Message("Writes each sequence, with the annotations that are bound."),
            {"in-sequence", {{"sequence"}, {"annotations", SlotType::Annotations, Optional, true}}},
            openAs<SequenceOutput>, writerAttributes(formatNames(ResultKind::Records), false),
            {switchAttribute("accumulate", Message("write all to one file; otherwise each gets a numbered file"), true),
             {{"split", Type::Integer, Message("in FASTA, cut each sequence into this many pieces"), "1", 1,
               1'000'000}}}),
        writerType(
            "write-annotations", Message("Write annotations"), Message("Writes annotations or hits as features."),
            {"in-annotations",
             {{"annotations", SlotType::Annotations, Required, true}, {"sequence", SlotType::Sequence, Optional}}},
            openAnnotations, writerAttributes({"genbank", "gff3", "bed", "csv"}, false),
            {switchAttribute("merge", Message("put the annotations of all sequences in one table"), false),
             {{.name = "annotations-name", .help = Message("the name of that table"), .fallback = "Unknown features"}},
             {{.name = "separator", .help = Message("in CSV, what stands between cells"), .fallback = ","}},
             switchAttribute("write_names", Message("in CSV, start each row with the sequence's name"), false)}),
        writerType("write-msa", Message("Write alignments"),
                   Message("Writes multiple alignments: a pattern with its hits, or the reads of a consensus."),
                   {"in-msa", {{"msa", SlotType::Alignment}}}, openAs<AlignmentOutput>,
                   writerAttributes({"clustal", "fasta"}, false)),
        writerType("write-table", Message("Write a table"), Message("Writes the table that a task gives."),
                   {"in-table", {{"table", SlotType::Table}}}, openAs<TableOutput>,
                   writerAttributes(formatNames(ResultKind::Table), true)),
        writerType("write-mappings", Message("Write placed reads"),
                   Message("Writes the reads that were mapped or assigned."),
                   {"in-mappings", {{"mappings", SlotType::Mappings}}}, openAs<MappingOutput>,
                   writerAttributes(formatNames(ResultKind::Assignments), true)),
    };
    types.back().needsAlignments = [](const Settings &settings) { return formatFor(settings) != "paf"; };
    for (ElementType &type : types) {
        if (type.inputs[0].name == "in-annotations")
            type.needsOfRecords = detailForHits;
    }
    return types;
}

} // namespace seqtrawl::flow
