#include "host/workflow/uwl.h"
#include "host/workflow/uwl_syntax.h"
#include "io/text.h"

#include <algorithm>

namespace seqtrawl::flow {
namespace {

class UwlReader {
public:
    UwlReader(Workflow &workflow, std::string_view text, int firstLine)
        : workflow(workflow), scanner(text, workflow.source, firstLine) {}

    void read() {
        std::string word = scanner.word();
        for (; word == "include"; word = scanner.word()) {
            Include include{.line = scanner.currentLine()};
            include.path = scanner.word();
            if (scanner.word() != "as" || (include.type = scanner.word()).empty())
                scanner.fail(include.line, Message("write an include as: include \"FILE\" as \"TYPE\""));
            append(workflow.includes, std::move(include), scanner.currentLine());
        }
        if (word != "workflow")
            scanner.fail(scanner.currentLine(), Message("`workflow NAME {` is missing here"));
        if (scanner.peek() != '{')
            workflow.name = scanner.word();
        for (Property &entry : scanner.block(UwlScanner::Place::Workflow))
            readEntry(std::move(entry));
        if (scanner.peek())
            scanner.fail(scanner.currentLine(), Message("text follows the workflow's last }; check the braces"));
        workflow.looseComments += scanner.takeComments();
    }

private:
    template <class Item>
    void append(std::vector<Item> &list, Item item, int line, size_t limit = kMaxConnections) {
        if (list.size() == limit)
            scanner.fail(line, Message("a workflow may have up to %1 entries of this kind; split it", limit));
        list.push_back(std::move(item));
    }

    /// The dotted parts of both ends of a link or binding, which has as many as `shape`.
    std::vector<std::string> partsOf(const Property &entry, std::string_view shape) {
        const auto cut = [](std::string_view text) {
            const size_t arrow = std::min(text.find("->"), text.size());
            return std::pair(split(text.substr(0, arrow), '.'),
                             split(text.substr(std::min(arrow + 2, text.size())), '.'));
        };
        const auto [left, right] = cut(entry.name);
        const auto [wantedLeft, wantedRight] = cut(shape);
        std::vector<std::string> parts(left.begin(), left.end());
        if (contains(shape, "->"))
            parts.insert(parts.end(), right.begin(), right.end());
        if (left.size() != wantedLeft.size() || right.size() != wantedRight.size() ||
            contains(entry.name, "->") != contains(shape, "->") || entry.name.find("->") != entry.name.rfind("->") ||
            std::count(parts.begin(), parts.end(), "") > 0)
            scanner.fail(entry.line, Message("'%1' is not of the form %2", excerpt(entry.name), shape));
        return parts;
    }

    void readEntry(Property entry) {
        const int line = entry.line;
        if (contains(entry.name, "->")) {
            const auto parts = partsOf(entry, "SOURCE.SLOT->ELEMENT.PORT.SLOT");
            append(workflow.bindings, {{parts[0], parts[1]}, {parts[2], parts[3]}, parts[4], std::move(entry)}, line);
        } else if (entry.form != Property::Form::Tree) {
            workflow.otherEntries.push_back(std::move(entry));
        } else if (entry.name == ".actor-bindings") {
            workflow.looseComments += entry.comments;
            for (Property &link : entry.children) {
                const auto parts = partsOf(link, "ELEMENT.PORT->ELEMENT.PORT");
                append(workflow.links, {{parts[0], parts[1]}, {parts[2], parts[3]}, std::move(link)}, line);
            }
        } else if (entry.name == ".meta") {
            workflow.looseComments += entry.comments;
            for (Property &block : entry.children)
                readMeta(std::move(block));
        } else {
            readElement(std::move(entry));
        }
    }

    void readElement(Property body) {
        const int line = body.line;
        if (contains(body.name, "."))
            scanner.fail(line, Message("the id '%1' has a dot; rename the element", excerpt(body.name)));
        if (const Element *other = workflow.find(body.name))
            scanner.fail(line, Message("the id '%1' is taken, on line %2; rename one of the elements",
                                       excerpt(body.name), other->body.line));
        Element element{body.name, body.valueOf("type"), body.valueOf("name")};
        if (element.type.empty() || element.name.empty())
            scanner.fail(line, Message("the element '%1' has no %2; add %2:...", excerpt(body.name),
                                       element.type.empty() ? "type" : "name"));
        for (const Property &child : body.children)
            body.comments += child.name == "type" || child.name == "name" ? child.comments : "";
        body.remove("type");
        body.remove("name");
        element.body = std::move(body);
        append(workflow.elements, std::move(element), line, kMaxElements);
    }

    void readMeta(Property block) {
        if (block.form != Property::Form::Tree || contains(block.name, "->"))
            return workflow.otherMeta.push_back(std::move(block));
        workflow.looseComments += block.comments;
        for (Property &entry : block.children) {
            if (block.name == "visual") {
                workflow.visual.children.push_back(std::move(entry));
                continue;
            }
            const auto parts = partsOf(entry, "ELEMENT.ATTRIBUTE");
            Alias alias{{parts[0], parts[1]}, entry.valueOf("alias"), entry.valueOf("description"), entry};
            if (alias.flag.empty())
                scanner.fail(entry.line, Message("'%1' has no alias; add alias:FLAG", excerpt(entry.name)));
            append(workflow.aliases, std::move(alias), entry.line);
        }
    }

    Workflow &workflow;
    UwlScanner scanner;
};

} // namespace

Workflow parseWorkflow(std::string_view text, const std::string &source) {
    Workflow workflow{source};
    if (contains(text, std::string_view("\0", 1)))
        throw Error("%1 is not text; check that it is a .uwl file", source);
    int line = 1;
    std::string_view head;
    for (; head.empty() && !text.empty(); ++line)
        head = trimmed(takeField(text, '\n'));
    if (head != "#@UGENE_WORKFLOW" && head != "#!UGENE_WORKFLOW")
        throw Error("%1, line 1: a workflow starts with #@UGENE_WORKFLOW; check that this is a .uwl file", source);
    for (; text.starts_with('#'); ++line)
        workflow.description.append(takeField(text, '\n').substr(1)).append("\n");
    workflow.description = trimmed(workflow.description);
    UwlReader(workflow, text, line).read();
    return workflow;
}

} // namespace seqtrawl::flow
