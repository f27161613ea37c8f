#include "model/base/files.h"
#include "model/cache/store.h"
#include "model/contract/archived_finding.h"
#include "tests/support/check.h"
#include "tests/support/environment.h"

#include <QDirIterator>

#include <filesystem>
#include <random>

using namespace mw;
using cache::Book;
using cache::Digest;

namespace {

struct OwnCache {
    test::Scratch folder;
    test::Environment environment{{{"XDG_CACHE_HOME", folder.path().toUtf8()}}};

    QStringList files() const {
        QStringList paths;
        for (QDirIterator file(folder.path(), QDir::Files, QDirIterator::Subdirectories); file.hasNext();)
            paths << file.next();
        return paths;
    }
};

void keepNumbers(const QString& root, int from, int to, Book book = Book::Files) {
    const cache::Store store(root);
    for (int i = from; i < to; ++i)
        store.put(book, Digest::of(i), QString::number(i));
    store.save();
}

int numbersKept(const QString& root, int from, int to, Book book = Book::Files) {
    const cache::Store store(root);
    int count = 0;
    for (int i = from; i < to; ++i)
        if (const auto found = store.find<QString>(book, Digest::of(i))) {
            CHECK(*found == QString::number(i));
            ++count;
        }
    return count;
}

} // namespace

TEST_CASE("Any text comes back from an archive as it was", "[cache]") {
    std::minstd_rand dice(1);
    const std::u16string letters{u'a', 0, 0xFF, 0x100, 0xFEFF, 0xD800, 0xDC00, 0xFFFF};
    for (int round = 0; round < 2000; ++round) {
        QString text = round == 0 ? QString() : QString("");
        for (auto left = round == 0 ? 0 : dice() % 5; left > 0; --left)
            text += QChar(letters[dice() % letters.size()]);
        const auto back = unpack<QString>(pack(text));
        CHECK(back == text);
        CHECK(back.isNull() == text.isNull());
    }
    const std::vector<qint64> numbers{0, -1, 127, 128, std::numeric_limits<qint64>::min()};
    CHECK(unpack<std::vector<qint64>>(pack(numbers)) == numbers);
    CHECK_THROWS(unpack<QString>(pack(QString("cut")).chopped(1)));
}

TEST_CASE("A finding comes back from an archive with its words, its identity and its fix", "[cache]") {
    const Phrase phrase = Phrase::untranslated("%1 %2 %3 {unit}")
                              .arg("größe", 7, hint(Phrase::untranslated("%1!").arg(0.5)))
                              .named("unit", "rows");
    const Finding finding{
        "a/b",
        Severity::Warning,
        {"f.yaml", 3, 4, "/x", 5, 6, "/schema/t"},
        phrase,
        Fix{Phrase::literal("Mend"), {FixStep::set("/x", yaml::Value::map({{"k", "v"}})).within("t", "c")}},
        Place{"m.sql", 9}};
    const auto back = unpack<Finding>(pack(finding));
    CHECK(back == finding);
    CHECK(back.message() == "größe 7 0.5! rows");
    CHECK(back.phrase.identity() == phrase.identity());
}

TEST_CASE("The cache uses no file that differs by a bit from what was written", "[cache]") {
    const OwnCache home;
    keepNumbers("/r", 0, 5, Book::Findings);
    REQUIRE(home.files().size() == 1);
    const QString file = home.files().front();
    const QByteArray whole = readFile(file);
    CHECK(numbersKept("/r", 0, 5, Book::Findings) == 5);
    CHECK(numbersKept("/other", 0, 5, Book::Findings) == 0);
    CHECK((QFileInfo(QFileInfo(file).path()).permissions() & (QFile::ReadGroup | QFile::ReadOther)) == 0);

    for (qsizetype at = 0; at < whole.size(); ++at) {
        QByteArray flipped = whole;
        flipped[at] = char(flipped[at] ^ (1 << (at % 8)));
        for (const QByteArray& damaged : {flipped, whole.left(at)}) {
            home.folder.write(QDir(home.folder.path()).relativeFilePath(file), damaged);
            CHECK(numbersKept("/r", 0, 5, Book::Findings) == 0);
        }
    }
    keepNumbers("/r", 0, 5, Book::Findings);
    CHECK(numbersKept("/r", 0, 5, Book::Findings) == 5);
}

TEST_CASE("A cache that cannot be written is done without", "[cache]") {
    const OwnCache home;
    home.folder.write("meshwright", "a file where the folder should be");
    keepNumbers("/r", 0, 5);
    CHECK(numbersKept("/r", 0, 5) == 0);
    CHECK(home.files().size() == 1);
}

TEST_CASE("What is no longer asked for leaves the cache", "[cache]") {
    const OwnCache home;
    for (int round = 0; round < 10; ++round)
        keepNumbers("/r", round * 1000, round * 1000 + 1000);
    CHECK(numbersKept("/r", 9000, 10'000) == 1000);
    CHECK(numbersKept("/r", 0, 9000) <= 1000 / 4 + 16 * 16);

    for (int round = 0; round < 20; ++round)
        keepNumbers("/r", round, round + 1, Book::Findings);
    CHECK(numbersKept("/r", 0, 12, Book::Findings) == 0);
    CHECK(numbersKept("/r", 12, 20, Book::Findings) == 8);
}

TEST_CASE("Past its limits, the cache forgets the repositories that were opened longest ago", "[cache]") {
    const OwnCache home;
    const auto age = [] {
        for (const auto& folder : std::filesystem::directory_iterator(QDir(cache::home()).filesystemPath()))
            std::filesystem::last_write_time(folder, folder.last_write_time() - std::chrono::hours(1));
    };
    for (const char* root : {"/a", "/b", "/c"}) {
        keepNumbers(root, 0, 1);
        age();
    }
    const qint64 each = QFileInfo(home.files().front()).size();
    CHECK(numbersKept("/a", 0, 1) == 1);
    cache::trim({.repositories = 2});
    CHECK(numbersKept("/b", 0, 1) == 0);
    age();
    CHECK(numbersKept("/c", 0, 1) == 1);
    cache::trim({.bytes = each});
    CHECK(numbersKept("/a", 0, 1) == 0);
    CHECK(cache::clear() == each);
    CHECK(home.files().isEmpty());
}
