#pragma once
#include "core/error.h"

#include <optional>

namespace seqtrawl::flow {

/// One entry of a .uwl file.
struct Property {
    enum class Form {
        Plain, ///< `name:value`
        Tree,  ///< `name { children }`
        Raw,   ///< `name {value}`: a script, or a block that is kept without being read.
        Bare,  ///< `name`: a link.
    };

    std::string name;
    std::string value;
    Form form = Form::Plain;
    std::vector<Property> children;
    int line = 0;         ///< 0 for one that is not from a file.
    std::string comments; ///< The `#` lines above it.

    /// The value of the last child of this name, or else empty.
    [[nodiscard]] std::string valueOf(std::string_view child) const;
    /// Replaces the children of this name with one plain value.
    Property &setValue(const std::string &child, std::string text);
    void remove(std::string_view child);
};

struct Element {
    std::string id;
    std::string type;
    std::string name;
    Property body; ///< Its children are the attributes.
};

/// An element's id, and the name of one of its ports, slots or attributes.
struct Address {
    std::string element;
    std::string part;

    [[nodiscard]] std::string text() const { return element + '.' + part; }
    bool operator==(const Address &) const = default;
};

struct Link {
    Address from;
    Address to;
    Property entry; ///< As it was read, for its line and comments.

    [[nodiscard]] std::string text() const { return from.text() + "->" + to.text(); }
};

/// Fills the slot `slot` of the input `port` from the slot `source` of an element upstream.
struct Binding {
    Address source;
    Address port;
    std::string slot;
    Property entry; ///< A child `path-through` lists the elements that the message must have passed.
};

struct Alias {
    Address attribute;
    std::string flag;
    std::string description;
    Property entry;
};

struct Include {
    std::string path;
    std::string type;
    int line = 0;
};

/// A workflow as its file states it, right or wrong. Graph checks it.
struct Workflow {
    std::string source; ///< What messages call it.
    std::string folder; ///< Where its file is.
    std::string name;
    std::string description;
    std::vector<Include> includes;
    std::vector<Element> elements;
    std::vector<Link> links;
    std::vector<Binding> bindings;
    std::vector<Alias> aliases;
    Property visual; ///< A child for each element and link that has a place on the canvas.
    /// What is kept only to be written again.
    std::vector<Property> otherEntries, otherMeta;
    std::string looseComments;

    [[nodiscard]] const Element *find(std::string_view id) const;
    [[nodiscard]] Element *find(std::string_view id);
    /// Replaces the attribute with a plain value. Throws for an unknown element.
    void set(const Address &attribute, std::string value);
    void removeLink(const Link &link);
    /// Also removes all that refers to it.
    void removeElement(const std::string &id);
};

} // namespace seqtrawl::flow
