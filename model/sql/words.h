#pragma once

#include <QStringView>

namespace mw::sql {

/// What a word can be besides a name. One word may be several of these.
enum class Role : quint16 {
    Prefix = 1U << 0,       ///< where a value is due, it comes before the value
    Constant = 1U << 1,     ///< a value by itself
    Infix = 1U << 2,        ///< after a value, it asks for another
    Suffix = 1U << 3,       ///< after a value, it says something about it
    DatePart = 1U << 4,     ///< such as `month`
    LiteralType = 1U << 5,  ///< stands before a string, as `date` does
    Join = 1U << 6,         ///< may stand before JOIN, or is JOIN
    Clause = 1U << 7,       ///< may start a clause of a query
    Command = 1U << 8,      ///< starts a statement
    TakesDatePart = 1U << 9 ///< a function
};

/// The roles of a word in any letter case, as bits.
quint16 rolesOf(QStringView word);

/// Whether it is reserved in at least one dialect, so that a name of this spelling needs quotes.
bool isReserved(QStringView word);

} // namespace mw::sql
