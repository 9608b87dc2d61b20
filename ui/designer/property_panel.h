#pragma once
#include "ui/designer/draft.h"

#include <QScrollArea>

class QFormLayout;
class QMenu;
class QToolButton;

namespace seqtrawl::ui {

class Notice;

/// The attributes and slots of one element, or else the workflow's own settings. Each field's object name is its
/// attribute's.
class PropertyPanel final : public QScrollArea {
    Q_OBJECT
public:
    explicit PropertyPanel(Draft &draft);

    /// Call it also after each change to the draft. An empty id shows the workflow.
    void showElement(const std::string &id);

private:
    void build();
    void addWorkflowRows(QFormLayout &form);
    void addElementRows(QFormLayout &form, size_t stage);
    void addAttributeRow(QFormLayout &form, const flow::Element &element, const flow::Attribute &attribute);
    QMenu *attributeMenu(const flow::Element &element, const flow::Attribute &attribute, QWidget *parent);
    void askForFlag(const flow::Address &attribute);
    void showSlots(size_t stage);
    QToolButton *slotButton(size_t stage, size_t port, size_t slot);
    void showProblems();
    /// An edit that the fields already show, so that they stay as they are and keep the focus.
    void type(const std::string &key, const Draft::Change &change);

    Draft &draft;
    std::string shown;
    bool typing = false;
    bool showsAll = false;
    QWidget *slotRows = nullptr;
    std::map<std::string, Notice *> notices;
};

} // namespace seqtrawl::ui
