#include "model/authoring/whole_contract.h"

#include "model/authoring/field_edits.h"
#include "model/authoring/schema_edits.h"
#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/mesh/discovery.h"
#include "model/mesh/naming.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

namespace mw {
namespace {

/// The standard's foreign keys name a contract by its file.
QStringList filesNaming(const Mesh& mesh, const MeshFile& file) {
    const QRegularExpression mention("(?<![\\w.-])" + QRegularExpression::escape(QFileInfo(file.path).fileName()) +
                                     '#');
    QStringList others;
    for (const auto& other : mesh.files())
        if (other->document.text().contains('#') && QString::fromUtf8(other->document.text()).contains(mention))
            others << other->path;
    return others;
}

} // namespace

void repointData(yaml::Editor& editor, const Mesh& mesh, const QString& from, const QString& to) {
    const yaml::Document before = editor.document();
    for (const yaml::Node server : before.root()["servers"].items()) {
        const yaml::Node path = server[server["path"] ? "path" : "database"];
        const QString old = QDir::cleanPath(from + "/../" + path.text());
        const QString start = old.section(QRegularExpression(R"([*{$])"), 0, 0);
        const bool isLocal = server["type"].utf8() == "local" || server["type"].utf8() == "duckdb";
        const bool countsFromRoot = mesh.tree().pathsUnder(start.left(start.lastIndexOf('/') + 1)).isEmpty();
        if (isLocal && path.isScalar() && QDir::isRelativePath(path.text()) && !countsFromRoot)
            editor.set(path.pointer(), QDir("/r/" + QFileInfo(to).path()).relativeFilePath("/r/" + old));
    }
}

void clearExamples(yaml::Editor& editor) {
    for (const char* example : {"/schema/0/properties", "/slaProperties/0/element", "/servers"})
        editor.remove(example);
}

void aimAtTable(exchange::Draft& draft, const QString& table) {
    if (draft.isInferred && draft.entities.size() == 1 && !table.isEmpty())
        draft.entities.front().name = table;
}

void adoptTables(yaml::Editor& editor, yaml::Node other) {
    for (const yaml::Node table : other["schema"].items()) {
        const std::vector<yaml::Node> own = editor.root()["schema"].items();
        const auto taker = std::ranges::find_if(own, [&](yaml::Node each) {
            return each["name"].utf8() == table["name"].utf8() || each["properties"].size() == 0;
        });
        if (taker == own.end()) {
            addItem(editor, "/schema", table.value());
            continue;
        }
        const QString pointer = taker->pointer();
        const int count = (*taker)["properties"].size();
        if (count == 0)
            for (const auto& [key, value] : table.entries())
                if (key.utf8() != "properties")
                    writeKey(editor, pointer, key.text(), value.value());
        mergeColumns(editor, {pointer + "/properties", count}, table["properties"].value().items);
    }
    if (editor.root()["servers"].size() == 0)
        addItems(editor, "/servers", other["servers"].value().items);
}

FileChange duplicateOf(const Mesh& mesh, const MeshFile& file, const NewAsset& asset) {
    const NewAsset sameOwner{.name = asset.name, .domain = asset.domain, .purpose = file.asset()->purpose};
    const FileChange copy =
        instantiate(mesh, {.isProduct = file.product.has_value(), .isOwn = true, .document = file.document}, sameOwner);
    yaml::Editor editor(yaml::Document::parse(copy.bytes.value()));
    repointData(editor, mesh, file.path, copy.path);
    for (const char* ending : {"sunset", "replacedBy", "deprecationReason"})
        removeCustomProperty(editor, {}, ending);
    return {copy.path, editor.bytes()};
}

FileChange movedTo(const Mesh& mesh, const MeshFile& file, const QString& path) {
    const QString name = QFileInfo(file.path).fileName();
    QString place = QDir::cleanPath(QString(path).trimmed().replace('\\', '/'));
    if (QFileInfo(place).suffix().isEmpty())
        place = QDir::cleanPath(place + '/' + name);
    if (leadsOutside(place) || QDir::isAbsolutePath(place) || !mayHoldContract(place) ||
        exclusionsOf(mesh.settings()).cover(place))
        throw Error(Tr::tr("No contract would be found at “%1”. Name a .yaml file inside the repository.").arg(place));
    if (mesh.tree().isTaken(place))
        throw Error(Tr::tr("“%1” exists already. Choose another name.").arg(place));
    if (const QStringList others = QFileInfo(place).fileName() == name ? QStringList() : filesNaming(mesh, file);
        !others.isEmpty())
        throw Error(Tr::tr("%1 would lose track of it, as they name its file. Keep the name %2.")
                        .arg(others.mid(0, 5).join(", "), name));
    yaml::Editor editor(file.document);
    repointData(editor, mesh, file.path, place);
    return {place, editor.bytes()};
}

} // namespace mw
