#pragma once

// One header for Catch2 2 and 3, with Qt's strings printable in failures.
#if __has_include(<catch2/catch_test_macros.hpp>)
#include <catch2/catch_all.hpp>
using Catch::Approx;
#else
#include <catch2/catch.hpp>
#endif

#include "tests/support/scratch.h"

#include <QStringList>

template <>
struct Catch::StringMaker<QString> {
    static std::string convert(const QString& text) { return '"' + text.toStdString() + '"'; }
};
template <>
struct Catch::StringMaker<QByteArray> {
    static std::string convert(const QByteArray& bytes) { return '"' + bytes.toStdString() + '"'; }
};

/// Ends the test, and has it reported as skipped, unless the condition holds.
#define SKIP_UNLESS(condition, reason)                                                                                 \
    if (!(condition)) {                                                                                                \
        mw::test::markSkipped(reason);                                                                                 \
        return;                                                                                                        \
    }
