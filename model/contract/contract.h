#pragma once

#include "model/contract/name_index.h"
#include "model/contract/types.h"
#include "model/contract/version.h"
#include "model/yaml/document.h"

#include "model/base/once.h"
#include "model/base/rare_list.h"
#include <QDate>

/// The typed view of a contract. Every `node` has the shape of ODCS 3, whatever format the file is in, and gives
/// access to the attributes that have no member here.
namespace mw {

enum class Status { Unknown, Proposed, Draft, Active, Deprecated, Retired };
/// As files spell them, from Proposed to Retired.
const QStringList& statusWords();
Status statusOf(const QString& text);
/// Translated.
QString statusLabel(Status status);

/// The value of an entry in `owner`'s `customProperties`.
yaml::Node customProperty(yaml::Node owner, std::string_view name);

struct Deprecation {
    QDate sunset;
    QString replacedBy;
    QString reason;
};
std::optional<Deprecation> deprecationOf(yaml::Node element);

/// Whether a classification marks personal or restricted data, and how strongly: 0 is public or unknown.
int protectionRank(const QString& classification);
bool isSensitive(const QString& classification);
/// `pii` or `personal`, also with a detail as in `pii:email` or `PII.Sensitive`, unless that denies it.
bool hasPersonalTag(yaml::Node element);

enum class QualityType { Library, Sql, Text, Custom };
enum class Metric { Unknown, NullValues, MissingValues, InvalidValues, DuplicateValues, RowCount };
enum class Comparison { Equal, NotEqual, Greater, GreaterOrEqual, Less, LessOrEqual, Between, NotBetween };
/// The standard's key, such as `mustBeLessThan`.
const char* comparisonKey(Comparison comparison);

struct Threshold {
    Comparison comparison = Comparison::Equal;
    double value = 0; ///< true is 1 and false is 0
    double upper = 0; ///< of Between and NotBetween
};

struct QualityRule {
    yaml::Node node;
    QString id, name, description, dimension, severity, query;
    QualityType type = QualityType::Library;
    Metric metric = Metric::Unknown; ///< also from the `rule` names of ODCS 3.0
    std::vector<Threshold> thresholds;
    bool percent = false;

    /// From `arguments`, or from the rule itself as ODCS 3.0 files write it.
    yaml::Node argument(std::string_view key) const;
    /// Whether its severity is so mild that breaking it fails nothing.
    bool onlyWarns() const;
    /// Whether no limit of it lets a count above 0 pass.
    bool toleratesNone() const;
};

/// A foreign key. `from` is empty on a property, which is then itself the source.
struct Relationship {
    yaml::Node node;
    QStringList from, to;
};

/// A limit as written: a number, or a date or time.
struct Bound {
    QString value;
    bool exclusive = false;
};

/// `logicalTypeOptions`, with both spellings of exclusive bounds folded into one.
struct Constraints {
    std::optional<Bound> minimum, maximum;
    std::optional<double> multipleOf;
    std::optional<qint64> minLength, maxLength, minItems, maxItems, minProperties, maxProperties, dimensions;
    std::optional<bool> timezone;
    bool uniqueItems = false;
    QString pattern, format, defaultTimezone;
    QStringList requiredProperties;
};

/// What objects and properties have in common.
struct Element {
    yaml::Node node;
    QString id, name, physicalName, physicalType;
    RareList<QualityRule> quality;
    RareList<Relationship> relationships;
    /// Of an object's properties, or a property's children.
    NameIndex partsByName;
    /// Whether `deprecationOf` its node gives one.
    bool hasDeprecation = false;

    /// The name in the data.
    const QString& storedName() const { return physicalName.isEmpty() ? name : physicalName; }
    QString description() const { return node["description"].text(); }
};

struct Property : Element {
    enum class Role : quint8 { Field, Items, MapKey, MapValue };
    Role role = Role::Field;
    LogicalType logicalType = LogicalType::Unknown; ///< as declared
    bool required = false, unique = false, primaryKey = false;
    bool isTaggedPersonal = false; ///< see `hasPersonalTag`
    /// It has one source, and says of no transformation.
    bool isPassedThrough = false;
    /// From the object: `total`, `address.city`, `lines[]`, `lines[].qty`, `tags{key}`, `tags{value}`.
    QString path;
    QString classification;
    /// `transformSourceObjects`; an empty list declares that the column derives from nothing.
    std::optional<QStringList> sources;
    /// The fields of an object, the Items of an array, or the MapKey and MapValue of a map.
    std::vector<Property> children;

    /// The declared type, else what the physical type or the children imply.
    LogicalType effectiveType() const;
    Constraints constraints() const;

    /// From `enum`, else from an `invalidValues` rule that tolerates none.
    std::optional<QStringList> allowedValues() const;
};

struct SchemaObject : Element {
    std::vector<Property> properties;

    /// Every property at any depth, parents first.
    std::vector<const Property*> allProperties() const;
    /// By path (the `[]` may be left out), else by physical name or id, else ignoring case.
    const Property* findProperty(const QString& path) const;
    /// In key order.
    std::vector<const Property*> primaryKey() const;
};

/// The objects of a contract. Those of one that comes from the cache are made when they are first looked at.
class SchemaObjects {
public:
    using List = std::vector<SchemaObject>;
    using value_type = SchemaObject;
    SchemaObjects() : SchemaObjects(List()) {}
    explicit SchemaObjects(List list);
    explicit SchemaObjects(std::function<List()> make);

    const List& all() const { return made().list; }
    const NameIndex& byName() const { return made().byName; }
    auto begin() const { return all().begin(); }
    auto end() const { return all().end(); }
    size_t size() const { return all().size(); }
    bool empty() const { return all().empty(); }
    const SchemaObject& front() const { return all().front(); }
    const SchemaObject& operator[](size_t index) const { return all()[index]; }
    const SchemaObject& at(size_t index) const { return all().at(index); }

private:
    struct Made {
        List list;
        NameIndex byName;
        std::optional<Once> making;
    };
    const Made& made() const {
        made_->making->run();
        return *made_;
    }
    std::shared_ptr<Made> made_ = std::make_shared<Made>();
};

/// Empty for a short list, and for one in which not everything is found by a name.
template <class Kind>
NameIndex indexByName(const std::vector<Kind>& elements) {
    NameIndex index;
    if (elements.size() <= NameIndex::few || std::ranges::any_of(elements, &QString::isEmpty, &Element::name))
        return index;
    for (int position = 0; position < std::ssize(elements); ++position)
        for (const auto name : {&Element::name, &Element::physicalName, &Element::id})
            if (const QString& text = elements[size_t(position)].*name; !text.isEmpty())
                index.add(text, position);
    return index;
}

struct Sla {
    enum class Kind { Other, Latency, Retention, Availability, Frequency, EndOfLife, EndOfSupport, TimeToRespond };
    yaml::Node node;
    Kind kind = Kind::Other; ///< synonyms folded: `freshness` and `ly` are Latency
    QString id, property, value, unit;
    QStringList elements; ///< its own, else the contract's default

    std::optional<double> seconds() const { return durationSeconds(value, unit); }
};
std::vector<Sla> readSlas(yaml::Node list, const QString& defaultElement = {});

struct Server {
    yaml::Node node; ///< holds the fields of its type: `path`, `host`, `port`...
    QString name, type;
    /// Those of the fields that are scalars, as written.
    std::vector<std::pair<QString, QString>> fields;

    /// Empty when it has no such field.
    QString field(const char* key) const;
};

struct TeamMember {
    QString name, username, dateOut;
};

enum class Format { Odcs3, Odcs2, Dcs, Odps, DataProductSpecification };
inline bool isNative(Format format) {
    return format == Format::Odcs3 || format == Format::Odps;
}

/// What contracts and products have in common.
struct Asset {
    QString file;            ///< relative to the repository
    yaml::Document document; ///< keeps the nodes alive
    yaml::Node node;
    Format format = Format::Odcs3;
    Version apiVersion;
    QString id, name, domain, versionText, purpose;
    Version version; ///< 0.0.0 when `versionText` is none
    Status status = Status::Unknown;
    QStringList tags;
    QString owner;   ///< the team's name, else its owner or first member
    QString contact; ///< an address or channel that reaches the owner
    std::vector<TeamMember> members;
    /// Whether `deprecationOf` its node gives one.
    bool hasDeprecation = false;

    const QString& title() const { return name.isEmpty() ? id : name; }
    /// Not yet in force, so that its version promises nothing.
    bool isDraftOrProposed() const { return status == Status::Draft || status == Status::Proposed; }
    /// Whether pointers of its nodes are pointers into the file, so that forms and fixes can edit it.
    bool isNative() const { return mw::isNative(format); }
};

struct Contract : Asset {
    SchemaObjects objects;
    std::vector<Server> servers;
    std::vector<Sla> slas;

    /// By name, else by physical name or id, else ignoring case.
    const SchemaObject* findObject(const QString& objectName) const;
    /// Only its `kind` is that of ODCS, and its data is described in some other way.
    bool isHomeGrown() const;
};

/// A product's use of a contract. Its custom properties make it a subscription.
struct InputPort {
    enum class Approval { Approved, Requested, Rejected };
    yaml::Node node;
    QString name, contractId, version, purpose;
    std::optional<QStringList> fields;
    Approval approval = Approval::Approved;
    std::vector<Sla> expects;
};

struct OutputPort {
    yaml::Node node;
    QString name, contractId, version;
    std::vector<InputPort> inputContracts;
};

struct Product : Asset {
    QString type; ///< such as `dashboard`, `model` or `report`
    std::vector<InputPort> inputs;
    std::vector<OutputPort> outputs;
};

} // namespace mw
