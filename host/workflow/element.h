#pragma once
#include "host/task.h"
#include "host/workflow/bundle.h"
#include "host/workflow/datasets.h"

namespace seqtrawl::flow {

/// One message. Besides its own slots it carries those of the messages that led to it.
struct Packet {
    BundlePtr bundle;
    size_t row = 0;
    size_t port = 0; ///< The input that it came in by.
};

/// A reader's files, for a task to stream by itself. The engine offers this where nothing downstream looks at more
/// than the task's results, since a message for each record would then cost more than searching it.
struct Shortcut {
    std::vector<std::string> paths;
    Alphabet alphabet = Alphabet::Dna;
    bool everyRecord = false; ///< Whether records without a hit are of interest.
    bool onlyHits = false;    ///< Whether hits can do without their features.
};

/// What a running element sees of its workflow. One thread at a time may take, and another may send meanwhile.
class ElementContext {
public:
    virtual ~ElementContext() = default;

    [[nodiscard]] virtual TaskContext &task() = 0;
    [[nodiscard]] virtual const std::string &id() const = 0;
    [[nodiscard]] virtual const Folders &folders() const = 0;
    /// Whether a script gives any attribute, so that settings may differ from message to message.
    [[nodiscard]] virtual bool scripted() const = 0;
    /// The attributes, with their scripts run on `packet`. Valid until the next call. Only for the element's own
    /// thread.
    [[nodiscard]] virtual const Settings &settings(const Packet *packet = nullptr) = 0;
    /// The files of the attribute with the role Inputs.
    [[nodiscard]] virtual std::vector<InputEntry> files() = 0;
    /// Whether any element reads this file.
    [[nodiscard]] virtual bool isInput(const std::string &path) const = 0;
    /// Says that a file is complete.
    virtual void wrote(const std::string &path) = 0;

    /// If not null, it stands in for the messages of the last input.
    [[nodiscard]] virtual const Shortcut *shortcut() const = 0;
    /// With a shortcut: counts records on the links, as if each had been a message. `sent` of them were.
    virtual void countRecords(int64_t records, int64_t sent) = 0;

    /// Waits for the next message, and gives nothing at the end. Drain the inputs in their order.
    [[nodiscard]] virtual std::optional<Packet> take(size_t port = 0) = 0;
    /// The `index`th value that is bound to the input slot and that the message carries, or null.
    [[nodiscard]] virtual const Value *value(const Packet &packet, std::string_view slot, size_t index = 0) const = 0;

    /// Whether anything downstream reads this output slot. If not, it may be left empty.
    [[nodiscard]] virtual bool wanted(std::string_view slot) const = 0;
    /// Whether anything downstream needs the paths of placed reads.
    [[nodiscard]] virtual bool alignmentsWanted() const = 0;
    /// Sends a message in answer to `cause`, or to none, taking one value for each output slot.
    virtual void send(const Packet *cause, std::span<Value> values) = 0;
    /// For a reader: what the messages from now on tell of its files.
    [[nodiscard]] virtual InputFacts &ownInput() = 0;

    template <class... Values>
    void sendValues(const Packet *cause, Values &&...values) {
        Value row[] = {Value(std::forward<Values>(values))...};
        send(cause, row);
    }
    template <class Type>
    [[nodiscard]] const Type *get(const Packet &packet, std::string_view slot, size_t index = 0) const {
        return std::get_if<Type>(value(packet, slot, index));
    }
    /// Throws if the message does not carry it.
    [[nodiscard]] const RecordPtr &sequence(const Packet &packet) const;
    /// All tables in the slot `annotations`, as one.
    [[nodiscard]] AnnotationTable annotations(const Packet &packet) const;
};

struct Slot {
    enum class Need { Required, Optional };

    std::string name;
    SlotType type = SlotType::Sequence;
    Need need = Need::Required;
    bool list = false; ///< It takes the values of several sources together.
};

struct Port {
    std::string name;
    std::vector<Slot> contents;
    bool optional = false; ///< An input that may be left without a link.
};

struct Attribute {
    enum class Role { Setting, Inputs, InputFile, OutputFile, Script };

    Option option;
    Role role = Role::Setting;
    /// Turns other spellings into those that `option` takes, or throws.
    std::function<std::string(const std::string &)> respell;
};

/// A kind of workflow element that a plugin offers.
struct ElementType {
    enum class Group { Read, Search, Transform, Write, Task };

    std::string name;
    Message label;
    Message summary;
    Group group = Group::Transform;
    std::vector<Port> inputs;
    std::optional<Port> output;
    std::vector<Attribute> attributes;
    /// Runs on a thread of its own until its inputs end. An Error whose `option` is set is traced to that attribute.
    std::function<void(ElementContext &)> run;
    /// Throws for attributes in conflict. May be empty.
    std::function<void(const Settings &)> check;
    /// Whether its messages answer those of its last input one by one, and so carry their slots along.
    bool carriesSlots = true;

    // These three allow a Shortcut.
    /// For a reader: whether it sends the records of its files just as they are.
    std::function<bool(const Settings &)> readsPlainly;
    bool takesShortcut = false;
    /// For an element that needs no slot but annotations: what it must know of their records. Otherwise empty.
    std::function<RecordDetail(const Settings &)> needsOfRecords;

    /// For an element that takes placed reads: whether it needs their paths. Otherwise empty.
    std::function<bool(const Settings &)> needsAlignments;

    [[nodiscard]] const Attribute *attribute(std::string_view called) const;
};

/// An attribute that is `true` or `false`. Unlike a flag, it may be on by default.
[[nodiscard]] Attribute switchAttribute(std::string name, Message help, bool on);
[[nodiscard]] Attribute choiceAttribute(std::string name, Message help, std::vector<std::string> choices);
[[nodiscard]] bool isSwitch(const Option &option);
[[nodiscard]] bool isOn(const Settings &settings, std::string_view name);
/// Checks `text` and sets it, or throws an Error about the attribute. Empty text means the default.
void setAttribute(Settings &settings, const Attribute &attribute, const std::string &text, const Folders &folders);

} // namespace seqtrawl::flow
