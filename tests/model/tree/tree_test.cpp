#include "model/project/project.h"
#include "model/tree/overlay_tree.h"
#include "model/tree/revision_tree.h"
#include "tests/support/check.h"
#include "tests/support/retailer.h"

#include <QDir>
#include <QStandardPaths>

using namespace mw;
using test::Retailer;

namespace {

constexpr qint64 wholeFile = 1 << 20;

TreePtr headOf(const DiskTree& disk) {
    return revisionOf(disk, disk.openRepository().resolve("HEAD"));
}

QMap<QString, Content> filesOf(const FileTree& tree) {
    QMap<QString, Content> files;
    for (const QString& path : tree.pathsUnder({}))
        files.insert(path, tree.read(path, wholeFile).content());
    return files;
}

/// Moves the forecast, which reads finance's revenue, into a repository of its own that is mounted at `marketing`.
void mountMarketing(const Retailer& shop, const test::Scratch& marketing) {
    marketing.write("forecast.odps.yaml", shop.read(Retailer::forecast));
    marketing.commitAll();
    shop.git({"rm", "-q", "-r", "marketing"});
    shop.git({"-c", "protocol.file.allow=always", "submodule", "add", "-q", marketing.path(), "marketing"});
    shop.land();
}

void removeRevenueAmount(const test::Scratch& clone) {
    yaml::Editor editor(yaml::Document::parse(clone.read(Retailer::revenue)));
    editor.remove("/schema/0/properties/0");
    editor.set("/version", "2.0.0");
    clone.write(Retailer::revenue, editor.bytes());
}

} // namespace

TEST_CASE("The working tree lists what Git tracks or would add", "[tree]") {
    const test::Scratch folder;
    folder.write("tracked.gen.yaml", "a");
    folder.write("deleted.yaml", "a");
    folder.commitAll();
    QFile::remove(folder.path("deleted.yaml"));
    folder.write(".gitignore", "*.gen.yaml\n");
    folder.write("deep/.gitignore", "!kept.gen.yaml\n");
    folder.write(".git/info/exclude", "private/\n");
    folder.git({"config", "core.excludesFile", folder.write(".git/mine", "*.bak.yaml\n")});
    for (const char* path :
         {"new.yaml", "x.gen.yaml", "deep/kept.gen.yaml", "private/p.yaml", "o.bak.yaml", "größe.yaml"})
        folder.write(path, "a");
    CHECK(DiskTree::list(folder.path())->pathsUnder({}) == QStringList{".gitignore", "deep/.gitignore",
                                                                       "deep/kept.gen.yaml", "größe.yaml", "new.yaml",
                                                                       "tracked.gen.yaml"});
    CHECK(DiskTree::list(folder.path("deep"))->pathsUnder({}) == QStringList{".gitignore", "kept.gen.yaml"});
}

TEST_CASE("A sparse checkout has the same files as its commit", "[tree]") {
    const Retailer shop;
    const auto whole = filesOf(*DiskTree::list(shop.path()));
    shop.git({"sparse-checkout", "set", GENERATE("--no-sparse-index", "--sparse-index"), "sales"});
    REQUIRE(!QFile::exists(shop.path(Retailer::revenue)));
    const DiskTreePtr sparse = DiskTree::list(shop.path());
    CHECK(filesOf(*sparse) == whole);
    CHECK(filesOf(*headOf(*sparse)) == whole);
    CHECK(sparse->isCheckedOut(Retailer::orders));
    CHECK(!sparse->isCheckedOut(Retailer::revenue));
}

TEST_CASE("A sparse checkout is whole with the format of a partial clone, too", "[tree]") {
    const Retailer shop;
    const auto whole = filesOf(*DiskTree::list(shop.path()));
    shop.git({"sparse-checkout", "set", "sales"});
    shop.git({"config", "core.repositoryformatversion", "1"});
    shop.git({"config", "extensions.worktreeConfig", "true"});
    CHECK(filesOf(*DiskTree::list(shop.path())) == whole);
}

TEST_CASE("What a sparse checkout leaves out of a repository that cannot be opened is not passed over", "[tree]") {
    const test::Scratch folder;
    folder.git({"init", "-q", "--object-format=sha256"});
    folder.write("a/one.yaml", test::contractText("a.one", "{name: id}"));
    folder.write("b/two.yaml", test::contractText("b.two", "{name: id}"));
    folder.commitAll();
    folder.git({"sparse-checkout", "set", "a"});
    const MeshPtr mesh = Mesh::load(folder.path());
    REQUIRE(mesh->unread().size() == 1);
    CHECK(mesh->unread().front().path == "b/");
    CHECK(folder.meshwright({"lint"}).out.contains("review/unread"));
}

TEST_CASE("A revision is read as a checkout would write it", "[tree]") {
    const Retailer shop;
    SECTION("clean and smudge filters") {
        shop.git({"config", "filter.rot.clean", "tr A-Za-z N-ZA-Mn-za-m"});
        shop.git({"config", "filter.rot.smudge", "tr A-Za-z N-ZA-Mn-za-m"});
        shop.write(".gitattributes", "finance/*.yaml filter=rot\n");
    }
    SECTION("another encoding") {
        shop.write(".gitattributes", "finance/*.yaml working-tree-encoding=ISO-8859-1\n");
        shop.replace(Retailer::revenue, "name: Revenue", "name: Erl\xF6s");
    }
    shop.git({"add", "--renormalize", "."});
    shop.commitAll();
    const DiskTreePtr disk = DiskTree::list(shop.path());
    const git::Repository repository = disk->openRepository();
    REQUIRE(repository.blob(repository.entry("HEAD", Retailer::revenue).id) != shop.read(Retailer::revenue));
    CHECK(filesOf(*headOf(*disk)) == filesOf(*disk));
}

TEST_CASE("A pointer of Git LFS on disk reads as the commit does, before and after the download", "[tree]") {
    SKIP_UNLESS(!QStandardPaths::findExecutable("git-lfs").isEmpty(), "Git LFS is not installed");
    const Retailer shop;
    shop.git({"lfs", "install", "--local"});
    shop.git({"lfs", "track", "finance/*.yaml"});
    shop.git({"add", "--renormalize", "."});
    shop.land();
    const test::Scratch clone;
    shop.cloneInto(clone);
    clone.git({"lfs", "install", "--local"});
    REQUIRE(clone.read(Retailer::revenue).startsWith("version https://git-lfs"));
    const bool isDownloaded = GENERATE(false, true);
    if (isDownloaded)
        clone.git({"lfs", "fetch", "--all"});
    const DiskTreePtr disk = DiskTree::list(clone.path());
    const Reading onDisk = disk->read(Retailer::revenue, wholeFile);
    CHECK(onDisk.isRead() == isDownloaded);
    CHECK(onDisk.bytes == headOf(*disk)->read(Retailer::revenue, wholeFile).bytes);
}

TEST_CASE("A file of Git LFS that is not downloaded is unavailable, and never absent", "[tree]") {
    const Retailer shop;
    shop.write(Retailer::forecast,
               "version https://git-lfs.github.com/spec/v1\noid sha256:" + QByteArray(64, 'a') + "\nsize 300\n");
    shop.land();
    const DiskTreePtr disk = DiskTree::list(shop.path());
    for (const TreePtr& tree : {TreePtr(disk), headOf(*disk)}) {
        const Reading reading = tree->read(Retailer::forecast, wholeFile);
        CHECK(reading.state == Reading::State::Unavailable);
        CHECK(reading.problem.contains("git lfs"));
    }
    removeRevenueAmount(shop);
    const test::Output output = shop.meshwright({"check"});
    CHECK(output.exit != 0);
    CHECK((output.out + output.err).contains(Retailer::forecast));
}

TEST_CASE("A submodule counts at its recorded commit", "[tree]") {
    const Retailer shop;
    const test::Scratch marketing;
    const QByteArray recorded = shop.read(Retailer::forecast);
    mountMarketing(shop, marketing);
    QStringList displaced;
    SECTION("checked out") {}
    SECTION("taken out of the working tree") {
        shop.git({"submodule", "deinit", "-q", "marketing"});
    }
    SECTION("checked out at a commit without the consumer") {
        shop.git({"-C", "marketing", "rm", "-q", "forecast.odps.yaml"});
        shop.git({"-C", "marketing", "commit", "-q", "-m", "Gone"});
        displaced << "marketing";
    }
    const DiskTreePtr disk = DiskTree::list(shop.path());
    CHECK(disk->read(Retailer::forecast, wholeFile).bytes == recorded);
    CHECK(headOf(*disk)->read(Retailer::forecast, wholeFile).bytes == recorded);
    CHECK(disk->displacedSubmodules() == displaced);
    removeRevenueAmount(shop);
    const test::Output output = shop.meshwright({"check"});
    CHECK(output.exit == 1);
    CHECK(output.out.contains("marketing.forecast"));
}

TEST_CASE("A submodule that was never fetched stops a breaking change, and no harmless one", "[tree]") {
    const Retailer shop;
    const test::Scratch marketing;
    const test::Scratch clone;
    mountMarketing(shop, marketing);
    shop.cloneInto(clone);
    const DiskTreePtr disk = DiskTree::list(clone.path());
    REQUIRE(disk->gaps().size() == 1);
    CHECK(disk->gaps()[0].path == "marketing/");
    CHECK(headOf(*disk)->gaps() == disk->gaps());

    const test::Output unchanged = clone.meshwright({"check"});
    CHECK(unchanged.exit == 0);
    CHECK(unchanged.out.contains("marketing/"));
    removeRevenueAmount(clone);
    const test::Output breaking = clone.meshwright({"check"});
    CHECK(breaking.exit == 2);
    CHECK(breaking.err.contains("git submodule update"));
}

TEST_CASE("A branch goes before a tag of the same name", "[tree]") {
    const Retailer shop;
    shop.git({"remote", "remove", "origin"});
    shop.git({"switch", "-q", "-c", "topic"});
    shop.removeTotal();
    shop.commitAll();
    shop.git({"tag", "main"});
    shop.git({"tag", "topic", "refs/heads/main"});
    CHECK(shop.meshwright({"check"}).exit == 1);
    CHECK(shop.meshwright({"check", "--base", "main", "--head", "topic"}).exit == 1);
    CHECK(git::Repository::open(shop.path()).position().branch == "topic");
}

TEST_CASE("A repository that Git distrusts is refused with the cure, and read once it is trusted", "[tree]") {
    const Retailer shop;
    shop.removeTotal();
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("GIT_TEST_ASSUME_DIFFERENT_OWNER", "1");
    const auto check = [&] {
        return test::runProgram(test::programPath("meshwright"), {"check"}, shop.path(), environment);
    };
    const test::Output refused = check();
    CHECK(refused.exit == 2);
    CHECK(refused.err.contains("safe.directory"));

    const test::Scratch home;
    environment.insert("GIT_CONFIG_GLOBAL", home.write("config", "[safe]\ndirectory = " + shop.path().toUtf8() + '\n'));
    CHECK(check().exit == 1);
}

TEST_CASE("No variable that points Git at one repository is passed on", "[tree]") {
    QStringList known = test::Scratch().git({"rev-parse", "--local-env-vars"}).split('\n');
    // These carry `git -c`, and so hold for any repository.
    known.removeIf([](const QString& name) { return name == "GIT_CONFIG_PARAMETERS" || name == "GIT_CONFIG_COUNT"; });
    known.removeIf([](const QString& name) { return git::repositoryVariables().contains(name); });
    CHECK(known == QStringList());
}

TEST_CASE("An overlay replaces, adds and deletes, and leaves the tree below as it is", "[tree]") {
    const test::Scratch folder;
    for (const char* path : {"a", "b", "c"})
        folder.write(path, path);
    const TreePtr disk = DiskTree::list(folder.path());
    const auto first = std::make_shared<OverlayTree>(disk, std::vector<FileChange>{{"a", "1"}, {"b", std::nullopt}});
    const OverlayTree second(first, {{"a", "2"}, {"d/e", "3"}});
    CHECK(filesOf(second) == QMap<QString, Content>{{"a", "2"}, {"c", "c"}, {"d/e", "3"}});
    CHECK(second.read("b", wholeFile).isAbsent());

    CHECK(filesOf(*first) == QMap<QString, Content>{{"a", "1"}, {"c", "c"}});
    CHECK(filesOf(*disk).size() == 3);
}

TEST_CASE("Settings under a similar name are an error, and not the defaults", "[tree]") {
    const Retailer shop;
    shop.write("meshwright.yml", "noticePeriod: P90D\n");
    const test::Output output = shop.meshwright({"check"});
    CHECK(output.exit == 1);
    CHECK(output.out.contains("meshwright.yml"));
}
