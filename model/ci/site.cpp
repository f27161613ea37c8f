#include "model/ci/site.h"

#include "model/base/tr.h"
#include "model/git/lines.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>

namespace mw::ci {

QStringList SetUpReport::lines() const {
    QStringList lines;
    for (const QString& path : written)
        lines << Tr::tr("Wrote %1").arg(path);
    if (written.isEmpty() && failures.isEmpty())
        lines << Tr::tr("Everything was there already.");
    return lines + advice;
}

Site::Site(const QString& root, SetUpReport& report)
    : repository_(git::Repository::open(root)), top_(repository_.whole().root()), report_(report) {
    report_.top = top_;
}

QString Site::suffix() const {
    static const QRegularExpression unfit("[^a-z0-9_]");
    QString suffix;
    for (const QString& step : prefix().split('/', Qt::SkipEmptyParts))
        suffix += '-' + step.toLower().replace(unfit, "-");
    // Where letters were lost, another folder could get the same name, and would then go unchecked.
    if (QString(prefix()).remove('/').contains(unfit))
        suffix += '-' + QCryptographicHash::hash(prefix().toUtf8(), QCryptographicHash::Sha256).toHex().left(6);
    return suffix;
}

QString Site::absolute(const QString& path) const {
    return QDir::cleanPath(QDir(top_).absoluteFilePath(path));
}

bool Site::isLeftOut(const QString& path) const {
    return !QFileInfo::exists(absolute(path)) &&
           repository_.whole().ask({"ls-files", "-t", "--", git::literal(path)}).startsWith('S');
}

bool Site::has(const QString& path) const {
    return QFileInfo::exists(absolute(path)) || isLeftOut(path);
}

Content Site::read(const QString& path) const {
    if (isLeftOut(path))
        throw Error(Tr::tr("%1 is not checked out. Add it to the sparse checkout, and try again.").arg(path));
    if (!liesWithin(absolute(path), top_))
        throw Error(Tr::tr("%1 leads out of the repository, and was left as it is. Replace the link.").arg(path));
    return readIfThere(absolute(path));
}

void Site::write(const QString& path, const Content& before, const QByteArray& bytes) {
    if (before == bytes)
        return;
    replaceFile(absolute(path), before, bytes);
    if (const QString shown = QDir(top_).relativeFilePath(absolute(path)); !report_.written.contains(shown))
        report_.written << shown;
}

void Site::advise(const QString& advice) {
    if (!report_.advice.contains(advice))
        report_.advice << advice;
}

bool liesWithin(const QString& path, const QString& folder) {
    QFileInfo existing(path);
    while (!existing.exists() && !existing.isSymLink() && !existing.isRoot())
        existing = QFileInfo(existing.absolutePath());
    return (existing.canonicalFilePath() + '/').startsWith(QFileInfo(folder).canonicalFilePath() + '/');
}

QByteArray withLinesAppended(const QByteArray& text, const QByteArray& lines) {
    if (text.isEmpty())
        return lines;
    const QByteArray gap = text.endsWith('\n') ? "\n" : "\n\n";
    return text + git::withLineEndsOf(gap + lines, text);
}

} // namespace mw::ci
