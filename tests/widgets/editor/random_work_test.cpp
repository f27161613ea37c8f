#include "tests/support/retailer.h"
#include "tests/widgets/driver.h"
#include "widgets/common/open_file.h"
#include "widgets/editor/schema/schema_model.h"

#include <QDir>
#include <QFileInfo>

#include <random>

using namespace mw;
using test::Retailer;

namespace {

/// An owner types descriptions in the real window, while the disk, a colleague and crashes get in the way. Beside it a
/// plain model keeps what each column must say.
class Workday {
public:
    explicit Workday(unsigned seed) : random_(seed) {
        shop_.cloneInto(colleague_);
        start();
    }

    void step() {
        const std::pair<const char*, void (Workday::*)()> deeds[] = {
            {"cell", &Workday::typeInCell}, {"cell", &Workday::typeInCell},
            {"form", &Workday::typeInForm}, {"outside", &Workday::writeOutside},
            {"pull", &Workday::pull},       {"switch", &Workday::switchBranch},
            {"undo", &Workday::undo},       {"save", &Workday::save},
            {"restart", &Workday::restart}};
        const auto& [name, deed] = deeds[random_() % std::size(deeds)];
        story_ << name;
        INFO(story_.join(' ').toStdString());
        (this->*deed)();
        REQUIRE(descriptionsIn(user_->text(Retailer::orders)) == expected_);
    }

private:
    using Descriptions = std::map<QString, QString>;

    static Descriptions descriptionsIn(const QByteArray& text) {
        const yaml::Document document = yaml::Document::parse(text);
        Descriptions all;
        for (const yaml::Node column : document.root().at("/schema/0/properties").items())
            all[column["name"].text()] = column["description"].text();
        return all;
    }

    void start() {
        user_.emplace(shop_.path());
        user_->edit(Retailer::orders, "Columns");
        user_->workspace().panels().columnDetails->setChecked(true);
    }

    QString someColumn() { return std::next(expected_.begin(), qsizetype(random_() % expected_.size()))->first; }
    QString freshWord() { return QString("w%1x").arg(++words_); }

    void noteTyped(const QString& column, const QString& text) {
        undoable_.emplace_back(column, std::exchange(expected_[column], text));
    }

    /// Half of the time a column comes in above while the cell is open.
    void typeInCell() {
        const QString column = someColumn();
        user_->clickRow("schemaGrid", column, ui::SchemaModel::Description);
        user_->press(Qt::Key_F2);
        const QString word = freshWord();
        user_->type(word.left(2));
        if (random_() % 2 == 0)
            writeOutside();
        user_->type(word.mid(2));
        noteTyped(column, word);
        if (random_() % 3 == 0)
            restart();
    }

    void typeInForm() {
        const QString column = someColumn();
        user_->clickRow("schemaGrid", column);
        user_->settle();
        const QString word = freshWord();
        user_->widget("field:description").setFocus();
        user_->press(Qt::CTRL | Qt::Key_A);
        user_->type(word);
        noteTyped(column, word);
        save();
    }

    void insertColumn(const test::Scratch& folder) {
        const QString name = freshWord();
        yaml::Editor editor(yaml::Document::parse(folder.read(Retailer::orders)));
        editor.insert("/schema/0/properties", int(random_() % 3),
                      yaml::Value::map({{"name", name}, {"description", "By someone else"}}));
        folder.write(Retailer::orders, editor.bytes());
        expected_[name] = "By someone else";
        lastInserted_ = name.toUtf8();
    }

    void awaitInsertion() {
        REQUIRE(test::eventually(
            [&] { return user_->workspace().open(Retailer::orders).content()->contains(lastInserted_); }));
    }

    void writeOutside() {
        insertColumn(shop_);
        awaitInsertion();
    }

    void pull() {
        insertColumn(colleague_);
        colleague_.commitAll();
        colleague_.git({"push", "-q"});
        user_->run("pull");
        awaitInsertion();
    }

    /// To a branch where the file is another, and back.
    void switchBranch() {
        save();
        shop_.git({"commit", "-qa", "--allow-empty", "-m", "Work"});
        const QByteArray here = shop_.read(Retailer::orders);
        shop_.git({"switch", "-q", "--detach", shop_.git({"rev-list", "--max-parents=0", "HEAD"})});
        user_->workspace().reload();
        REQUIRE(user_->text(Retailer::orders) == shop_.read(Retailer::orders));
        shop_.git({"switch", "-q", "main"});
        user_->workspace().reload();
        REQUIRE(user_->text(Retailer::orders) == here);
    }

    void undo() {
        if (undoable_.empty())
            return;
        user_->press(Qt::CTRL | Qt::Key_Z);
        expected_[undoable_.back().first] = undoable_.back().second;
        undoable_.pop_back();
    }

    void save() {
        user_->press(Qt::CTRL | Qt::Key_S);
        REQUIRE(descriptionsIn(shop_.read(Retailer::orders)) == expected_);
    }

    /// Without being asked, and without a last word: only what was kept by then can come back.
    void restart() {
        const QDir kept(stateFolder(shop_.path()) + "/recovery");
        std::map<QString, QByteArray> asKilled;
        QTest::qWait(600);
        for (const QFileInfo& file : kept.entryInfoList({"*.json"}))
            asKilled[file.filePath()] = readFile(file.filePath());
        user_.reset();
        QDir(kept).removeRecursively();
        for (const auto& [path, bytes] : asKilled)
            writeFile(path, bytes);
        undoable_.clear();
        start();
    }

    std::mt19937 random_;
    const Retailer shop_;
    const test::Scratch colleague_;
    std::optional<test::Driver> user_;
    Descriptions expected_{{"id", ""}, {"total", ""}, {"note", ""}};
    std::vector<std::pair<QString, QString>> undoable_;
    QStringList story_;
    QByteArray lastInserted_;
    int words_ = 0;
};

} // namespace

TEST_CASE("Random edits, outside writes, pulls, switches, undo and restarts lose and misplace nothing",
          "[editor][random]") {
    const unsigned seeds = qEnvironmentVariableIsSet("MESHWRIGHT_EXHAUSTIVE") ? 20 : 2;
    for (unsigned seed = 1; seed <= seeds; ++seed) {
        INFO("seed " << seed);
        Workday day(seed);
        for (int step = 0; step < 25; ++step)
            day.step();
    }
}
