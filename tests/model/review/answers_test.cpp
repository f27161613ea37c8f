#include "model/review/publish.h"
#include "model/review/remedies.h"
#include "tests/support/check.h"
#include "tests/support/retailer.h"
#include "tests/support/verdicts.h"

using namespace mw;
using namespace mw::review;
using namespace mw::test;

TEST_CASE("An approval is sent to a proposal that is still blocked, and nothing else is", "[review][publish]") {
    const Retailer shop;
    shop.git({"switch", "-qc", "proposal"});
    shop.removeTotal();
    shop.commitAll();
    shop.git({"push", "-qu", "origin", "proposal"});
    const QByteArray proposed = shop.read(Retailer::orders);
    shop.write(".meshwright/approvals/finance/a.yaml", "version: 1\n");
    SECTION("alone") {
        CHECK(publish(shop.mesh(), {}).result == Publication::Result::Pushed);
        CHECK(shop.remote.git({"diff", "--name-only", "proposal~", "proposal"}) ==
              ".meshwright/approvals/finance/a.yaml");
        CHECK(shop.read(Retailer::orders) == proposed);
    }
    SECTION("with another edit") {
        shop.addColumn();
        CHECK(publish(shop.mesh(), {}).result == Publication::Result::Blocked);
    }
}
