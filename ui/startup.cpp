#include "ui/startup.h"

#include "ui/icons.h"
#include "ui/theme.h"

#include <QApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QSettings>
#include <QTranslator>

#include <clocale>

namespace seqtrawl::ui {
namespace {

QString storedAppearance(const char *key) {
    return QSettings().value(QString(kAppearanceGroup) + u'/' + key).toString();
}

/// Installs every catalogue of the first of the languages that has any. What they lack stays English.
void installTranslations(QStringList languages) {
    const QDir catalogues(":/translations");
    for (const QString &language : languages << "en") {
        const QString code = language.section(u'-', 0, 0);
        const QStringList names = catalogues.entryList({"*_" + code + ".qm"});
        const auto install = [](const QString &path) {
            auto *translator = new QTranslator(qApp);
            if (translator->load(path))
                QCoreApplication::installTranslator(translator);
        };
        if (names.empty())
            continue;
        install(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + code + ".qm");
        for (const QString &name : names)
            install(catalogues.filePath(name));
        return;
    }
}

} // namespace

void setUpApplication(const QString &language) {
    constexpr int kSettingsVersion = 1;
    QCoreApplication::setOrganizationName("seqtrawl");
    QCoreApplication::setApplicationName("seqtrawl");
    QApplication::setWindowIcon(applicationIcon());
    if (QSettings stored; !stored.contains("version"))
        stored.setValue("version", kSettingsVersion);
    // Qt has just switched the C library to the user's locale, where the decimal point may be a comma.
    std::setlocale(LC_NUMERIC, "C");
    QLocale::setDefault({QLocale::English, QLocale::UnitedStates});
    const QString chosen = language.isEmpty() ? storedAppearance("language") : language;
    installTranslations(chosen.isEmpty() ? QLocale::system().uiLanguages() : QStringList(chosen));
    applyStoredTheme();
}

void applyStoredTheme() {
    const QString theme = storedAppearance("theme");
    applyTheme(theme == "dark" ? Theme::Dark : theme == "light" ? Theme::Light : Theme::System);
}

} // namespace seqtrawl::ui
