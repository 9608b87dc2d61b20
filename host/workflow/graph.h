#pragma once
#include "host/workflow/catalog.h"

#include <map>

namespace seqtrawl::flow {

struct Problem {
    std::string element; ///< Its id, or empty.
    std::string attribute;
    int line = 0;
    Message text;
    bool warning = false;
};

/// An output slot that fills an input slot.
struct Source {
    size_t stage = 0;
    size_t slot = 0;
    std::vector<size_t> through; ///< The stages that a message must have passed.

    bool operator==(const Source &) const = default;
};

struct Edge {
    size_t link = 0; ///< Index into Workflow::links.
    size_t from = 0;
    size_t to = 0;
    size_t port = 0;
};

/// An element with its type, settings and sources looked up. Stage i is element i of the workflow.
struct Stage {
    ElementTypePtr type; ///< Null for one that we lack.
    Settings settings;   ///< Without the attributes that scripts give.
    std::vector<Property> scripts;
    std::vector<InputEntry> inputs;
    std::vector<std::vector<std::vector<Source>>> sources; ///< By input port and slot.
};

/// A workflow, checked as a whole. Making one runs nothing, and finds problems rather than throwing.
class Graph {
public:
    Graph(Workflow workflow, const Catalog &catalog, std::string workingFolder = {});

    [[nodiscard]] const Workflow &workflow() const { return model; }
    [[nodiscard]] const Folders &folders() const { return places; }
    [[nodiscard]] const std::vector<Stage> &stages() const { return stageList; }
    [[nodiscard]] const std::vector<Edge> &edges() const { return edgeList; }
    [[nodiscard]] const std::vector<Problem> &problems() const { return found; }
    [[nodiscard]] std::optional<size_t> indexOf(std::string_view id) const;

    /// The problem with its file, line, attribute and element.
    [[nodiscard]] Message describe(const Problem &problem) const;
    /// What an element threw, traced to its attribute and line.
    [[nodiscard]] Problem trace(size_t stage, const Error &error) const;
    /// Throws the problems that are no warnings, one a line.
    void requireValid() const;

    /// The stages whose messages reach this input, nearest first. With `carried`, only those whose slots do.
    [[nodiscard]] std::vector<size_t> upstream(size_t stage, size_t port, bool carried) const;
    [[nodiscard]] std::span<const Slot> outputSlots(size_t stage) const;
    /// The output slots that could fill a slot of this type at the input, nearest first.
    [[nodiscard]] std::vector<Source> candidates(size_t stage, size_t port, SlotType wanted) const;
    /// The bindings that a link from `sender` to the input should come with: the nearest fitting value for each slot,
    /// and for a list all that describe the same sequence.
    [[nodiscard]] std::vector<Binding> suggestBindings(size_t stage, size_t port, size_t sender) const;
    /// Whether the sender itself has something for the input, rather than only what it carries along.
    [[nodiscard]] bool serves(size_t sender, const Port &input) const;
    [[nodiscard]] Address addressOf(const Source &source) const;
    /// The stages given, then those upstream of them.
    [[nodiscard]] std::vector<size_t> ancestors(std::vector<size_t> nearest, bool carried) const;

private:
    void findTypes(const Catalog &catalog);
    void readAttributes(size_t index);
    void checkAttributes(size_t index);
    void connect(size_t index);
    void bind(const Binding &binding);
    void checkInputs(size_t index);
    void checkAliases();
    void checkOutputs();
    void report(size_t stage, const std::string &attribute, Message text, int line = 0, bool warning = false);
    /// These two report what is missing.
    std::optional<size_t> findStage(const std::string &id, int line);
    std::optional<std::pair<size_t, size_t>> findInput(const Address &address, int line);
    [[nodiscard]] bool fits(const Source &source, SlotType wanted) const;

    Workflow model;
    Folders places;
    std::vector<Stage> stageList;
    std::vector<Edge> edgeList;
    std::vector<std::vector<Edge>> incoming; ///< By stage.
    std::vector<Problem> found;
};

} // namespace seqtrawl::flow
