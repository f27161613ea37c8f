#pragma once

#include "model/contract/types.h"

#include <QMap>
#include <QStringList>

#include <limits>

namespace mw::compat {

/// Which values a physical type holds in one engine.
struct Capacity {
    using Family = PhysicalType::Family;
    enum class Nulls { Refused, Unsaid, Admitted };
    enum class Zone { None, Local, Kept };
    static constexpr qint64 unlimited = std::numeric_limits<qint64>::max() / 8;

    Family family = Family::Unknown;
    Nulls nulls = Nulls::Unsaid;
    /// What else the spelling says, such as a collation. Types that differ in it are not known to be the same.
    QString remark;

    /// Of an Integer's magnitude, or of a Float's mantissa.
    int bits = 0;
    int exponentBits = 0;
    bool isSigned = true;
    /// Before the point. An odd count stands for a range that ends between two powers of ten.
    qint64 halfDigits = unlimited;
    /// After the point, of a number or of a second.
    qint64 fractionDigits = unlimited;

    /// Of text, bytes or bits; of an array, when it is fixed.
    qint64 length = unlimited;
    bool countsBytes = false;
    bool isPadded = false;
    bool isNational = false;
    /// Of an enumeration; empty when it does not list them.
    std::optional<QStringList> values;

    Zone zone = Zone::None;
    int firstYear = 1;
    int lastYear = 9999;

    /// The type of each member of a container, by the step that leads to it, such as `/0` or `/name`.
    QMap<QString, QString> members;
};

/// `engine` is a type of server. One that is not known gets the reading that most engines share.
Capacity capacityOf(const QString& spelling, const QString& engine);
bool knowsTypesOf(const QString& engine);
/// The engine that alone has a type of this spelling; empty when there is none.
QString engineImpliedBy(const QString& spelling);
/// In lower case and without spaces, but for what is quoted.
QString foldedSpelling(const QString& spelling);

} // namespace mw::compat
