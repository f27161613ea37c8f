#include "model/base/files.h"
#include "tests/support/check.h"

#include <QDirIterator>
#include <QLibraryInfo>
#include <QRegularExpression>

#include <map>
#include <set>

using namespace mw;

namespace {

/// From the bottom up. A folder may include its own subfolders and the folders before it.
const QStringList layers{"model/base",       "model/cache",     "model/sheets",    "model/sql",       "model/yaml",
                         "model/code",       "model/contract",  "model/git",       "model/tree",      "model/peers",
                         "model/mesh",       "model/lint",      "model/lineage",   "model/compat",    "model/policy",
                         "model/quality",    "model/exchange",  "model/drift",     "model/review",    "model/results",
                         "model/report",     "model/ci",        "model/release",   "model/explore",   "model/authoring",
                         "model/requests",   "model/catalog",   "model/demo",      "model/project",   "widgets/common",
                         "widgets/git",      "widgets/lineage", "widgets/quality", "widgets/review",  "widgets/inbox",
                         "widgets/exchange", "widgets/enforce", "widgets/editor",  "widgets/catalog", "widgets/shell"};

QString folderOf(const QString& path) {
    return path.section('/', 0, -2);
}

qsizetype layerOf(const QString& path) {
    return layers.indexOf(folderOf(path).section('/', 0, 1));
}

/// Whether the header is of a module of Qt that needs Qt Gui.
bool isGuiHeader(const QString& header) {
    const QDir headers(QLibraryInfo::path(QLibraryInfo::HeadersPath));
    return std::ranges::any_of(QStringList{"QtGui", "QtWidgets", "QtSvg", "QtCharts"}, [&](const QString& module) {
        return header.startsWith(module) || headers.exists(module + '/' + header);
    });
}

class LayerChecker {
public:
    explicit LayerChecker(const QString& root) : root_(root) {
        for (const char* top : {"model", "widgets"})
            for (QDirIterator it(root_.filePath(top), {"*.h", "*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
                 it.hasNext();)
                checkFile(root_.relativeFilePath(it.next()));
        checkCycles();
        complaints_.sort();
    }

    const QStringList& complaints() const { return complaints_; }
    size_t folderCount() const { return uses_.size(); }

private:
    void checkFile(const QString& file) {
        static const QRegularExpression include(R"re(^\s*#\s*include\s*["<]([^">]+)[">])re",
                                                QRegularExpression::MultilineOption);
        if (layerOf(file) < 0) {
            complaints_ << file + " is in a folder that has no place in the order";
            return;
        }
        for (const auto& match : include.globalMatch(QString::fromUtf8(readFile(root_.filePath(file)))))
            checkInclude(file, match.captured(1));
    }

    void checkInclude(const QString& file, const QString& written) {
        const QString beside = QDir::cleanPath(folderOf(file) + '/' + written);
        const QString header = root_.exists(beside) ? beside : QDir::cleanPath(written);
        if (!root_.exists(header)) {
            if (file.startsWith("model/") && isGuiHeader(header))
                complaints_ << file + " includes " + header + ", which needs Qt Gui";
            return;
        }
        if (layerOf(header) < 0 || layerOf(header) > layerOf(file))
            complaints_ << file + " includes " + header + ", which is not below it";
        else if (folderOf(header) != folderOf(file))
            uses_[folderOf(file)].emplace(folderOf(header), file);
    }

    bool leadsTo(const QString& from, const QString& to, std::set<QString>& seen) const {
        if (from == to)
            return true;
        if (!seen.insert(from).second || !uses_.contains(from))
            return false;
        return std::ranges::any_of(uses_.at(from), [&](const auto& use) { return leadsTo(use.first, to, seen); });
    }

    void checkCycles() {
        for (const auto& [folder, used] : uses_)
            for (const auto& [other, file] : used)
                if (std::set<QString> seen; leadsTo(other, folder, seen))
                    complaints_ << file + " includes from " + other + ", which leads back to " + folder;
    }

    QDir root_;
    /// For each folder, the folders that it includes from, each with one file that does so.
    std::map<QString, std::map<QString, QString>> uses_;
    QStringList complaints_;
};

} // namespace

TEST_CASE("No folder includes one above it, and none is in a cycle", "[layering]") {
    const LayerChecker checker(test::sourcePath("."));
    CHECK(checker.folderCount() > 20);
    CHECK(checker.complaints().join('\n') == "");
}

TEST_CASE("The layering check finds each kind of fault", "[layering]") {
    const test::Scratch tree;
    const auto complaints = [&] { return LayerChecker(tree.path()).complaints(); };
    tree.write("model/base/a.h", "#include <QString>\n");
    tree.write("model/yaml/b.h", "#include \"model/base/a.h\"\n#include \"model/yaml/inner/c.h\"\n");
    tree.write("model/yaml/inner/c.h", "#include \"model/yaml/other/d.h\"\n");
    tree.write("model/yaml/other/d.h", "// #include \"model/yaml/b.h\"\n");
    tree.write("widgets/common/e.h", "#include \"model/yaml/b.h\"\n#include <QWidget>\n");
    REQUIRE(complaints().isEmpty());

    SECTION("an upward include") {
        tree.write("model/base/a.cpp", "#include \"../yaml/b.h\"\n#include <widgets/common/e.h>\n");
        CHECK(complaints() == QStringList{"model/base/a.cpp includes model/yaml/b.h, which is not below it",
                                          "model/base/a.cpp includes widgets/common/e.h, which is not below it"});
    }
    SECTION("a cycle through subfolders") {
        tree.write("model/yaml/other/d.cpp", "#include \"model/yaml/b.h\"\n");
        REQUIRE(complaints().size() == 3);
        CHECK(complaints().last() ==
              "model/yaml/other/d.cpp includes from model/yaml, which leads back to model/yaml/other");
    }
    SECTION("Qt Gui in the model") {
        tree.write("model/base/a.cpp", "#include <QColor>\n#include <QtWidgets/QLabel>\n");
        CHECK(complaints() == QStringList{"model/base/a.cpp includes QColor, which needs Qt Gui",
                                          "model/base/a.cpp includes QtWidgets/QLabel, which needs Qt Gui"});
    }
    SECTION("a folder that the order does not know") {
        tree.write("widgets/novel/f.h", "");
        CHECK(complaints() == QStringList{"widgets/novel/f.h is in a folder that has no place in the order"});
    }
}
