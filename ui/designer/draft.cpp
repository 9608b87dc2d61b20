#include "ui/designer/draft.h"

#include "host/workflow/script_element.h"
#include "host/workflow/uwl.h"
#include "ui/text.h"

#include <QDir>
#include <QFileInfo>
#include <QStandardPaths>

namespace seqtrawl::ui {
namespace {

using flow::Binding;
using flow::Workflow;

constexpr const char *kFirstScript = "\n// Sets out_annotations, out_sequence or out_text. null drops the message.\n"
                                     "out_annotations = in_annotations.filter(hit => true);\n";

/// After an edit they would point at the wrong places.
void forgetLines(flow::Property &property) {
    property.line = 0;
    for (flow::Property &child : property.children)
        forgetLines(child);
}

bool holdsBinding(const std::vector<Binding> &bindings, const Binding &wanted) {
    return std::any_of(bindings.begin(), bindings.end(), [&](const Binding &b) {
        return b.source == wanted.source && b.port == wanted.port && b.slot == wanted.slot;
    });
}

std::vector<Binding> usualBindings(const flow::Graph &graph) {
    std::vector<Binding> all;
    for (const flow::Edge &edge : graph.edges()) {
        const std::vector<Binding> some = graph.suggestBindings(edge.to, edge.port, edge.from);
        all.insert(all.end(), some.begin(), some.end());
    }
    return all;
}

/// Whether its source is upstream and has that slot. One that involves an element that we lack is left alone.
bool stillHolds(const flow::Graph &graph, const Binding &binding) {
    const auto from = graph.indexOf(binding.source.element), to = graph.indexOf(binding.port.element);
    const auto lacking = [](const flow::Stage &stage) { return !stage.type; };
    if (!from || !to || std::any_of(graph.stages().begin(), graph.stages().end(), lacking))
        return from && to;
    const std::vector<size_t> upstream = graph.ancestors({*to}, false);
    const auto offered = graph.outputSlots(*from);
    return std::count(upstream.begin(), upstream.end(), *from) > 0 &&
           std::any_of(offered.begin(), offered.end(),
                       [&](const flow::Slot &slot) { return slot.name == flow::usualSlotName(binding.source.part); });
}

/// Makes the paths of inputs absolute, for a workflow that leaves its folder.
void anchorInputs(Workflow &workflow, const flow::Graph &graph) {
    const auto anchor = [&graph](std::string &path) {
        if (const QFileInfo found(qstring(graph.folders().input(path))); !path.empty() && found.exists())
            path = found.absoluteFilePath().toStdString();
    };
    for (flow::Include &include : workflow.includes)
        anchor(include.path);
    for (size_t i = 0; i < workflow.elements.size(); ++i) {
        const flow::Stage &stage = graph.stages()[i];
        flow::Element &element = workflow.elements[i];
        for (flow::Property &property : element.body.children) {
            const flow::Attribute *attribute = stage.type ? stage.type->attribute(property.name) : nullptr;
            if (attribute && attribute->option.type == Option::Type::Path &&
                attribute->role != flow::Attribute::Role::OutputFile)
                anchor(property.value);
        }
        std::vector<flow::InputEntry> entries = stage.inputs;
        for (flow::InputEntry &entry : entries)
            anchor(entry.path);
        for (size_t a = 0; !entries.empty() && a < stage.type->attributes.size(); ++a) {
            if (stage.type->attributes[a].role == flow::Attribute::Role::Inputs)
                flow::setInputEntries(element, stage.type->attributes[a].option.name, entries);
        }
    }
}

} // namespace

/// Workflows are small, so a step keeps the whole of it from before and after.
class Draft::Step final : public QUndoCommand {
public:
    Step(Draft &draft, Workflow after, const QString &title, QString key)
        : QUndoCommand(title), draft(draft), before(draft.workflow()), after(std::move(after)), key(std::move(key)) {}

    void undo() override { draft.show(before); }
    void redo() override { draft.show(after); }
    [[nodiscard]] int id() const override { return key.isEmpty() ? -1 : 1; }
    bool mergeWith(const QUndoCommand *next) override {
        const auto *step = static_cast<const Step *>(next);
        if (step->key == key)
            after = step->after;
        return step->key == key;
    }

private:
    Draft &draft;
    Workflow before, after;
    QString key;
};

Draft::Draft(const Registry &registry) : elements(registry), checked(check({})) {}

QString Draft::outputFolder() const {
    if (!chosenFolder.isEmpty())
        return chosenFolder;
    if (!file.isEmpty())
        return QFileInfo(file).absolutePath();
    return QDir(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)).filePath("seqtrawl");
}

void Draft::setOutputFolder(const QString &folder) {
    chosenFolder = folder;
    show(workflow());
}

flow::Graph Draft::check(Workflow workflow) const {
    return {std::move(workflow), elements, outputFolder().toStdString()};
}

void Draft::show(Workflow workflow) {
    checked = check(std::move(workflow));
    emit changed();
}

void Draft::clear() {
    file.clear();
    history.clear();
    show({});
}

void Draft::load(const QString &path, bool copy) {
    const QString absolute = QFileInfo(path).absoluteFilePath();
    Workflow loaded = flow::loadWorkflow(absolute.toStdString());
    for (flow::Element &element : loaded.elements)
        forgetLines(element.body);
    for (flow::Link &link : loaded.links)
        link.entry.line = 0;
    for (Binding &binding : loaded.bindings)
        binding.entry.line = 0;
    file = copy ? QString() : absolute;
    history.clear();
    show(std::move(loaded));
}

void Draft::save(const QString &path) {
    const QFileInfo target(path);
    Workflow saved = workflow();
    if (target.absolutePath() != qstring(saved.folder))
        anchorInputs(saved, checked);
    saved.folder = target.absolutePath().toStdString();
    flow::saveWorkflow(saved, target.absoluteFilePath().toStdString());
    file = target.absoluteFilePath();
    history.setClean();
    show(std::move(saved));
}

void Draft::edit(const QString &title, const Change &change, const QString &key) {
    Workflow next = workflow();
    change(next);
    const flow::Graph trial = check(next);
    const std::vector<Binding> before = usualBindings(checked), after = usualBindings(trial);
    std::erase_if(next.bindings, [&](const Binding &binding) {
        return !stillHolds(trial, binding) || (holdsBinding(before, binding) && !holdsBinding(after, binding));
    });
    for (const Binding &binding : after) {
        if (!holdsBinding(before, binding) && !holdsBinding(next.bindings, binding))
            next.bindings.push_back(binding);
    }
    history.push(new Step(*this, std::move(next), title, key));
}

std::string Draft::addElement(const std::string &type, QPointF position, const Change &prepare) {
    const flow::ElementTypePtr known = elements.find(type);
    const std::string stem = type.starts_with("Script-") ? "script" : type;
    const QString label = known ? Text::of(known->label) : qstring(type);
    flow::Element element{stem, type, label.toStdString()};
    for (int number = 2; workflow().find(element.id); ++number)
        element = {stem + '-' + std::to_string(number), type, QString("%1 %2").arg(label).arg(number).toStdString()};
    if (known && stem == "script")
        element.body.children.push_back({"script", kFirstScript, flow::Property::Form::Raw});
    edit(tr("Add an element"), [&](Workflow &next) {
        next.elements.push_back(element);
        place(next, element.id, position);
        if (prepare)
            prepare(next);
    });
    return element.id;
}

QString Draft::refusal(const std::string &from, const flow::Address &to) const {
    const auto sender = checked.indexOf(from), receiver = checked.indexOf(to.element);
    if (!sender || !receiver || !checked.stages()[*sender].type || !checked.stages()[*sender].type->output)
        return tr("This element has no output.");
    const std::vector<size_t> upstream = checked.ancestors({*sender}, false);
    if (std::count(upstream.begin(), upstream.end(), *receiver) > 0)
        return tr("This link would make a cycle.");
    for (const flow::Link &link : workflow().links) {
        if (link.from.element == from && link.to == to)
            return tr("These two are linked already.");
    }
    // A script takes whatever it is written for, and one with no output passes messages on.
    if (workflow().elements[*receiver].type.starts_with("Script-") || checked.outputSlots(*sender).empty())
        return {};
    for (const flow::Port &port : checked.stages()[*receiver].type->inputs) {
        if (port.name == to.part && checked.serves(*sender, port))
            return {};
    }
    return tr("%1 does not send what %2 needs.")
        .arg(qstring(workflow().elements[*sender].name), qstring(workflow().elements[*receiver].name));
}

void Draft::link(const std::string &from, const flow::Address &to) {
    const flow::Stage &sender = checked.stages().at(checked.indexOf(from).value_or(SIZE_MAX));
    const flow::Link made{{from, sender.type->output.value_or(flow::Port()).name}, to};
    edit(tr("Add a link"), [&](Workflow &next) { next.links.push_back(made); });
}

QPointF Draft::position(const std::string &id) const {
    for (const flow::Property &entry : workflow().visual.children) {
        const QStringList numbers = qstring(entry.valueOf("pos")).split(' ', Qt::SkipEmptyParts);
        const auto bounded = [](const QString &text) { return std::abs(text.toDouble()) < 1e5 ? text.toDouble() : 0; };
        if (entry.name == id && numbers.size() == 2)
            return {bounded(numbers[0]), bounded(numbers[1])};
    }
    // One that was never placed stands in a column for its distance from the readers.
    std::vector<int> depths(workflow().elements.size());
    for (size_t round = 0; round < depths.size(); ++round) {
        for (const flow::Edge &edge : checked.edges())
            depths[edge.to] = std::max(depths[edge.to], depths[edge.from] + 1);
    }
    const size_t stage = checked.indexOf(id).value_or(0);
    return {250.0 * depths[stage],
            130.0 * double(std::count(depths.begin(), depths.begin() + qsizetype(stage), depths[stage]))};
}

void Draft::place(Workflow &workflow, const std::string &id, QPointF position) {
    std::vector<flow::Property> &entries = workflow.visual.children;
    auto entry = std::find_if(entries.begin(), entries.end(), [&](const flow::Property &e) { return e.name == id; });
    if (entry == entries.end())
        entry = entries.insert(entry, {id});
    entry->form = flow::Property::Form::Tree;
    entry->setValue("pos", std::to_string(qRound(position.x())) + ' ' + std::to_string(qRound(position.y())));
}

} // namespace seqtrawl::ui
