#include "model/authoring/templates.h"

#include "model/authoring/field_edits.h"
#include "model/base/error.h"
#include "model/base/files.h"
#include "model/base/tr.h"
#include "model/contract/reader.h"
#include "model/mesh/discovery.h"
#include "model/mesh/naming.h"

namespace mw {
namespace {

/// The built-in templates are written in ODCS 3.1.
void adaptToEdition(yaml::Editor& editor, const QString& wanted) {
    const auto version = Version::parse(wanted);
    if (!version || version->major != 3)
        return;
    editor.set("/apiVersion",
               'v' + (version->minor == 0 && wanted.count('.') < 2 ? Version{3, 0, 2} : *version).text());
    if (version->minor > 0)
        return;
    const Contract contract = *readContract(editor.document(), {});
    for (const SchemaObject& object : contract.objects) {
        for (const QualityRule& rule : object.quality)
            editor.renameKey(rule.node.pointer() + "/metric", "rule");
        for (const Property* property : object.allProperties())
            if (property->logicalType == LogicalType::Timestamp)
                editor.set(property->node.pointer() + "/logicalType", "date");
    }
}

void nameTable(yaml::Editor& editor, const QString& name) {
    const yaml::Document before = editor.document();
    const QString old = before.root().at("/schema/0/name").text() + '.';
    editor.set("/schema/0/name", name);
    for (const yaml::Node sla : before.root()["slaProperties"].items())
        if (const QString element = sla["element"].text(); element.startsWith(old))
            editor.set(sla["element"].pointer(), name + '.' + element.mid(old.size()));
}

void nameOwner(yaml::Editor& editor, const NewAsset& asset) {
    using yaml::Value;
    const Value member =
        Value::map({{"username", asset.contact.isEmpty() ? asset.owner : asset.contact}, {"role", "owner"}});
    const bool hasTeamMap = editor.root()["team"].isMap() ||
                            (!editor.root()["team"] && standard::editionOf(editor.root()) >= standard::Edition::Odcs31);
    if (hasTeamMap && !asset.owner.isEmpty())
        writeKey(editor, "/team", "name", asset.owner);
    if (!asset.contact.isEmpty() || (!hasTeamMap && !asset.owner.isEmpty()))
        addItem(editor, hasTeamMap ? "/team/members" : "/team", member, 0);
    if (asset.contact.contains('@'))
        addItem(editor, "/support",
                Value::map({{"channel", "email"}, {"url", "mailto:" + asset.contact}, {"tool", "email"}}));
}

} // namespace

std::vector<Template> templatesOf(const Mesh& mesh) {
    std::vector<Template> templates;
    const QString folder = templateFolder(mesh.settings()) + '/';
    for (const QString& path : mesh.tree().pathsWithUntracked(folder)) {
        const QFileInfo file(path);
        const bool isYaml = QStringList{"yaml", "yml"}.contains(file.suffix(), Qt::CaseInsensitive);
        if (!isYaml || path.indexOf('/', folder.size()) >= 0 || mesh.tree().linkTarget(path))
            continue;
        const QByteArray bytes = mesh.tree().readWithUntracked(path, yaml::maxBytes + 1).bytes;
        const auto read = MeshFile::read(file.fileName(), yaml::Document::parse(bytes));
        if (const Asset* asset = read->asset(); asset != nullptr && asset->isNative())
            templates.push_back({asset->name.isEmpty() ? file.baseName() : asset->name, asset->purpose,
                                 read->product.has_value(), true, read->document});
    }
    const auto builtIn = [&](const QString& file, const QString& title, const QString& purpose) {
        templates.push_back({title, purpose, file.endsWith("odps"), false,
                             yaml::Document::parse(readFile(":/templates/" + file + ".yaml"))});
    };
    builtIn("table.odcs", Tr::tr("Table"),
            Tr::tr("Rows in a database or warehouse, with a key and a promise of freshness."));
    builtIn("stream.odcs", Tr::tr("Event stream"),
            Tr::tr("Messages on a topic, with guarantees of order and delivery."));
    builtIn("file.odcs", Tr::tr("File"), Tr::tr("A CSV or Parquet file that is delivered regularly."));
    builtIn("dataset.odps", Tr::tr("Data product"),
            Tr::tr("Publishes contracts, and says which others they are made from."));
    builtIn("consumer.odps", Tr::tr("Dashboard, model or report"),
            Tr::tr("Only reads contracts, and is warned when they change."));
    return templates;
}

FileChange instantiate(const Mesh& mesh, const Template& chosen, const NewAsset& asset) {
    const QString id = suggestedId(asset.domain, asset.name);
    const QString path = suggestedPath(mesh, asset.domain, asset.name, chosen.isProduct);
    if (slugOf(asset.name).isEmpty())
        throw Error(Tr::tr("A name cannot be empty."));
    if (mesh.contractFor(id) != nullptr || mesh.product(id) != nullptr || mesh.tree().isTaken(path))
        throw Error(Tr::tr("“%1” exists already. Choose another name.").arg(id));
    yaml::Editor editor(chosen.document);
    writeKey(editor, "", "id", id);
    writeKey(editor, "", "name", asset.name);
    writeKey(editor, "", "version", firstVersion);
    writeKey(editor, "", "status", "draft");
    if (!asset.domain.isEmpty())
        writeKey(editor, "", "domain", knownDomain(mesh, asset.domain));
    writeKey(editor, "/description", "purpose", asset.purpose.isEmpty() ? yaml::Value() : yaml::Value(asset.purpose));
    if (!chosen.isOwn && !chosen.isProduct) {
        nameTable(editor, slugOf(asset.name));
        adaptToEdition(editor, mesh.settings().root()["odcsVersion"].text());
    }
    nameOwner(editor, asset);
    return {path, editor.bytes()};
}

} // namespace mw
