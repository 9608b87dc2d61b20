#pragma once
#include "ui/designer/draft.h"

#include <QCoreApplication>

class QWidget;

namespace seqtrawl::ui {

/// Makes the widget that edits an attribute, from its declaration alone.
class AttributeEditors {
    Q_DECLARE_TR_FUNCTIONS(seqtrawl::ui::AttributeEditors)
public:
    /// Takes a change to the element.
    using Apply = std::function<void(const std::function<void(flow::Element &)> &)>;

    [[nodiscard]] static QWidget *make(const flow::Element &element, const flow::Attribute &attribute,
                                       const Apply &apply);
    [[nodiscard]] static bool isScripted(const flow::Element &element, const std::string &attribute);
    static void setScript(flow::Element &element, const std::string &attribute, const std::string &script);

private:
    static QWidget *fileList(const flow::Element &element, const std::string &name, const Apply &apply);
    static QWidget *textField(const flow::Attribute &attribute, const QString &value,
                              const std::function<void(const QString &)> &set);
};

} // namespace seqtrawl::ui
