#pragma once
#include <QString>

namespace seqtrawl::ui {

constexpr const char *kAppearanceGroup = "appearance";

/// Names the application, fixes how numbers read, and applies the stored theme and language.
/// `language`, such as "ru", overrides the stored one. Call it once, before any widget is made.
void setUpApplication(const QString &language = {});
void applyStoredTheme();

} // namespace seqtrawl::ui
