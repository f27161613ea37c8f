#pragma once

#include "model/yaml/value.h"

#include <QHash>

#include <optional>

namespace mw::git {

enum class Side { Ours, Theirs };

/// One field that both sides changed differently. An absent value was removed.
struct Conflict {
    QString file;
    QString field; ///< such as `schema › orders › total › logicalType`; empty for the whole file
    std::optional<yaml::Value> base, ours, theirs;

    QString key() const;
};
/// By `Conflict::key`.
using Choices = QHash<QString, Side>;

struct Merged {
    std::optional<QByteArray> bytes; ///< none when the file is deleted; of use only without conflicts
    std::vector<Conflict> conflicts; ///< those that `choices` do not settle
};

/// Merges two maps field by field, keeping both sides' comments and layout. Any other text is merged by lines where
/// that is clean, and is otherwise one conflict.
Merged mergeFile(const QString& file, const std::optional<QByteArray>& base, const std::optional<QByteArray>& ours,
                 const std::optional<QByteArray>& theirs, const Choices& choices = {});

} // namespace mw::git
