#pragma once

#include "model/yaml/document.h"

#include <QRegularExpression>

namespace mw {

/// Patterns in the syntax of `.gitignore`. The last one that matches decides.
class IgnoreRules {
public:
    /// `folder` is where the patterns are written: empty, or a relative path ending in a slash.
    void add(const QStringList& lines, const QString& folder = {});
    bool ignores(const QString& path, bool isFolder) const;
    /// Whether the file, or any folder above it, is ignored.
    bool hides(const QString& path) const;

private:
    struct Pattern {
        QRegularExpression expression;
        bool keeps;
        bool foldersOnly;
    };
    std::vector<Pattern> patterns_;
};

/// The folder of the repository's own templates, which are no part of the mesh.
QString templateFolder(const yaml::Document& settings);
/// What the settings keep out of the mesh.
IgnoreRules exclusionsOf(const yaml::Document& settings);

/// The relative paths of the files that could be contracts or products. Links are not followed.
QStringList candidateFiles(const QString& root, const IgnoreRules& exclusions);
/// The file's bytes, unless a quick look rules it out. Of an oversized file, only enough to refuse it.
std::optional<QByteArray> readCandidate(const QString& root, const QString& path);
/// The quick look: whether the name or the words of a file make it worth parsing.
bool mayBelongToMesh(const QString& path, const QByteArray& bytes);
/// Whether a file is a contract or product, or is clearly meant as one and is broken.
bool belongsToMesh(const QString& path, const yaml::Document& document);

} // namespace mw
