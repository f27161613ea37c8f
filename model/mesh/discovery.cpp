#include "model/mesh/discovery.h"

#include "model/contract/reader.h"
#include "model/yaml/encoding.h"

#include <QDir>

namespace mw {
namespace {

constexpr qint64 firstLook = 8192;

bool hasDataSuffix(const QString& path) {
    return path.endsWith(".yaml", Qt::CaseInsensitive) || path.endsWith(".yml", Qt::CaseInsensitive) ||
           path.endsWith(".json", Qt::CaseInsensitive);
}

/// Prose and code quote contracts, and backups and templates repeat them.
bool isSurelyOther(const QString& path) {
    static const QRegularExpression other(
        R"((~|#|\.(md|mdx|rst|adoc|html?|csv|tsv|parquet|avro|gz|zip|png|jpe?g|svg|pdf|bak|orig|rej|swp|tmp|patch|diff|j2|jinja2?|tm?pl|py|ipynb|sh|sql|[jt]sx?|java|go|rs|cpp|h)|\.(ya?ml|json)\.\w{6})$)",
        QRegularExpression::CaseInsensitiveOption);
    return path.contains(other);
}

bool declaresItself(const QByteArray& bytes, bool allowJson) {
    static const QRegularExpression inYaml(
        R"(^(kind\s*:\s*["']?data(contract|product)\b|data(Contract|Product)Specification\s*:))",
        QRegularExpression::MultilineOption | QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression inJson(
        R"x("kind"\s*:\s*"Data(Contract|Product)"|"data(Contract|Product)Specification"\s*:\s*")x");
    const QString text = QString::fromUtf8(yaml::Encoding::of(bytes).decode(bytes));
    return text.contains(inYaml) || (allowJson && text.contains(inJson));
}

/// Whether the name or the words of a file make it worth parsing.
bool mayBelongToMesh(const QString& path, const QByteArray& bytes) {
    for (const char* word : {"ataContract", "ataProduct", "atacontract", "ataproduct", "quantumName"})
        if (bytes.contains(word))
            return true;
    return !hasDataSuffix(path) || isNamedAsOne(path) || bytes.startsWith("\xFF\xFE") || bytes.startsWith("\xFE\xFF");
}

} // namespace

QString templateFolder(const yaml::Document& settings) {
    const QString folder = QDir::cleanPath(settings.root()["templates"].text());
    return folder.isEmpty() || folder == "." || folder.startsWith("..") || QDir::isAbsolutePath(folder)
               ? ".meshwright/templates"
               : folder;
}

PathPatterns exclusionsOf(const yaml::Document& settings) {
    return PathPatterns(settings.root()["exclude"].texts() << '/' + templateFolder(settings) + '/');
}

bool isNamedAsOne(const QString& path) {
    static const QRegularExpression name(R"((\.od[cp]s|(^|/)data(contract|product))\.(ya?ml|json)$)",
                                         QRegularExpression::CaseInsensitiveOption);
    return path.contains(name);
}

bool mayHoldContract(const QString& path) {
    const bool isInstalled = path.startsWith(u"node_modules/") || path.contains(u"/node_modules/");
    return !isInstalled && (hasDataSuffix(path) || !isSurelyOther(path));
}

Reading readCandidate(const FileTree& tree, const QString& path) {
    if (!hasDataSuffix(path) && !declaresItself(tree.read(path, firstLook).bytes, false))
        return {};
    Reading reading = tree.read(path, yaml::maxBytes + 1);
    if (!reading.isRead())
        return reading;
    const bool isOtherData = reading.bytes.size() > yaml::maxBytes && !isNamedAsOne(path) &&
                             !declaresItself(reading.bytes.left(firstLook), true);
    return isOtherData || !mayBelongToMesh(path, reading.bytes) ? Reading() : reading;
}

bool belongsToMesh(const QString& path, const yaml::Document& document) {
    if (formatOf(document.root()) || isNamedAsOne(path))
        return true;
    if (document.error())
        return hasDataSuffix(path) && declaresItself(document.bytes().left(1 << 20), true);
    const QString kind = document.root()["kind"].text().toLower();
    return (kind == "datacontract" || kind == "dataproduct") && !document.root()["apiVersion"].text().contains('/');
}

} // namespace mw
