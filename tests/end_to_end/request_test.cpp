// Two people, each with a window on a clone of their own.
#include "model/demo/demo.h"
#include "tests/support/teams.h"
#include "tests/widgets/driver.h"

#include <QLabel>
#include <QPushButton>

using namespace mw;
using test::Retailer;

namespace {

void openInbox(test::Driver& user) {
    user.click("inboxPlaceButton");
    user.settle();
}

void lookForNews(test::Driver& user) {
    openInbox(user);
    user.click("fetchInbox");
    user.settle();
}

/// Clicks, writes the text into the form that opens, and confirms.
void sendForm(test::Driver& user, const QString& button, const QString& text = {}) {
    user.inDialog([&] { user.click(button); },
                  [&] {
                      user.type(text);
                      user.click("confirm");
                  });
    user.settle();
}

void publishRequest(test::Driver& user) {
    user.inDialog([&] { user.click("publishRequest"); }, [&] { user.clickText("Publish"); });
    CHECK(user.shows("Published to main on the server."));
}

bool hasVisible(test::Driver& user, const QString& name) {
    return std::ranges::any_of(user.window.findChildren<QWidget*>(name), &QWidget::isVisible);
}

} // namespace

TEST_CASE("Two windows go through request, objection, amendment, approval, migration and publish", "[requests]") {
    const Retailer sales;
    const test::Scratch books;
    sales.apply({{Retailer::forecast, {}}});
    sales.subscribe("finance/notes.odps.yaml", "finance.notes", "note");
    sales.write("finance/view.sql", "create view finance.v as\nselect total from shop.orders;\n");
    sales.land();
    sales.cloneInto(books);
    test::workFor(sales, "sales");
    books.git({"config", "user.email", "finance@example.com"});
    test::Driver owner(sales.path());
    test::Driver consumer(books.path());
    CHECK(consumer.shows("Perhaps finance: it is in your name or address."));
    consumer.click("acceptDomains");

    owner.window.view()->go(ui::Page::Editor, Retailer::orders, "orders.note");
    owner.press(Qt::Key_Delete);
    owner.window.view()->go(ui::Page::Editor, Retailer::orders, "orders.total");
    owner.type("gross\n");
    owner.click("reviewPlaceButton");
    CHECK(owner.shows("Blocked"));
    CHECK(owner.shows("Ask…"));
    CHECK_FALSE(hasVisible(owner, "approve"));
    sendForm(owner, "askConsumers", "<b>Tidy</b> up");
    CHECK(owner.shows("waits for finance"));
    CHECK(owner.shows("Waiting for answers"));
    CHECK(owner.text(Retailer::orders).contains("name: total"));

    lookForNews(consumer);
    CHECK(consumer.shows("sales asks: <b>Tidy</b> up"));
    CHECK(consumer.widget<QLabel>("inboxCount").text() == "1");
    CHECK(consumer.shows("finance/view.sql:2   select total from shop.orders;"));
    sendForm(consumer, "objectToRequest", "We need the note");
    CHECK(consumer.shows("The answer of finance"));
    CHECK(test::eventually([&] { return !hasVisible(consumer, "inboxCount"); }));
    CHECK(books.git({"status", "--short", "--branch"}) == "## main...origin/main");

    lookForNews(owner);
    CHECK(owner.shows("finance: objecting"));
    CHECK(owner.shows("We need the note"));
    CHECK_FALSE(hasVisible(owner, "publishRequest"));
    owner.click("amendRequest");
    REQUIRE(test::eventually([&] { return owner.text(Retailer::orders).contains("name: gross"); }));
    owner.window.view()->go(ui::Page::Editor, Retailer::orders, "orders.gross");
    owner.click("newColumn");
    owner.type("note\n");
    owner.click("reviewPlaceButton");
    sendForm(owner, "askConsumers", "The note stays");
    CHECK(owner.shows("You are back on main."));

    lookForNews(consumer);
    CHECK(consumer.shows("The request has changed since finance answered."));
    CHECK(consumer.shows("The note stays"));
    sendForm(consumer, "approveRequest");
    CHECK(consumer.shows("finance: approved"));
    const auto migrate = [&] {
        consumer.inDialog([&] { consumer.click("migrate"); },
                          [&] {
                              CHECK(consumer.shows("total becomes gross"));
                              consumer.click("confirm");
                          });
    };
    migrate();
    CHECK(consumer.text("finance/view.sql").contains("gross as total"));
    consumer.click("undoMigration");
    consumer.settle();
    CHECK_FALSE(consumer.workspace().hasUnsavedEdits());
    migrate();
    sendForm(consumer, "joinRequest");
    CHECK(consumer.shows("added the edits of finance"));

    lookForNews(owner);
    CHECK(owner.shows("Ready to publish"));
    publishRequest(owner);
    CHECK(sales.remote.git({"show", "sales.orders/v2.0.0:finance/view.sql"}).contains("gross as total"));
    CHECK(test::eventually([&] { return owner.text(Retailer::orders).contains("name: gross"); }));

    owner.window.view()->go(ui::Page::Review, Retailer::orders, "orders.gross");
    owner.clickInMenu("landedRequests", QDate::currentDate().toString(Qt::ISODate));
    CHECK(owner.shows("We need the note"));
}

TEST_CASE("The demo opens with a request, and one presenter plays both sides", "[requests][demo]") {
    const test::Scratch folder;
    demo::create(folder.path());
    test::Driver user(folder.path());
    CHECK(user.widget<QLabel>("inboxCount").text() == "2");
    openInbox(user);
    sendForm(user, "approveRequest");
    user.clickInMenu("myDomainsButton", "Act as Catalog");
    CHECK(user.shows("sales: approved"));
    publishRequest(user);
    user.clickInMenu("myDomainsButton", "Act as Sales");
    CHECK(user.shows("For sales"));
    user.clickRow("inboxList", "Prices has");
    sendForm(user, "migrate");
    CHECK(user.text("sales/views/price_list.sql").contains("shelf_price as list_price"));
}

TEST_CASE("Each place starts from my domain, and another's contract leads to a request", "[requests]") {
    const test::Teams teams;
    test::forgetEarlierStarts();
    test::Driver user(teams.finance.path());
    CHECK(user.shows("Revenue"));
    CHECK(test::eventually([&] { return !user.shown().contains("Orders"); }));
    user.click("lineagePlaceButton");
    CHECK(test::eventually([&] { return user.widget<QLabel>("questionTitle").text().contains("finance"); }));
    user.click("editPlaceButton");
    user.clickText("Revenue 1.0.0");
    CHECK_FALSE(hasVisible(user, "askOwner"));

    user.edit(Retailer::orders, "Basics");
    CHECK(user.shows("This belongs to sales."));
    user.fill("name", "Customer orders");
    sendForm(user, "askOwner", "A clearer name");
    CHECK(user.shows("sales: waiting"));
    CHECK(test::inboxOf(teams.sales) == QStringList{"request sales.orders"});
    sendForm(user, "withdrawRequest");
    CHECK(user.shows("is withdrawn"));
    CHECK(test::inboxOf(teams.sales) == QStringList{"withdrawal sales.orders"});
}

TEST_CASE("The window fetches on its timer, and shows an answer that waits", "[requests]") {
    const test::Teams teams;
    test::Driver user(teams.finance.path());
    teams.askToDropTotal();
    openInbox(user);
    CHECK(user.shows("Nothing waits."));
    const auto timers = [&] { return user.workspace().inbox().inbox()->marks.fetchMinutes; };
    CHECK(timers() == 0);
    user.inDialog([&] { user.click("inboxSettingsButton"); },
                  [&] {
                      user.widget("fetchTimer").setFocus();
                      user.press(Qt::Key_Down);
                      user.click("confirm");
                  });
    CHECK(test::eventually([&] { return timers() == 1; }));
    user.workspace().inbox().fetchInBackground();
    CHECK(user.shows("sales asks: Nobody needs the total"));

    teams.finance.git({"remote", "set-url", "origin", teams.finance.path("nowhere")});
    user.inDialog([&] { user.click("approveRequest"); },
                  [&] {
                      user.press(Qt::Key_Tab);
                      user.press(Qt::Key_Return);
                      CHECK(user.shows("This speaks for all consumers of finance"));
                      user.click("confirm");
                  });
    CHECK(user.shows("Waiting to be sent  (1)"));
    teams.finance.git({"remote", "set-url", "origin", teams.sales.remote.path()});
    user.click("fetchInbox");
    CHECK(user.shows("finance: approved"));
}
