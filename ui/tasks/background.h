#pragma once
#include <QCoreApplication>
#include <QPointer>
#include <QThreadPool>

namespace seqtrawl::ui {

/// Runs `work`, which must not throw, on another thread. `done` gets its result on the GUI thread, if `owner` still
/// lives.
template <class Work, class Done>
void inBackground(QObject *owner, Work work, Done done) {
    // A pool of our own, since Qt paints and converts images on the global one.
    static QPointer<QThreadPool> pool;
    if (!pool)
        pool = new QThreadPool(QCoreApplication::instance());
    pool->start([alive = QPointer(owner), work = std::move(work), done = std::move(done)] {
        QMetaObject::invokeMethod(QCoreApplication::instance(), [alive, done, result = work()]() mutable {
            if (alive)
                done(std::move(result));
        });
    });
}

/// Background work of which only the last that was asked for counts.
class LatestWork : public QObject {
public:
    template <class Work, class Done>
    void run(Work work, Done done) {
        inBackground(this, std::move(work), [this, asked = ++generation, done = std::move(done)](auto result) {
            if (asked == generation)
                done(std::move(result));
        });
    }
    void drop() { ++generation; }

private:
    int generation = 0;
};

/// Waits for such work. Call it before the application object goes.
inline void finishBackgroundWork() {
    for (QThreadPool *pool : QCoreApplication::instance()->findChildren<QThreadPool *>())
        pool->waitForDone();
}

} // namespace seqtrawl::ui
