#include "model/requests/answering.h"
#include "model/requests/asking.h"
#include "model/requests/landing.h"
#include "tests/support/check.h"
#include "tests/support/teams.h"

#include <QRandomGenerator>

using namespace mw;
using namespace mw::test;

namespace {

/// Two domains read a column each. The request changes the type of none, one or both, and the oracle keeps what each
/// domain last said about which type.
class Negotiation {
public:
    explicit Negotiation(quint32 seed) : random_(seed) {
        teams_.sales.subscribe(Retailer::forecast, "marketing.forecast", "note");
        teams_.sales.land();
        original_ = teams_.sales.read(Retailer::orders);
        amend();
    }

    void step() {
        const int domain = random_.bounded(2);
        const int action = random_.bounded(5);
        if (action == 0)
            amend();
        else if (!types_[domain].isEmpty())
            answer(domain, action == 1 ? review::Answer::Kind::Objects : review::Answer::Kind::Approves);
    }

    void check() const {
        bool mayLand = true;
        for (const int domain : {0, 1})
            mayLand = mayLand && (types_[domain].isEmpty() || approved_[domain] == types_[domain]);
        const MeshPtr mesh = teams_.sales.mesh();
        const requests::Branches branches(*mesh);
        branches.fetch({});
        const requests::Survey survey(branches, mesh);
        const requests::Rehearsal rehearsal = requests::rehearse(survey, survey.named("types"));
        INFO(story_.join("; ").toStdString());
        CHECK(rehearsal.mayLand() == mayLand);
        CHECK(rehearsal.unasked.empty());
        CHECK(mayLand == std::ranges::all_of(rehearsal.request.parts, [](const requests::Part& part) {
                  return part.stance == requests::Stance::Approved;
              }));
    }

private:
    void amend() {
        const QStringList choices{"", "boolean", "date"};
        for (QString& type : types_)
            type = choices[random_.bounded(3)];
        story_ << "ask for " + types_[0] + '/' + types_[1];
        if (story_.size() > 1)
            requests::enterRequest(requests::Branches(*teams_.sales.mesh()), "types", {});
        teams_.sales.write(Retailer::orders, original_ + "# " + QByteArray::number(story_.size()) + '\n');
        for (const int domain : {0, 1})
            if (!types_[domain].isEmpty())
                teams_.sales.edit(Retailer::orders, [&](yaml::Editor& editor) {
                    editor.set(QString("/schema/0/properties/%1/logicalType").arg(domain + 1), types_[domain]);
                });
        REQUIRE(requests::ask(teams_.sales.mesh(), {.name = "types"}).isSent);
    }

    void answer(int domain, review::Answer::Kind kind) {
        story_ << QString("%1: %2").arg(domain).arg(review::kindKey(kind));
        const Scratch& clone = domain == 0 ? teams_.finance : teams_.marketing;
        clone.git({"fetch", "-q"});
        REQUIRE(requests::answer(Mesh::load(clone.path()), {"types", kind, {}, "Because"}).result ==
                requests::Replied::Result::Sent);
        approved_[domain] = kind == review::Answer::Kind::Approves ? types_[domain] : QString();
    }

    const Teams teams_;
    QRandomGenerator random_;
    QByteArray original_;
    std::array<QString, 2> types_, approved_;
    QStringList story_;
};

} // namespace

TEST_CASE("A request may land exactly when each domain's last word approves what it now asks", "[requests][property]") {
    Negotiation negotiation(GENERATE(1U, 2U, 3U));
    for (int step = 0; step < 12; ++step) {
        negotiation.step();
        negotiation.check();
    }
}
