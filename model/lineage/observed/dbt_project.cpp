#include "model/lineage/observed/dbt_project.h"

#include "model/base/parallel.h"
#include "model/base/tr.h"

#include <span>

namespace mw::lineage {
namespace {

DbtNode::Kind dbtKindOf(const QString& id) {
    using enum DbtNode::Kind;
    static const QHash<QString, DbtNode::Kind> kinds{{"source", Source},     {"model", Model},       {"seed", Seed},
                                                     {"snapshot", Snapshot}, {"exposure", Exposure}, {"test", Test}};
    return kinds.value(id.section('.', 0, 0), Other);
}

QString dbtTableName(const QString& id, const Json& details) {
    for (const QString& name : {dbtText(details, "alias"), dbtText(details, "identifier"),
                                dbtText(dbtMember(details, "config"), "alias"), dbtText(details, "name")})
        if (!name.isEmpty())
            return name;
    return id;
}

DbtNode dbtNodeOf(const QString& id, const Json& details) {
    DbtNode node{.id = id,
                 .kind = dbtKindOf(id),
                 .relation = {dbtText(details, "database"), dbtText(details, "schema"), dbtTableName(id, details)},
                 .sql = dbtText(details, "compiled_code") + dbtText(details, "compiled_sql"),
                 .isEphemeral = dbtText(dbtMember(details, "config"), "materialized") == "ephemeral"};
    node.relation.removeAll(QString());
    for (const Json& parent : dbtMember(dbtMember(details, "depends_on"), "nodes"))
        node.parentIds << dbtText(parent);
    return node;
}

/// Follows the parser through `{section: {id: {key: ...}}}`. Each step returns whether to keep what was parsed.
class ManifestWalk {
public:
    ManifestWalk(Json& metadata, std::function<void(const QString& id, const Json& details)> found)
        : metadata_(metadata), found_(std::move(found)) {}

    bool step(int depth, Json::parse_event_t event, Json& parsed) {
        if (depth > deepestRecord)
            throw NotAManifest();
        if (event == Json::parse_event_t::key)
            return enterKey(depth, parsed.get_ref<const std::string&>());
        if (event == Json::parse_event_t::object_start && depth == 1 && section_ == "nodes")
            hasNodes_ = true;
        if (event == Json::parse_event_t::object_end)
            return leaveObject(depth, parsed);
        return true;
    }

    /// dbt's `catalog.json` has `nodes` too.
    bool wasManifest() const { return hasNodes_ && !dbtText(metadata_, "dbt_schema_version").contains("/catalog/"); }

private:
    bool holdsNodes() const { return section_ == "nodes" || section_ == "sources" || section_ == "exposures"; }

    bool enterKey(int depth, const std::string& key) {
        if (depth == 1) {
            section_ = key;
            id_.clear();
            return holdsNodes() || section_ == "metadata";
        }
        if (depth == 2)
            id_ = key;
        return depth != 3 || (key != "unrendered_config" && key != "raw_code" && key != "raw_sql" && key != "checksum");
    }

    bool leaveObject(int depth, const Json& object) {
        if (depth == 1 && section_ == "metadata")
            metadata_ = object;
        if (depth != 2 || !holdsNodes() || id_.empty())
            return true;
        found_(QString::fromStdString(id_), object);
        return false;
    }

    Json& metadata_;
    std::function<void(const QString&, const Json&)> found_;
    std::string section_, id_;
    bool hasNodes_ = false;
};

} // namespace

const Json& dbtMember(const Json& json, const char* key) {
    static const Json none;
    const auto found = json.find(key);
    return found == json.end() ? none : *found;
}

QString dbtText(const Json& json) {
    if (json.is_string())
        return json.get<QString>();
    if (json.is_number() || json.is_boolean())
        return QString::fromStdString(json.dump());
    return {};
}

QString dbtText(const Json& json, const char* key) {
    return dbtText(dbtMember(json, key));
}

Phrase NotAManifest::reason() {
    return Tr::phrase("This is not a dbt manifest. Name the project's target/manifest.json.");
}

DbtProject::DbtProject(const QByteArray& bytes, const Take& take, Cancel cancel) : cancel_(std::move(cancel)) {
    ManifestWalk walk(metadata_, [&](const QString& id, const Json& details) {
        cancel_.check();
        DbtNode node = dbtNodeOf(id, details);
        if (take(node, details, metadata_))
            nodes_.push_back(std::move(node));
    });
    const QByteArray text = jsonAsUtf8(bytes);
    try {
        std::ignore = Json::parse(text.begin(), text.end(), std::bind_front(&ManifestWalk::step, &walk));
    } catch (const Json::parse_error& mistake) {
        NotAManifest error;
        error.beforeMistake = QString::fromUtf8(text.left(std::max<qsizetype>(0, qsizetype(mistake.byte) - 1)));
        throw error;
    } catch (const Json::out_of_range&) {
        throw NotAManifest(); // A number that no double holds.
    }
    if (!walk.wasManifest())
        throw NotAManifest();
    link();
}

std::optional<int> DbtProject::find(const QString& id) const {
    const auto found = positions_.find(id);
    if (found == positions_.end())
        return std::nullopt;
    return *found;
}

void DbtProject::sort() {
    std::ranges::sort(nodes_, {}, [](const DbtNode& node) {
        return std::tuple(node.kind != DbtNode::Kind::Source, node.kind == DbtNode::Kind::Exposure,
                          QStringView(node.id));
    });
    link();
}

void DbtProject::link() {
    for (int i = 0; i < int(nodes_.size()); ++i)
        positions_[nodes_[i].id] = i;
    for (DbtNode& node : nodes_) {
        node.parents.clear();
        for (const QString& id : std::as_const(node.parentIds)) {
            const std::optional<int> parent = find(id);
            if (parent && id != node.id && std::ranges::count(node.parents, *parent) == 0)
                node.parents.push_back(*parent);
        }
    }
}

std::vector<int> DbtProject::parentsFirst() const {
    std::vector<int> order;
    std::vector<size_t> waitsFor(nodes_.size());
    std::vector<std::vector<int>> children(nodes_.size());
    for (int i = 0; i < int(nodes_.size()); ++i) {
        for (const int parent : nodes_[i].parents)
            children[parent].push_back(i);
        waitsFor[i] = nodes_[i].parents.size();
        if (waitsFor[i] == 0)
            order.push_back(i);
    }
    for (size_t next = 0; next < order.size(); ++next)
        for (const int child : children[order[next]])
            if (--waitsFor[child] == 0)
                order.push_back(child);
    // What is left lies in or below a cycle, where no order is right.
    for (int i = 0; i < int(nodes_.size()); ++i)
        if (waitsFor[i] > 0)
            order.push_back(i);
    return order;
}

/// Syntax trees are many times larger than their SQL, so only two batches are held at a time: the one being visited,
/// and the next, which DuckDB parses meanwhile.
void DbtProject::forEachQuery(const Visit& visit) const {
    constexpr size_t batchSize = 400;
    std::vector<int> order = parentsFirst();
    std::erase_if(order, [&](int node) { return nodes_[node].parents.empty(); });
    const auto batchAt = [&](size_t start) {
        const std::span<const int> rest = std::span(order).subspan(std::min(start, order.size()));
        return rest.first(std::min(batchSize, rest.size()));
    };
    const auto parseBatch = [&](size_t start) {
        QStringList statements;
        for (const int node : batchAt(start))
            if (!nodes_[node].sql.isEmpty())
                statements << nodes_[node].sql;
        return parseSql(statements, cancel_);
    };
    std::vector<ParsedSql> next = parseBatch(0);
    for (size_t start = 0; start < order.size(); start += batchSize) {
        cancel_.check();
        const std::vector<ParsedSql> parsed = std::exchange(next, {});
        const auto visitBatch = [&] {
            size_t statement = 0;
            for (const int node : batchAt(start))
                visit(node, nodes_[node].sql.isEmpty() ? nullptr : &parsed.at(statement++));
        };
        inParallel(visitBatch, [&] { next = parseBatch(start + batchSize); });
    }
}

int DbtProject::tableNamed(const QStringList& name, int reader) const {
    std::vector<int> candidates = nodes_[reader].parents;
    // An incremental model reads its own table.
    candidates.push_back(reader);
    // An ephemeral parent is inlined as a CTE, which reads the parent's own parents.
    for (size_t i = 0; i < candidates.size(); ++i)
        if (nodes_[candidates[i]].isEphemeral)
            for (const int parent : nodes_[candidates[i]].parents)
                if (std::ranges::count(candidates, parent) == 0)
                    candidates.push_back(parent);
    const QString ending = '.' + name.join('.');
    for (const int candidate : candidates)
        if (('.' + nodes_[candidate].relation.join('.')).endsWith(ending, Qt::CaseInsensitive))
            return candidate;
    throw Error(Tr::tr("it reads %1 without ref() or source()").arg(name.join('.')));
}

} // namespace mw::lineage
