#include "model/demo/company.h"

#include <QStringList>

#include <random>

namespace mw::demo {
namespace {

constexpr int divisionSize = 10, contractsInDomain = 20, dashboardsInDomain = 4;

/// Ten a division. The first three divisions begin with the domain of a hub.
const QStringList& companyDomains() {
    static const QStringList names =
        QString("customers campaigns newsletter rewards service surveys apps webshop outlets events "
                "orders checkout invoicing ledger controlling taxes cash dunning payroll budgeting "
                "articles buying prices promotions stock depots transport customs packaging repairs "
                "people recruiting training travel offices safety contracts privacy assurance governance "
                "cloud network devices helpdesk access monitoring experiments forecasting insights strategy")
            .split(' ');
    return names;
}

struct MadeColumn {
    QString name, type;
    /// The rest of its YAML, one key an entry.
    QStringList more;
};

struct MadeTable {
    QString domain, name;
    std::vector<MadeColumn> columns;

    QString id() const { return domain + '.' + name; }
    QString reference(const MadeColumn& column) const { return id() + '.' + name + '.' + column.name; }
};

QString capitalised(const QString& words) {
    return words.left(1).toUpper() + words.mid(1).replace('_', ' ');
}

QString headOf(const QString& domain, const QString& name) {
    const QString title = capitalised(name == domain ? name : domain + ' ' + name);
    return QString("id: %1.%2\nname: %3\nversion: 1.0.0\nstatus: active\ndomain: %1\nteam:\n  name: %4 team\n"
                   "support:\n  - channel: Mail\n    url: mailto:%1@example.com\n")
        .arg(domain, name, title, capitalised(domain));
}

std::vector<MadeTable> hubs() {
    const QString personal = "classification: personal";
    const QString street =
        "properties: [{name: street, logicalType: string, " + personal + "}, {name: town, logicalType: string}]";
    return {{"customers",
             "customers",
             {{"customer_id", "string"},
              {"tier", "string"},
              {"joined_on", "date"},
              {"language", "string"},
              {"email", "string", {personal}},
              {"phone", "string", {personal}},
              {"address", "object", {street}}}},
            {"orders",
             "orders",
             {{"order_id", "string"},
              {"customer_id", "string"},
              {"ordered_on", "date"},
              {"order_total", "number"},
              {"discount", "number"},
              {"outlet", "string"}}},
            {"articles",
             "articles",
             {{"article_id", "string"},
              {"family", "string"},
              {"list_price", "number"},
              {"weight", "number"},
              {"listed_on", "date"}}}};
}

class CompanyWriter {
public:
    Tree write() {
        static const QStringList subjects =
            QString("intake register movements balances daily_totals weekly_totals exceptions cohorts rankings plans "
                    "variances outlook workload lead_times coverage benchmarks trends monthly_close scorecard features")
                .split(' ');
        tables_ = hubs();
        // Round by round, so that a table reads only earlier ones and no contract is in a cycle.
        for (int round = 0; round < contractsInDomain; ++round)
            for (int domain = 0; domain < companyDomains().size(); ++domain)
                if (round > 0 || domain % divisionSize != 0 || domain >= hubCount * divisionSize)
                    addTable(domain, subjects[round], round);
        for (const MadeTable& table : tables_)
            writeContract(table);
        for (int domain = 0; domain < companyDomains().size(); ++domain)
            for (int number = 0; number < dashboardsInDomain; ++number)
                writeDashboard(domain, number);
        files_["meshwright.yaml"] = "version: 1\nbaseBranch: main\n";
        return std::move(files_);
    }

private:
    static constexpr int hubCount = 3;

    size_t below(size_t end) { return dice_() % end; }
    bool chance(size_t percent) { return below(100) < percent; }

    /// Mostly of its own domain, else of its division, and seldom of an earlier division.
    int nearbyDomain(int domain) {
        const int first = domain - domain % divisionSize;
        if (chance(55))
            return domain;
        return first > 0 && chance(12) ? int(below(size_t(first)))
                                       : first + int(below(size_t(domain - first + 2)) % divisionSize);
    }

    std::vector<size_t> inputsOf(int domain) {
        std::vector<size_t> inputs;
        for (int hub = 0; hub < hubCount; ++hub)
            if (chance(domain / divisionSize == hub ? 50 : 8))
                inputs.push_back(size_t(hub));
        if (const std::vector<size_t>& earlier = byDomain_[nearbyDomain(domain)]; !earlier.empty())
            inputs.push_back(earlier[below(earlier.size())]);
        return inputs;
    }

    void derive(MadeTable& table, const MadeTable& source) {
        const MadeColumn& from = source.columns[below(source.columns.size())];
        MadeColumn column{from.name, from.type, {"transformSourceObjects: [" + source.reference(from) + ']'}};
        const auto isKept = [](const QString& key) {
            return key.startsWith("classification") || key.startsWith("properties");
        };
        // Some teams forget to classify what they copy.
        if (from.type == "object" || chance(80))
            std::ranges::copy_if(from.more, std::back_inserter(column.more), isKept);
        if (from.type == "number" && !from.name.startsWith("sum_")) {
            column.name.prepend("sum_");
            column.more << "transformLogic: sum(" + from.name + ')';
        }
        if (std::ranges::count(table.columns, column.name, &MadeColumn::name) == 0)
            table.columns.push_back(column);
    }

    void addTable(int domain, const QString& name, int round) {
        constexpr size_t widest = 150;
        MadeTable table{companyDomains()[domain], name};
        const QString own = "transformSourceObjects: []";
        table.columns = {{name + "_key", "string", {own, "primaryKey: true", "required: true"}},
                         {name + "_value", "number", {own}}};
        for (const size_t input : round > 0 ? inputsOf(domain) : std::vector<size_t>())
            for (int i = 0; i < 3; ++i)
                derive(table, tables_[input]);
        while (table.id() == "forecasting.features" && table.columns.size() < widest) {
            const MadeTable& source = tables_[below(tables_.size())];
            const MadeColumn& from = source.columns[source.columns.size() > 3 ? 3 : 1];
            table.columns.push_back({QString("feature_%1").arg(table.columns.size() + 1),
                                     "number",
                                     {"transformSourceObjects: [" + source.reference(from) + ']',
                                      "transformLogic: count(distinct " + from.name + ')'}});
        }
        byDomain_[domain].push_back(tables_.size());
        tables_.push_back(std::move(table));
    }

    void writeContract(const MadeTable& table) {
        QString text = "apiVersion: v3.1.0\nkind: DataContract\n" + headOf(table.domain, table.name);
        if (chance(95))
            text += QString("description:\n  purpose: The %1 of the %2 domain.\n")
                        .arg(capitalised(table.name).toLower(), table.domain);
        text +=
            "slaProperties:\n  - {property: latency, value: 1, unit: d}\n  - {property: retention, value: 3, unit: y}\n";
        text += QString("schema:\n  - name: %1\n    properties:\n").arg(table.name);
        const bool isDescribed = chance(80 + size_t(table.domain.size()) % 6 * 4);
        for (const MadeColumn& column : table.columns) {
            text += QString("      - name: %1\n        logicalType: %2\n").arg(column.name, column.type);
            if (isDescribed)
                text += "        description: " + capitalised(column.name) + ".\n";
            for (const QString& key : column.more)
                text += "        " + key + '\n';
        }
        files_[table.domain + '/' + table.name + ".odcs.yaml"] = text.toUtf8();
    }

    void writeDashboard(int domain, int number) {
        const QString name = QStringList{"cockpit", "weekly_review", "team_board", "year_in_figures"}[number];
        QString text = "apiVersion: v1.0.0\nkind: DataProduct\n" + headOf(companyDomains()[domain], name) +
                       "customProperties:\n  - {property: type, value: dashboard}\ninputPorts:\n";
        const std::vector<size_t>& late = byDomain_[domain];
        std::vector<size_t> inputs{late[late.size() - 1 - size_t(number)], late[below(late.size() / 2)]};
        if (chance(60))
            inputs.push_back(below(hubCount));
        for (const size_t input : inputs) {
            const MadeTable& table = tables_[input];
            const size_t last = table.columns.size() - 1;
            text += QString("  - name: %1\n    contractId: %2\n    version: 1.0.0\n    customProperties:\n"
                            "      - {property: fields, value: [%1.%3, %1.%4]}\n")
                        .arg(table.name, table.id(), table.columns[0].name, table.columns[1 + below(last)].name);
        }
        files_[companyDomains()[domain] + "/dashboards/" + name + ".odps.yaml"] = text.toUtf8();
    }

    std::minstd_rand dice_{2024}; // NOLINT(cert-msc32-c,cert-msc51-cpp)
    std::vector<MadeTable> tables_;
    std::map<int, std::vector<size_t>> byDomain_;
    Tree files_;
};

} // namespace

Tree companyFiles() {
    return CompanyWriter().write();
}

} // namespace mw::demo
