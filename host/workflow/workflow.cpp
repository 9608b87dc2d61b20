#include "host/workflow/workflow.h"

#include <algorithm>
#include <utility>

namespace seqtrawl::flow {

std::string Property::valueOf(std::string_view child) const {
    std::string found;
    for (const Property &property : children) {
        if (property.name == child)
            found = property.value;
    }
    return found;
}

Property &Property::setValue(const std::string &child, std::string text) {
    const auto named = [&](const Property &property) { return property.name == child; };
    auto first = std::find_if(children.begin(), children.end(), named);
    if (first == children.end())
        first = children.insert(first, {child});
    *first = {child, std::move(text), Form::Plain, {}, first->line, first->comments};
    children.erase(std::remove_if(first + 1, children.end(), named), children.end());
    return *first;
}

void Property::remove(std::string_view child) {
    std::erase_if(children, [&](const Property &property) { return property.name == child; });
}

const Element *Workflow::find(std::string_view id) const {
    const auto found = std::find_if(elements.begin(), elements.end(), [&](const Element &e) { return e.id == id; });
    return found == elements.end() ? nullptr : &*found;
}

Element *Workflow::find(std::string_view id) {
    return const_cast<Element *>(std::as_const(*this).find(id));
}

void Workflow::set(const Address &attribute, std::string value) {
    Element *element = find(attribute.element);
    if (!element)
        throw Error("%1 has no element '%2'; check the spelling", source, attribute.element);
    element->body.setValue(attribute.part, std::move(value));
}

void Workflow::removeLink(const Link &link) {
    const std::string text = link.text();
    visual.remove(text);
    std::erase_if(links, [&](const Link &other) { return other.text() == text; });
}

void Workflow::removeElement(const std::string &id) {
    for (const Link &link : std::vector(links)) {
        if (link.from.element == id || link.to.element == id)
            removeLink(link);
    }
    visual.remove(id);
    std::erase_if(bindings, [&](const Binding &b) { return b.source.element == id || b.port.element == id; });
    std::erase_if(aliases, [&](const Alias &alias) { return alias.attribute.element == id; });
    std::erase_if(elements, [&](const Element &element) { return element.id == id; });
}

} // namespace seqtrawl::flow
