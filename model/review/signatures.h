#pragma once

#include "model/git/repository.h"

/// A record's signature: its last key, made by `ssh-keygen -Y sign` over all the lines before it.
namespace mw::review {

/// Signs with whichever of these public keys the user has. Throws, with the cure, when they have none.
QByteArray withSignature(const QByteArray& record, const QStringList& keys, const git::Repository& repository,
                         const git::Console& console);

bool hasSignature(const QByteArray& record);
/// `record` has LF line ends. Throws when `ssh-keygen` cannot be started.
bool isSignedByOneOf(const QByteArray& record, const QStringList& keys);

} // namespace mw::review
