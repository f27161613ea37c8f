#include "model/mesh/discovery.h"

#include "model/contract/reader.h"
#include "model/yaml/encoding.h"

#include <QDir>

#include <filesystem>

namespace mw {
namespace {

QString globExpression(const QString& glob) {
    QString expression;
    for (qsizetype i = 0; i < glob.size(); ++i) {
        const QStringView rest = QStringView(glob).mid(i);
        if (rest.startsWith(u"**/")) {
            expression += "(?:.*/)?";
            i += 2;
        } else if (rest == u"**") {
            expression += ".+";
            ++i;
        } else if (glob[i] == '*' || glob[i] == '?') {
            expression += glob[i] == '*' ? "[^/]*" : "[^/]";
        } else if (const qsizetype close = rest.indexOf(']', 2); glob[i] == '[' && close > 0) {
            expression += rest.left(close + 1).toString().replace("[!", "[^");
            i += close;
        } else {
            expression += QRegularExpression::escape(glob.mid(glob[i] == '\\' ? ++i : i, 1));
        }
    }
    return expression;
}

bool hasDataSuffix(const QString& path) {
    return path.endsWith(".yaml", Qt::CaseInsensitive) || path.endsWith(".yml", Qt::CaseInsensitive) ||
           path.endsWith(".json", Qt::CaseInsensitive);
}

bool isNamedAsOne(const QString& path) {
    static const QRegularExpression name(R"((\.od[cp]s|(^|/)data(contract|product))\.(ya?ml|json)$)",
                                         QRegularExpression::CaseInsensitiveOption);
    return path.contains(name);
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

void listFolder(const QString& root, const QString& folder, IgnoreRules ignored, const IgnoreRules& exclusions,
                QStringList& found) {
    namespace fs = std::filesystem;
    if (QFile rules(root + '/' + folder + ".gitignore"); rules.open(QIODevice::ReadOnly))
        ignored.add(QString::fromUtf8(rules.read(1 << 20)).split('\n'), folder);
    std::error_code unreadable;
    for (fs::directory_iterator entry(fs::path((root + '/' + folder).toStdU16String()), unreadable), end; entry != end;
         entry.increment(unreadable)) {
        const auto bytes = entry->path().filename().u8string();
        const QString name = QString::fromUtf8(reinterpret_cast<const char*>(bytes.c_str()));
        const QString path = folder + name;
        const bool isFolder = entry->is_directory(unreadable);
        if (entry->is_symlink(unreadable) || name == ".git" || name == "node_modules" ||
            ignored.ignores(path, isFolder) || exclusions.ignores(path, isFolder))
            continue;
        if (isFolder)
            listFolder(root, path + '/', ignored, exclusions, found);
        else if (entry->is_regular_file(unreadable) && (hasDataSuffix(name) || !isSurelyOther(name)))
            found << path;
    }
}

} // namespace

void IgnoreRules::add(const QStringList& lines, const QString& folder) {
    for (const QString& line : lines) {
        QString glob = line.trimmed();
        if (glob.isEmpty() || glob.startsWith('#'))
            continue;
        const bool keeps = glob.startsWith('!');
        const bool foldersOnly = glob.endsWith('/');
        glob = glob.mid(keeps ? 1 : 0);
        glob.chop(foldersOnly ? 1 : 0);
        const QString anywhere = glob.contains('/') ? "" : "(?:.*/)?";
        const QRegularExpression expression('^' + QRegularExpression::escape(folder) + anywhere +
                                            globExpression(glob.mid(glob.startsWith('/') ? 1 : 0)) + '$');
        if (expression.isValid())
            patterns_.push_back({expression, keeps, foldersOnly});
    }
}

bool IgnoreRules::ignores(const QString& path, bool isFolder) const {
    for (auto pattern = patterns_.rbegin(); pattern != patterns_.rend(); ++pattern)
        if ((isFolder || !pattern->foldersOnly) && path.contains(pattern->expression))
            return !pattern->keeps;
    return false;
}

bool IgnoreRules::hides(const QString& path) const {
    for (qsizetype slash = path.indexOf('/'); slash > 0; slash = path.indexOf('/', slash + 1))
        if (ignores(path.left(slash), true))
            return true;
    return ignores(path, false);
}

QString templateFolder(const yaml::Document& settings) {
    const QString folder = QDir::cleanPath(settings.root()["templates"].text());
    return folder.isEmpty() || folder == "." || folder.startsWith("..") || QDir::isAbsolutePath(folder)
               ? ".meshwright/templates"
               : folder;
}

IgnoreRules exclusionsOf(const yaml::Document& settings) {
    IgnoreRules rules;
    rules.add(settings.root()["exclude"].texts() << '/' + templateFolder(settings) + '/');
    return rules;
}

QStringList candidateFiles(const QString& root, const IgnoreRules& exclusions) {
    QStringList found;
    listFolder(root, {}, {}, exclusions, found);
    return found;
}

std::optional<QByteArray> readCandidate(const QString& root, const QString& path) {
    QFile file(root + '/' + path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        return hasDataSuffix(path) && file.exists() ? std::optional(QByteArray()) : std::nullopt;
    const qint64 size = file.size();
    if (size > yaml::maxBytes || !hasDataSuffix(path)) {
        if (!isNamedAsOne(path) && !declaresItself(file.read(8192), hasDataSuffix(path)))
            return std::nullopt;
        file.seek(0);
    }
    QByteArray bytes = file.read(std::min(size, yaml::maxBytes + 1));
    bytes.squeeze();
    return mayBelongToMesh(path, bytes) ? std::optional(std::move(bytes)) : std::nullopt;
}

bool mayBelongToMesh(const QString& path, const QByteArray& bytes) {
    if (!hasDataSuffix(path))
        return !isSurelyOther(path) && declaresItself(bytes.left(8192), false);
    for (const char* word : {"ataContract", "ataProduct", "atacontract", "ataproduct", "quantumName"})
        if (bytes.contains(word))
            return true;
    return isNamedAsOne(path) || bytes.startsWith("\xFF\xFE") || bytes.startsWith("\xFE\xFF");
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
