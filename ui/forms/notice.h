#pragma once
#include <QLabel>

namespace seqtrawl::ui {

/// A line of plain text that wraps, and takes no room while it is empty.
class Notice final : public QLabel {
public:
    enum class Tone { Plain, Warning, Problem };

    explicit Notice(QWidget *parent = nullptr);
    void say(const QString &words, Tone tone = Tone::Plain);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Tone currentTone = Tone::Plain;
};

} // namespace seqtrawl::ui
