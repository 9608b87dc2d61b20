#pragma once
#include "host/workflow/graph.h"

#include <QPointF>
#include <QUndoStack>

namespace seqtrawl::ui {

/// The workflow being drawn. Every edit can be undone, and is followed by a fresh check.
class Draft : public QObject {
    Q_OBJECT
public:
    using Change = std::function<void(flow::Workflow &)>;

    explicit Draft(const Registry &registry);

    [[nodiscard]] const flow::Catalog &catalog() const { return elements; }
    [[nodiscard]] const flow::Graph &graph() const { return checked; }
    [[nodiscard]] const flow::Workflow &workflow() const { return checked.workflow(); }
    /// Empty until it is saved.
    [[nodiscard]] QString path() const { return file; }
    [[nodiscard]] QString outputFolder() const;
    void setOutputFolder(const QString &folder);
    void recheck() { show(workflow()); }

    void clear();
    /// Both throw an Error. A `copy` opens without a file of its own.
    void load(const QString &path, bool copy = false);
    void save(const QString &path);

    /// Edits in a row with the same `key` are undone together. Slots follow the change, where no one chose otherwise.
    void edit(const QString &title, const Change &change, const QString &key = {});
    /// Gives the new element's id. `prepare` may fill it in.
    std::string addElement(const std::string &type, QPointF position, const Change &prepare = {});
    /// Why the link cannot be made, or else empty.
    [[nodiscard]] QString refusal(const std::string &from, const flow::Address &to) const;
    void link(const std::string &from, const flow::Address &to);

    [[nodiscard]] QPointF position(const std::string &id) const;
    static void place(flow::Workflow &workflow, const std::string &id, QPointF position);

    QUndoStack history;

signals:
    void changed();

private:
    class Step;

    [[nodiscard]] flow::Graph check(flow::Workflow workflow) const;
    void show(flow::Workflow workflow);

    const flow::Catalog elements;
    QString file;
    QString chosenFolder;
    flow::Graph checked;
};

} // namespace seqtrawl::ui
