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

QString suggestedPath(const Mesh& mesh, const QString& domain, const QString& name, bool isProduct) {
    const auto sibling = std::ranges::find(mesh.contracts(), knownDomain(mesh, domain), &Asset::domain);
    const QString folder = domain.isEmpty()                    ? "."
                           : sibling != mesh.contracts().end() ? QFileInfo((*sibling)->file).path()
                                                               : safeFileName(slugOf(domain));
    return QDir::cleanPath(folder + '/' + safeFileName(slugOf(name).replace('_', '-')) +
                           (isProduct ? ".odps.yaml" : ".odcs.yaml"));
}

} // namespace mw
