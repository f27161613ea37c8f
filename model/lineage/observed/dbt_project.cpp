#include "model/lineage/observed/dbt_project.h"

#include "model/base/tr.h"
#include "model/lineage/observed/json_reading.h"

#include <QCryptographicHash>

#include <array>
#include <ranges>

namespace mw::lineage {
namespace {

DbtNode::Kind dbtKindOf(const QString& id) {
    using enum DbtNode::Kind;
    static const QHash<QString, DbtNode::Kind> kinds{
        {"source", Source},     {"model", Model}, {"seed", Seed},     {"snapshot", Snapshot},
        {"exposure", Exposure}, {"test", Test},   {"metric", Metric}, {"semantic_model", SemanticModel}};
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
    if (const QString source = dbtText(details, "raw_code") + dbtText(details, "raw_sql"); !source.isEmpty())
        node.sourceDigest = dbtSourceDigest(source);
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
    bool holdsNodes() const {
        return section_ == "nodes" || section_ == "sources" || section_ == "exposures" || section_ == "metrics" ||
               section_ == "semantic_models";
    }

    bool enterKey(int depth, const std::string& key) {
        if (depth == 1) {
            section_ = key;
            id_.clear();
            return holdsNodes() || section_ == "metadata";
        }
        if (depth == 2)
            id_ = key;
        return depth != 3 || (key != "unrendered_config" && key != "checksum");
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

/// What stands before and after the macros. Nothing reads those, and they are most of a small manifest.
std::array<std::string_view, 2> aroundMacros(const QByteArray& text) {
    const std::string_view all(text.constData(), size_t(text.size()));
    const qsizetype key = text.indexOf(R"("macros": {"macro.)");
    const qsizetype start = key < 0 ? -1 : text.indexOf('{', key);
    const qsizetype end = start < 0 ? -1 : endOfRecord(text, start);
    if (end < 0 || text[end - 1] != '}')
        return {all, {}};
    return {all.substr(0, size_t(start + 1)), all.substr(size_t(end - 1))};
}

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

QByteArray dbtSourceDigest(QString source) {
    return QCryptographicHash::hash(source.remove(u'\r').trimmed().toUtf8(), QCryptographicHash::Sha1);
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
    const std::array parts = aroundMacros(text);
    const auto wanted = parts | std::views::join;
    try {
        std::ignore = Json::parse(wanted.begin(), wanted.end(), std::bind_front(&ManifestWalk::step, &walk));
    } catch (const Json::parse_error& mistake) {
        NotAManifest error;
        const size_t skipped =
            mistake.byte > parts[0].size() ? size_t(text.size()) - parts[0].size() - parts[1].size() : 0;
        error.beforeMistake =
            QString::fromUtf8(text.left(std::max<qsizetype>(0, qsizetype(mistake.byte + skipped) - 1)));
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

std::optional<int> DbtProject::tableNamed(const QStringList& name, int reader) const {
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
    return std::nullopt;
}

} // namespace mw::lineage
