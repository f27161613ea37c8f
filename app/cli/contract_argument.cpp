#include "app/cli/contract_argument.h"

#include "model/base/files.h"
#include "model/contract/reader.h"

#include <QDir>

namespace mw::cli {
namespace {

QString pathWithin(const QString& root, const QString& path) {
    return QDir(root).relativeFilePath(QFileInfo(path).canonicalFilePath());
}

} // namespace

yaml::Document settingsDocument(const QString& root) {
    const QString file = QDir(root).filePath(settingsFileName);
    return QFileInfo::exists(file) ? yaml::Document::parse(readFile(file)) : yaml::Document();
}

MeshPtr meshAround(const Arguments& arguments, const QString& path, bool needsOthers) {
    const Contract alone = loadContract(path);
    const QDir root(arguments.repository(path));
    const QString own = pathWithin(root.path(), path);
    const QByteArray& text = alone.document.bytes();
    Mesh::Files files;
    if (needsOthers || text.contains("relationships") || text.contains("references") || text.contains("reconciliation"))
        files = Mesh::load(root.path())->files();
    if (std::ranges::none_of(files, [&](const auto& file) { return file->path == own; }))
        files.push_back(MeshFile::read(own, yaml::Document::parse(readFile(path))));
    return std::make_shared<const Mesh>(root.path(), files, settingsDocument(root.path()));
}

const Contract* contractAt(const Mesh& mesh, const QString& path) {
    return &mesh.file(pathWithin(mesh.root(), path))->contract.value();
}

} // namespace mw::cli
