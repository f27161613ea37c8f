#pragma once

#include "model/cache/notes.h"

/// The cache on disk. Nothing here throws: what cannot be read is worked out again, and what cannot be written is lost.
namespace mw::cache {

struct Limits {
    qint64 bytes = qint64(1) << 30;
    int repositories = 100;
};

/// Off for this process and for those that it starts, such as Git's hooks.
void switchOff();
bool isOn();

/// Holds one folder for each repository, program, language and time zone.
QString home();
/// Deletes the folders that were used longest ago, until the rest is within the limits.
void trim(const Limits& limits = {});
/// Gives the bytes that were freed.
qint64 clear();

/// A digest of the sources that this program was built from. The build writes it.
const char* sourceDigest();

/// Where this program keeps what it has learnt about one repository. A file in it is written whole or not at all.
class Folder {
public:
    explicit Folder(const QString& root);

    /// Nothing unless it is exactly as this program has written it.
    std::optional<Slice> read(const QString& name) const;
    void write(const QString& name, const QByteArray& content) const;

private:
    QByteArray sealOf(QByteArrayView content) const;

    QByteArray program_;
    QString path_;
};

} // namespace mw::cache
