#pragma once

#include <QString>

#include <stdexcept>

namespace mw {

/// The one error style: work that cannot be done throws this, with a translated message that names cause and cure.
/// After a blank line it may go on with another program's own words. What is wrong inside a user's file is a Finding
/// instead.
class Error : public std::runtime_error {
public:
    explicit Error(const QString& message) : std::runtime_error(message.toStdString()) {}
    QString message() const { return QString::fromUtf8(what()); }
};

} // namespace mw
