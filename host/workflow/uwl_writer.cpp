#include "host/workflow/uwl.h"
#include "host/workflow/uwl_syntax.h"
#include "io/text.h"

#include <algorithm>

namespace seqtrawl::flow {
namespace {

using Form = Property::Form;

/// The format has no escapes, so `"` becomes `'`.
std::string inQuotes(std::string text) {
    std::replace(text.begin(), text.end(), '"', '\'');
    return '"' + text + '"';
}

std::string spelt(const std::string &value) {
    const bool plain = !value.empty() && value.find_first_of(" \t\n\v\f\r;:{}'@\"#") == std::string::npos;
    return plain && !contains(value, "->") ? value : inQuotes(value);
}

void writeComments(std::string &out, std::string_view comments, const std::string &indent) {
    while (!comments.empty())
        out.append(indent).append(takeField(comments, '\n')).append("\n");
}

void writeProperty(std::string &out, const Property &property, const std::string &indent) {
    writeComments(out, property.comments, indent);
    out += indent + property.name;
    if (property.form == Form::Plain) {
        out += ':' + spelt(property.value) + ';';
    } else if (property.form == Form::Raw) {
        out += " {" + property.value + "};";
    } else if (property.form == Form::Tree) {
        out += " {\n";
        for (const Property &child : property.children)
            writeProperty(out, child, indent + "    ");
        out += indent + '}';
    }
    out += '\n';
}

Property entryOf(const Element &element) {
    Property entry{element.id, "", Form::Tree, {{"type", element.type}, {"name", element.name}}};
    entry.comments = element.body.comments;
    for (const Property &attribute : element.body.children) {
        int deepest = 0;
        if (attribute.form == Form::Raw && closingBrace(attribute.value + '}', true, deepest) != attribute.value.size())
            throw Error("the braces in %1 of %2 do not pair up, so the file could not be read again; mend the script",
                        attribute.name, element.name);
        entry.children.push_back(attribute);
    }
    return entry;
}

Property asArrow(Property entry, std::string text) {
    entry.name = std::move(text);
    entry.form = entry.children.empty() ? Form::Bare : Form::Tree;
    return entry;
}

Property metaOf(const Workflow &workflow) {
    Property aliases{"parameter-aliases", "", Form::Tree};
    for (const Alias &alias : workflow.aliases) {
        Property &entry = aliases.children.emplace_back(alias.entry);
        entry.name = alias.attribute.text();
        entry.form = Form::Tree;
        entry.setValue("alias", alias.flag);
        if (!alias.description.empty())
            entry.setValue("description", alias.description);
    }
    Property meta{".meta", "", Form::Tree};
    for (const Property &block : {aliases, Property{"visual", "", Form::Tree, workflow.visual.children}}) {
        if (!block.children.empty())
            meta.children.push_back(block);
    }
    meta.children.insert(meta.children.end(), workflow.otherMeta.begin(), workflow.otherMeta.end());
    return meta;
}

} // namespace

std::string formatWorkflow(const Workflow &workflow) {
    const std::string indent = "    ";
    std::string out = "#@UGENE_WORKFLOW\n";
    writeComments(out, trimmed(workflow.description), "#");
    out += '\n';
    for (const Include &include : workflow.includes)
        out += "include " + inQuotes(include.path) + " as " + inQuotes(include.type) + '\n';
    out += "workflow " + (workflow.name.empty() ? "" : inQuotes(workflow.name) + ' ') + "{\n";
    for (const Element &element : workflow.elements)
        writeProperty(out, entryOf(element), indent);

    Property links{".actor-bindings", "", Form::Tree};
    for (const Link &link : workflow.links)
        links.children.push_back(asArrow(link.entry, link.text()));
    writeProperty(out, links, indent);
    for (const Binding &binding : workflow.bindings)
        writeProperty(out,
                      asArrow(binding.entry, binding.source.text() + "->" + binding.port.text() + '.' + binding.slot),
                      indent);
    for (const Property &entry : workflow.otherEntries)
        writeProperty(out, entry, indent);
    if (const Property meta = metaOf(workflow); !meta.children.empty())
        writeProperty(out, meta, indent);
    writeComments(out, workflow.looseComments, indent);
    return out + "}\n";
}

} // namespace seqtrawl::flow
