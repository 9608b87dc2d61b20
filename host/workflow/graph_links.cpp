#include "host/workflow/graph.h"
#include "host/workflow/script_element.h"
#include "io/text.h"

#include <algorithm>

namespace seqtrawl::flow {
namespace {

template <class Item>
std::optional<size_t> placeByName(const std::vector<Item> &items, std::string_view name) {
    const auto item = std::find_if(items.begin(), items.end(), [&](const Item &i) { return i.name == name; });
    return item == items.end() ? std::nullopt : std::optional(item - items.begin());
}

template <class Item>
std::string namesOf(const std::vector<Item> &items) {
    std::string names;
    for (const Item &item : items)
        names += (names.empty() ? "" : ", ") + item.name;
    return names.empty() ? "-" : names;
}

bool isAmong(const std::vector<size_t> &stages, size_t stage) {
    return std::find(stages.begin(), stages.end(), stage) != stages.end();
}

Message describeSlotType(SlotType type) {
    switch (type) {
    case SlotType::Sequence:
        return Message("a sequence");
    case SlotType::Annotations:
        return Message("annotations");
    case SlotType::Hits:
        return Message("the hits of a search");
    case SlotType::Alignment:
        return Message("an alignment");
    case SlotType::Table:
        return Message("a table");
    case SlotType::Mappings:
        return Message("placed reads");
    default:
        return Message("text");
    }
}

} // namespace

std::vector<size_t> Graph::ancestors(std::vector<size_t> nearest, bool carried) const {
    std::vector<bool> seen(stageList.size());
    for (const size_t stage : nearest)
        seen[stage] = true;
    for (size_t i = 0; i < nearest.size(); ++i) {
        const ElementType &type = *stageList[nearest[i]].type;
        for (const Edge &edge : incoming[nearest[i]]) {
            if (!seen[edge.from] && (!carried || (type.carriesSlots && edge.port + 1 == type.inputs.size()))) {
                seen[edge.from] = true;
                nearest.push_back(edge.from);
            }
        }
    }
    return nearest;
}

std::vector<size_t> Graph::upstream(size_t stage, size_t port, bool carried) const {
    std::vector<size_t> senders;
    for (const Edge &edge : incoming[stage]) {
        if (edge.port == port)
            senders.push_back(edge.from);
    }
    return ancestors(std::move(senders), carried);
}

bool Graph::fits(const Source &source, SlotType wanted) const {
    const SlotType given = outputSlots(source.stage)[source.slot].type;
    if (given != SlotType::Annotations || wanted != SlotType::Hits)
        return given == wanted || (given == SlotType::Hits && wanted == SlotType::Annotations);
    // Annotations that were filtered or passed through a script are hits still.
    for (const size_t stage : ancestors({source.stage}, true)) {
        for (const Slot &slot : outputSlots(stage)) {
            if (slot.type == SlotType::Hits)
                return true;
        }
    }
    return false;
}

bool Graph::serves(size_t sender, const Port &input) const {
    // One that has no link yet may still be given hits.
    const bool open = !stageList[sender].type->inputs.empty() && incoming[sender].empty();
    for (size_t offered = 0; offered < outputSlots(sender).size(); ++offered) {
        for (const Slot &slot : input.contents) {
            const SlotType wanted = slot.type == SlotType::Hits && open ? SlotType::Annotations : slot.type;
            const bool enough = slot.need == Slot::Need::Required || slot.list;
            if (enough && fits({sender, offered}, wanted))
                return true;
        }
    }
    return false;
}

std::span<const Slot> Graph::outputSlots(size_t stage) const {
    const ElementTypePtr &type = stageList[stage].type;
    return type && type->output ? type->output->contents : std::span<const Slot>();
}

Address Graph::addressOf(const Source &source) const {
    return {model.elements[source.stage].id, outputSlots(source.stage)[source.slot].name};
}

std::vector<Source> Graph::candidates(size_t stage, size_t port, SlotType wanted) const {
    std::vector<Source> fitting;
    for (const size_t sender : upstream(stage, port, true)) {
        for (size_t slot = 0; slot < outputSlots(sender).size(); ++slot) {
            if (fits({sender, slot}, wanted))
                fitting.push_back({sender, slot});
        }
    }
    return fitting;
}

std::vector<Binding> Graph::suggestBindings(size_t stage, size_t port, size_t sender) const {
    const Port &input = stageList[stage].type->inputs[port];
    std::vector<Binding> bindings;
    for (const Slot &slot : input.contents) {
        bool done = false;
        for (const size_t from : ancestors({sender}, true)) {
            const std::span<const Slot> offered = outputSlots(from);
            // What an element has filtered or turned into another sequence must not come in beside its result.
            const auto &inputs = stageList[from].type->inputs;
            const bool reworks = !inputs.empty() && placeByName(inputs.back().contents, slot.name);
            for (size_t i = 0; i < offered.size() && !done; ++i) {
                if (fits({from, i}, slot.type) && (slot.type != SlotType::Text || offered[i].name == slot.name)) {
                    bindings.push_back({addressOf({from, i}), {model.elements[stage].id, input.name}, slot.name});
                    done = !slot.list || reworks;
                }
            }
            const bool annotates = slot.type == SlotType::Annotations || slot.type == SlotType::Hits;
            done = done || (annotates && !offered.empty() && offered[0].type == SlotType::Sequence);
        }
    }
    return bindings;
}

std::optional<std::pair<size_t, size_t>> Graph::findInput(const Address &address, int line) {
    const std::optional<size_t> stage = findStage(address.element, line);
    if (!stage)
        return {};
    const std::vector<Port> &inputs = stageList[*stage].type->inputs;
    if (const std::optional<size_t> port = placeByName(inputs, address.part))
        return std::pair(*stage, *port);
    report(*stage, "", Message("it has no input '%1'; its inputs are %2", excerpt(address.part), namesOf(inputs)),
           line);
    return {};
}

std::optional<size_t> Graph::findStage(const std::string &id, int line) {
    const std::optional<size_t> stage = indexOf(id);
    if (!stage)
        found.push_back({.line = line, .text = Message("there is no element '%1'; check the spelling", excerpt(id))});
    return stage && stageList[*stage].type ? stage : std::nullopt;
}

void Graph::connect(size_t index) {
    const Link &link = model.links[index];
    const int line = link.entry.line;
    const std::optional<size_t> from = findStage(link.from.element, line);
    const auto input = findInput(link.to, line);
    if (!from || !input)
        return;
    const Edge edge{index, *from, input->first, input->second};
    const auto same = [&](const Edge &other) { return other.from == edge.from && other.port == edge.port; };
    if (const auto &output = stageList[edge.from].type->output; !output || output->name != link.from.part)
        return report(edge.from, "", Message("it has no output '%1'; check the link", excerpt(link.from.part)), line);
    if (isAmong(ancestors({edge.from}, false), edge.to))
        return report(edge.to, "", Message("the link %1 makes a cycle; remove it", link.text()), line);
    if (std::any_of(incoming[edge.to].begin(), incoming[edge.to].end(), same))
        return report(edge.to, "", Message("the link %1 is there twice; remove one", link.text()), line);
    edgeList.push_back(edge);
    incoming[edge.to].push_back(edge);
}

void Graph::bind(const Binding &binding) {
    const int line = binding.entry.line;
    const std::optional<size_t> from = findStage(binding.source.element, line);
    const auto input = findInput(binding.port, line);
    if (!from || !input)
        return;
    const auto [to, port] = *input;
    const std::vector<Slot> &wanted = stageList[to].type->inputs[port].contents;
    const std::vector<Slot> offered(outputSlots(*from).begin(), outputSlots(*from).end());
    const auto source = placeByName(offered, usualSlotName(binding.source.part));
    const auto target = placeByName(wanted, usualSlotName(binding.slot));
    // A script that never mentions a slot has none of that name, and loses nothing by it.
    if (!target && model.elements[to].type.starts_with("Script-"))
        return;
    if (!source || !target)
        return report(source ? to : *from, "",
                      Message("it has no slot '%1'; its slots are %2",
                              excerpt(source ? binding.slot : binding.source.part), namesOf(source ? wanted : offered)),
                      line);
    const std::vector<size_t> senders = upstream(to, port, false);
    Source bound{*from, *source};
    const std::string route = binding.entry.valueOf("path-through");
    for (const std::string_view id : split(route, ',')) {
        if (const auto stage = trimmed(id).empty() ? std::nullopt : findStage(std::string(trimmed(id)), line))
            bound.through.push_back(*stage);
    }
    std::vector<size_t> needed = bound.through;
    needed.push_back(*from);
    for (const size_t stage : needed) {
        if (!isAmong(senders, stage))
            return report(to, binding.slot,
                          Message("%1 is not upstream of %2; link them, or bind the slot to another element",
                                  model.elements[stage].name, binding.port.part),
                          line);
    }
    if (!fits(bound, wanted[*target].type))
        return report(to, binding.slot,
                      Message("it takes %1, but %2 holds %3", describeSlotType(wanted[*target].type),
                              binding.source.text(), describeSlotType(offered[*source].type)),
                      line);
    std::vector<Source> &sources = stageList[to].sources[port][*target];
    if (std::find(sources.begin(), sources.end(), bound) == sources.end())
        sources.push_back(std::move(bound));
}

void Graph::checkInputs(size_t index) {
    const Stage &stage = stageList[index];
    for (size_t port = 0; port < stage.sources.size(); ++port) {
        const Port &input = stage.type->inputs[port];
        const Address address{model.elements[index].id, input.name};
        if (std::none_of(model.links.begin(), model.links.end(), [&](const Link &l) { return l.to == address; })) {
            if (!input.optional)
                report(index, "", Message("nothing is linked to its input '%1'; add a link", input.name));
            continue;
        }
        const std::vector<size_t> carried = upstream(index, port, true);
        for (size_t slot = 0; slot < input.contents.size() && !carried.empty(); ++slot) {
            const std::vector<Source> &sources = stage.sources[port][slot];
            const auto arrives = [&](const Source &source) { return isAmong(carried, source.stage); };
            if (input.contents[slot].need == Slot::Need::Required &&
                std::none_of(sources.begin(), sources.end(), arrives))
                report(index, input.contents[slot].name,
                       Message("this slot of its input '%1' needs %2; bind it to an element that sends that",
                               input.name, describeSlotType(input.contents[slot].type)));
        }
    }
    const auto leaves = [&](const Link &link) { return link.from.element == model.elements[index].id; };
    if (!outputSlots(index).empty() && std::none_of(model.links.begin(), model.links.end(), leaves))
        report(index, "", Message("its output is not linked, so its results are lost"), 0, true);
}

} // namespace seqtrawl::flow
