#include "tests/widgets/editor/shop.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QLineEdit>
#include <QSignalSpy>
#include <QTreeView>

using namespace mw;
using test::Shop;

namespace {

void editInBackground(Shop& shop, const yaml::Edit& change) {
    shop.user.workspace().edit(Shop::file, "Edit", change);
    shop.user.settle();
}

yaml::Value columnCalled(const char* name) {
    return yaml::Value::map({{"name", name}});
}

} // namespace

TEST_CASE_METHOD(Shop, "The schema grid is told which rows came, went and changed", "[editor]") {
    user.edit(file, "Columns");
    user.clickRow("schemaGrid", "placed");
    const QTreeView& grid = user.widget<QTreeView>("schemaGrid");
    REQUIRE(grid.model()->findChild<QAbstractItemModelTester*>());
    const QSignalSpy resets(grid.model(), &QAbstractItemModel::modelReset);
    const QSignalSpy insertions(grid.model(), &QAbstractItemModel::rowsInserted);
    const QSignalSpy removals(grid.model(), &QAbstractItemModel::rowsRemoved);

    editInBackground(*this, [](yaml::Editor& e) { e.insert("/schema/0/properties", 1, columnCalled("tax")); });
    REQUIRE(insertions.size() == 1);
    CHECK(insertions[0].mid(1, 2) == QVariantList{1, 1});
    CHECK(grid.currentIndex().data() == "placed");

    editInBackground(*this, [](yaml::Editor& e) { e.remove("/schema/0/properties/0"); });
    REQUIRE(removals.size() == 1);
    CHECK(removals[0].mid(1, 2) == QVariantList{0, 0});
    CHECK(grid.currentIndex().data() == "placed");

    const QSignalSpy changes(grid.model(), &QAbstractItemModel::dataChanged);
    editInBackground(*this, [](yaml::Editor& e) { e.set("/schema/0/properties/1/name", "gross"); });
    REQUIRE(!changes.isEmpty());
    CHECK(changes[0][0].toModelIndex().data() == "gross");
    CHECK(changes[0][1].toModelIndex().row() == 1);

    editInBackground(*this,
                     [](yaml::Editor& e) { e.set("/schema/0/properties/0/properties/-", columnCalled("rate")); });
    CHECK(grid.isExpanded(grid.model()->index(0, 0, grid.model()->index(0, 0))));
    CHECK(resets.isEmpty());
}

TEST_CASE_METHOD(Shop, "The schema grid keeps what is folded and what is being typed", "[editor]") {
    user.edit(file, "Columns");
    auto& grid = user.widget<QTreeView>("schemaGrid");
    user.clickRow("schemaGrid", "total");
    user.press(Qt::Key_F2);
    const QPointer typing = qobject_cast<QLineEdit*>(QApplication::focusWidget());
    REQUIRE(typing);
    QTest::keyClicks(typing, "gro");
    user.workspace().edit(file, "Edit", [](yaml::Editor& e) { e.set("/schema/0/properties/1/required", "perhaps"); });
    REQUIRE(user.shows("perhaps"));
    REQUIRE(typing);
    CHECK(typing->text() == "gro");
    user.press(Qt::Key_Escape);

    grid.collapse(grid.model()->index(0, 0));
    editInBackground(*this, [](yaml::Editor& e) {
        e.insert("/schema", 0,
                 yaml::Value::map({{"name", "a"}, {"properties", yaml::Value::list({columnCalled("b")})}}));
    });
    CHECK(grid.isExpanded(grid.model()->index(0, 0)));
    CHECK(!grid.isExpanded(grid.model()->index(1, 0)));
}
