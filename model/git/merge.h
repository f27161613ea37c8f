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
    /// Who changed the file on each side, where Git tells.
    QString ourAuthor, theirAuthors;

    QString key() const;
};
struct Choice {
    Choice(Side chosen = Side::Ours) : side(chosen) {}
    Side side;
    /// A text that takes the place of both.
    std::optional<QString> combined;
};
/// By `Conflict::key`.
using Choices = QHash<QString, Choice>;
Choices sameForAll(const std::vector<Conflict>& conflicts, Side side);

struct Merged {
    std::optional<QByteArray> bytes; ///< none when the file is deleted; of use only without conflicts
    std::vector<Conflict> conflicts; ///< those that `choices` do not settle
};

/// Merges two maps field by field, keeping both sides' comments and layout. Any other text is merged by lines where
/// that is clean, and is otherwise one conflict.
Merged mergeFile(const QString& file, const std::optional<QByteArray>& base, const std::optional<QByteArray>& ours,
                 const std::optional<QByteArray>& theirs, const Choices& choices = {});

/// The same, where their side settles every conflict.
std::optional<QByteArray> mergePreferringTheirs(const std::optional<QByteArray>& base,
                                                const std::optional<QByteArray>& ours,
                                                const std::optional<QByteArray>& theirs);

} // namespace mw::git
