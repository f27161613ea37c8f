#include "model/mesh/naming.h"

#include "model/base/files.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

namespace mw {

QString slugOf(const QString& text) {
    static const QRegularExpression others("[^\\p{L}\\p{N}]+");
    QString plain = text.toLower().normalized(QString::NormalizationForm_KD);
    plain.removeIf([](QChar c) { return c.isMark(); });
    return plain.split(others, Qt::SkipEmptyParts).join('_');
}

QString knownDomain(const Mesh& mesh, const QString& typed) {
    if (mesh.domains().contains(typed))
        return typed;
    const auto known = std::ranges::find(mesh.domains(), slugOf(typed), slugOf);
    return known == mesh.domains().end() ? typed.trimmed() : *known;
}

QString suggestedId(const QString& domain, const QString& name) {
    return domain.isEmpty() ? slugOf(name) : slugOf(domain) + '.' + slugOf(name);
}

namespace {

/// The deepest one that holds all its contracts; nothing when they share none.
std::optional<QString> folderOfDomain(const Mesh& mesh, const QString& domain) {
    std::optional<QStringList> shared;
    bool liesAtTop = false;
    for (const Contract* contract : mesh.contracts()) {
        if (contract->domain != domain)
            continue;
        const QStringList parts = contract->file.section('/', 0, -2).split('/', Qt::SkipEmptyParts);
        liesAtTop = liesAtTop || parts.isEmpty();
        shared = shared ? parts.first(std::ranges::mismatch(parts, *shared).in1 - parts.begin()) : parts;
    }
    if (!shared || (shared->isEmpty() && !liesAtTop))
        return std::nullopt;
    return "./" + shared->join('/');
}

} // namespace

QString suggestedPath(const Mesh& mesh, const QString& domain, const QString& name, bool isProduct) {
    const QString folder =
        domain.isEmpty() ? "." : folderOfDomain(mesh, knownDomain(mesh, domain)).value_or(safeFileName(slugOf(domain)));
    return QDir::cleanPath(folder + '/' + safeFileName(slugOf(name).replace('_', '-')) +
                           (isProduct ? ".odps.yaml" : ".odcs.yaml"));
}

} // namespace mw
