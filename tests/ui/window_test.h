#pragma once
#include "tests/ui/driver.h"
#include "ui/startup.h"
#include "ui/tasks/background.h"

#include <QProcess>
#include <QSettings>
#include <QTemporaryDir>

namespace seqtrawl::ui {

inline QByteArray contentsOf(const QString &path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : "no such file";
}

struct Run {
    int status;
    QByteArray out, err;
};

inline Run shell(const QString &command) {
    QProcess process;
    process.start("sh", {"-c", "PATH='" BUILD_DIR "/bin':$PATH; " + command});
    process.waitForFinished(60'000);
    return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
}

/// Gives each test a new window, a scratch folder and no stored settings.
class WindowTest : public QObject {
    Q_OBJECT
public:
    static void initMain() {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    }

protected:
    QString write(const QString &name, const QByteArray &bytes) {
        QFile file(folder->filePath(name));
        file.open(QIODevice::WriteOnly);
        file.write(bytes);
        return file.fileName();
    }

    Registry registry;
    QTemporaryDir home;
    std::optional<QTemporaryDir> folder;
    std::optional<Driver> user;

private slots:
    void initTestCase() {
        qputenv("XDG_CONFIG_HOME", home.path().toUtf8());
        setUpApplication("en");
        registry.loadPlugins([](const Message &warning) { QFAIL(warning.text().c_str()); });
    }
    void init() {
        QSettings().clear();
        folder.emplace();
        user.emplace(registry);
    }
    void cleanup() {
        const qsizetype unanswered = user->expected.size();
        user.reset();
        finishBackgroundWork();
        QCOMPARE(unanswered, 0);
    }
};

} // namespace seqtrawl::ui
