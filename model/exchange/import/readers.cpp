#include "model/exchange/import/readers.h"

#include "model/base/error.h"
#include "model/base/files.h"
#include "model/base/text.h"
#include "model/base/tr.h"

#include <QFileInfo>

namespace mw::exchange {

Content sourceIfThere(const ImportRequest& request, const QString& path) {
    if (request.files)
        return request.files(path);
    return QFileInfo(path).isFile() ? Content(readFile(path, yaml::maxBytes)) : std::nullopt;
}

QByteArray sourceBytes(const ImportRequest& request, const QString& path, qint64 limit) {
    if (!request.files)
        return readFile(path, limit);
    if (const Content content = request.files(path))
        return *content;
    throw Error(Tr::tr("%1 is not there. Check the path.").arg(path));
}

yaml::Document readTree(const ImportRequest& request, const QString& path) {
    yaml::Document document = yaml::Document::parse(decodeText(sourceBytes(request, path)).toUtf8());
    if (const std::optional<yaml::Problem>& problem = document.error())
        throw Error(mw::Tr::tr("%1, line %2, column %3: %4")
                        .arg(path, QString::number(problem->position.line), QString::number(problem->position.column),
                             problem->message()));
    if (document.root().kind() == yaml::Kind::Null)
        throw Error(mw::Tr::tr("%1 is empty. Choose another file.").arg(path));
    return document;
}

void failAt(const QString& path, yaml::Node node, const QString& message) {
    throw Error(
        Tr::tr("%1, line %2, column %3: %4")
            .arg(path, QString::number(node.position().line), QString::number(node.position().column), message));
}

Field Expansion::into(const QString& typeName, const std::function<Field()>& expand) {
    constexpr int maxDepth = 12;
    constexpr int maxExpansions = 2000;
    expanded_ = open_.isEmpty() ? 0 : expanded_ + 1;
    const bool isRecursive = open_.contains(typeName);
    if (isRecursive || open_.size() >= maxDepth || expanded_ > maxExpansions) {
        const QString note =
            isRecursive
                ? Tr::tr("Cut off: “%1” contains itself, so the inner one is an object without fields.").arg(typeName)
                : Tr::tr(
                      "Cut off: “%1” nests deeper than %2 levels, or more than %3 types. The rest are objects without fields.")
                      .arg(open_.first(), QString::number(maxDepth), QString::number(maxExpansions));
        if (!notes_.contains(note))
            notes_ << note;
        return {.type = LogicalType::Object};
    }
    open_ << typeName;
    Field field = expand();
    open_.removeLast();
    return field;
}

QStringList LeftOut::notes() const {
    QStringList notes;
    for (const auto& [what, places] : places_.asKeyValueRange())
        notes << Tr::tr("Not imported: %1 (%2).").arg(what, someOf(places));
    return notes;
}

} // namespace mw::exchange
