#pragma once
#include "tests/search/support/cases.h"

#include <QTest>

/// A data row for each back end.
inline void addBackendRows() {
    QTest::addColumn<QString>("name");
    for (const std::string &name : seqtrawl::test::backendNames())
        QTest::newRow(name.c_str()) << QString::fromStdString(name);
}

/// Declares the row's `backend`, or skips where its device is missing.
#define FETCH_BACKEND()                                                                                                \
    QFETCH(QString, name);                                                                                             \
    const auto backend = seqtrawl::test::backendNamed(name.toStdString());                                             \
    if (const auto problem = seqtrawl::test::problemOf(*backend))                                                      \
    QSKIP(problem->c_str())

#define COMPARE_HITS(got, want, label)                                                                                 \
    if (const std::string difference = seqtrawl::test::firstDifference(got, want); !difference.empty())                \
    QFAIL((std::string(label) + ": " + difference).c_str())
