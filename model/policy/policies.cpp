#include "model/policy/policies.h"

#include "model/base/parallel.h"
#include "model/base/phrase.h"
#include "model/base/recent.h"
#include "model/contract/archived_finding.h"
#include "model/policy/definitions.h"

namespace mw::policy {
namespace {

// clang-format off
constexpr Rule policyRules[] = {
    {"policy/settings", Severity::Error, QT_TRANSLATE_NOOP("mw::Tr", "meshwright.yaml has a mistake.")},
    {"policy/looser-than-hub", Severity::Warning, QT_TRANSLATE_NOOP("mw::Tr", "No setting asks for less than the hub's, where it would have no effect.")},
    {"policy/owner", Severity::Warning, QT_TRANSLATE_NOOP("mw::Tr", "Every contract and product names its owner.")},
    {"policy/support-channel", Severity::Warning, QT_TRANSLATE_NOOP("mw::Tr", "Every contract names a support channel.")},
    {"policy/description", Severity::Warning, QT_TRANSLATE_NOOP("mw::Tr", "A contract states its purpose and describes its columns.")},
    {"policy/personal-classification", Severity::Warning, QT_TRANSLATE_NOOP("mw::Tr", "A field that is tagged or named as personal data is classified.")},
    {"policy/personal-retention", Severity::Warning, QT_TRANSLATE_NOOP("mw::Tr", "A contract with personal or restricted data has a retention SLA.")},
    {"policy/freshness", Severity::Warning, QT_TRANSLATE_NOOP("mw::Tr", "An active contract has a freshness SLA.")},
    {"policy/naming", Severity::Warning, QT_TRANSLATE_NOOP("mw::Tr", "Names follow the patterns under “naming”.")},
    {"policy/required-tag", Severity::Warning, QT_TRANSLATE_NOOP("mw::Tr", "A contract carries each of “requiredTags”.")},
    {"policy/company-field", Severity::Error, QT_TRANSLATE_NOOP("mw::Tr", "The fields that “forms” adds or requires are filled in, with values of their type.")},
    {"policy/definition-departed", Severity::Warning, QT_TRANSLATE_NOOP("mw::Tr", "A column says what its shared business definition says.")},
    {"policy/definition-missing", Severity::Warning, QT_TRANSLATE_NOOP("mw::Tr", "A column's shared business definition is where its link says.")},
    {"policy/passing-quality", Severity::Info, QT_TRANSLATE_NOOP("mw::Tr", "The quality checks of a changed contract have run and passed.")},
    {"policy/governance-value", Severity::Error, QT_TRANSLATE_NOOP("mw::Tr", "A contract's own compatibility mode and notice period can be read.")},
};
// clang-format on

/// Sees one file alone. What a product says for its contracts is taken off afterwards.
class FileChecker {
public:
    FileChecker(const Asset& asset, QString domain, const Settings& settings)
        : asset_(asset), domain_(std::move(domain)), settings_(settings) {}

    std::vector<Finding> check(const Contract* contract) {
        if (asset_.status == Status::Retired)
            return {};
        if (asset_.owner.isEmpty())
            add("policy/owner", anchor("team"),
                Tr::phrase("%1 has no owner. Name the team that answers for it.").arg(asset_.id));
        checkSubject(contract ? Subject::Contract : Subject::Product, asset_.node, asset_.id, asset_.id);
        if (contract) {
            checkFundamentals(*contract);
            checkSchema(*contract);
        }
        return std::move(findings_);
    }

private:
    /// A key that is missing has the id's line, and still leads to its own form.
    Place anchor(const char* key) const {
        const yaml::Node id = asset_.node["id"];
        Place place = placeOf(asset_.file, asset_.node[key] ? asset_.node[key].key() : id ? id : asset_.node);
        if (asset_.isNative())
            place.pointer = yaml::pointerTo({}, key);
        return place;
    }

    void add(const char* rule, const Place& at, Phrase phrase) {
        findings_.push_back({rule, usualSeverity(policyRules, rule), at, std::move(phrase)});
    }
    void add(const char* rule, yaml::Node at, Phrase phrase) { add(rule, placeOf(asset_.file, at), std::move(phrase)); }

    void checkFundamentals(const Contract& contract) {
        if (contract.node["support"].size() == 0)
            add("policy/support-channel", anchor("support"),
                Tr::phrase("%1 has no support channel. Say where consumers can ask.").arg(contract.id));
        if (contract.purpose.trimmed().isEmpty())
            add("policy/description", anchor("description"),
                Tr::phrase("%1 does not state its purpose. Say what the data is for.").arg(contract.id));
        if (contract.status == Status::Active && std::ranges::count(contract.slas, Sla::Kind::Latency, &Sla::kind) == 0)
            add("policy/freshness", anchor("slaProperties"),
                Tr::phrase("%1 is active and promises no freshness. Add a latency SLA.").arg(contract.id));
        for (const QString& tag : settings_.requiredTags) {
            const auto carries = [&](const QString& own) {
                return own == tag || own.startsWith(tag + ':') || own.startsWith(tag + '=');
            };
            if (std::ranges::none_of(contract.tags, carries) && !customProperty(contract.node, tag.toStdString()))
                add("policy/required-tag", anchor("tags"),
                    Tr::phrase("%1 lacks the tag “%2”. Add it, as %2 or %2:value.").arg(contract.id, tag));
        }
        if (const yaml::Node mode = customProperty(contract.node, "compatibility");
            mode && !compat::Mode::parse(mode.text()))
            add("policy/governance-value", mode,
                Tr::phrase("There is no mode “%1”. Use %2.").arg(mode.text(), hint(compat::Mode::keys().join(", "))));
        if (const yaml::Node notice = customProperty(contract.node, "noticePeriod");
            notice && !durationSeconds(notice.text()))
            add("policy/governance-value", notice,
                Tr::phrase("“%1” is no duration. Write a number and a unit, such as 30 days.").arg(notice.text()));
    }

    void checkSchema(const Contract& contract) {
        bool personal = false;
        for (const SchemaObject& object : contract.objects) {
            checkSubject(Subject::Object, object.node, object.name, object.name);
            std::vector<const Property*> undescribed;
            for (const Property* property : object.allProperties()) {
                personal = personal || (!property->classification.isEmpty() && isSensitive(property->classification));
                if (property->role != Property::Role::Field)
                    continue;
                const QString name = object.name + '.' + property->path;
                checkSubject(Subject::Property, property->node, property->name, name);
                if (property->node["description"].utf8().empty())
                    undescribed.push_back(property);
                if (property->classification.isEmpty() && looksPersonal(*property))
                    add("policy/personal-classification", property->node,
                        Tr::phrase("%1 looks like personal data and has no classification. Classify it.").arg(name));
            }
            reportUndescribed(object, undescribed);
        }
        if (personal && std::ranges::count(contract.slas, Sla::Kind::Retention, &Sla::kind) == 0)
            add("policy/personal-retention", anchor("slaProperties"),
                Tr::phrase(
                    "%1 holds personal or restricted data and does not say how long. Promise how long it is kept.")
                    .arg(contract.id));
    }

    /// One finding each, so that a new column stands out from old omissions; a table with none described gets one.
    void reportUndescribed(const SchemaObject& object, const std::vector<const Property*>& undescribed) {
        if (undescribed.size() > 1 && undescribed.size() >= object.properties.size())
            return add("policy/description", object.node,
                       Tr::phrase("The columns of %1 have no descriptions. Say what they mean.").arg(object.name));
        for (const Property* property : undescribed)
            add("policy/description", property->node,
                Tr::phrase("%1.%2 has no description. Say what it means.").arg(object.name, property->path));
    }

    void checkSubject(Subject subject, yaml::Node node, const QString& ownName, const QString& fullName) {
        const auto place = [&] { return node == asset_.node ? anchor("id") : placeOf(asset_.file, node); };
        for (auto [naming, end] = settings_.naming.equal_range(subject); naming != end; ++naming)
            if (!ownName.contains(naming->second))
                add("policy/naming", place(),
                    Tr::phrase("%1 does not follow the naming pattern %2. Rename it.")
                        .arg(fullName, naming->second.pattern()));
        for (const auto& [key, value, phrase] : settings_.forms.of(subject).breachesIn(node, fullName)) {
            Place at = value ? placeOf(asset_.file, value) : place();
            if (!value && asset_.isNative())
                at.pointer = node.pointer() + '/' + key;
            add("policy/company-field", at, phrase);
        }
        const auto holds = [&](const Condition& condition) { return condition.holdsFor(node, asset_, domain_); };
        for (const CompanyRule& rule : settings_.companyRules) {
            if (rule.subject != subject || !std::ranges::all_of(rule.where, holds))
                continue;
            if (const auto broken = std::ranges::find_if_not(rule.require, holds); broken != rule.require.end())
                findings_.push_back({rule.id, rule.severity, place(),
                                     rule.message.isEmpty()
                                         ? Tr::phrase("%1: it is required that %2.").arg(fullName, broken->wording())
                                         : Phrase::untranslated("%1: %2").arg(fullName, hint(rule.message))});
        }
    }

    const Asset& asset_;

    QString domain_;
    const Settings& settings_;
    std::vector<Finding> findings_;
};

/// A file's findings, with everything outside the file that they depend on.
struct CheckedFile {
    static constexpr auto topic = "policy";
    cache::Digest settings;
    QString domain;
    std::vector<Finding> findings;
    bool mayLinkDefinitions = false;
};
MW_ARCHIVED(CheckedFile, settings, domain, findings, mayLinkDefinitions)

struct SettingsDigest : cache::Digest {};

const cache::Digest& settingsDigestOf(const Mesh& mesh) {
    return mesh.memo.get<SettingsDigest>([&] { return SettingsDigest{cache::Digest::of(Settings::of(mesh).source)}; });
}

std::vector<Finding> checkAlone(const Mesh& mesh, const MeshFile& file, const Settings& settings) {
    return FileChecker(*file.asset(), mesh.domainOf(*file.asset()), settings)
        .check(file.contract ? &*file.contract : nullptr);
}

/// Only the company's own rules ask for it.
QString domainThatCounts(const Mesh& mesh, const MeshFile& file) {
    return Settings::of(mesh).companyRules.empty() ? QString() : mesh.domainOf(*file.asset());
}

CheckedFile checkedNow(const Mesh& mesh, const MeshFile& file) {
    return {settingsDigestOf(mesh), domainThatCounts(mesh, file), checkAlone(mesh, file, Settings::of(mesh)),
            file.contract && mayLinkDefinitions(*file.contract)};
}

std::shared_ptr<const CheckedFile> checked(const Mesh& mesh, const MeshFile& file) {
    const auto holds = [&](const CheckedFile& known) {
        return known.settings == settingsDigestOf(mesh) && known.domain == domainThatCounts(mesh, file);
    };
    return Recent<CheckedFile>::in(file.memo, holds, [&] {
        std::optional<CheckedFile> noted = file.notes.find<CheckedFile>();
        return noted && holds(*noted) ? std::move(*noted) : checkedNow(mesh, file);
    });
}

std::vector<Finding> withPublisher(std::vector<Finding> findings, const Mesh& mesh, const MeshFile& file) {
    const Product* publisher = file.contract ? mesh.publisherOf(*file.contract) : nullptr;
    if (publisher != nullptr)
        std::erase_if(findings, [&](const Finding& finding) {
            return (finding.rule == u"policy/owner" && !publisher->owner.isEmpty()) ||
                   (finding.rule == u"policy/support-channel" && publisher->node["support"].size() > 0);
        });
    return findings;
}

} // namespace

bool looksPersonal(const Property& property) {
    return property.isTaggedPersonal ||
           (property.effectiveType() != LogicalType::Boolean && isPersonalName(property.name));
}

bool isPersonalName(const QString& name) {
    static const QRegularExpression personal(
        R"((^|[\W_]|(?-i:(?<=[a-z])(?=[A-Z])))(e?_?mail(_?address)?|(tele)?phone(_?number)?|(first|last|full|given|family)_?name|surname|birth_?date|date_?of_?birth|ssn|iban|ip_?address|passport(_?number)?)$)",
        QRegularExpression::CaseInsensitiveOption);
    return QString(name).replace(' ', '_').replace('-', '_').contains(personal);
}

std::span<const Rule> rules() {
    return policyRules;
}

std::vector<Finding> checkFile(const Mesh& mesh, const MeshFile& file, const Settings& settings) {
    return file.asset() ? withPublisher(checkAlone(mesh, file, settings), mesh, file) : std::vector<Finding>();
}

void takeNotes(const Mesh& frame, const MeshFile& file, cache::NoteTaker& notes) {
    notes.add(checkedNow(frame, file));
}

std::vector<Finding> checkMesh(const Mesh& mesh) {
    const Settings& settings = Settings::of(mesh);
    std::vector<std::vector<Finding>> byFile(mesh.files().size());
    parallelFor(byFile.size(), [&](size_t i) {
        const MeshFile& file = *mesh.files()[i];
        if (!file.asset())
            return;
        const std::shared_ptr<const CheckedFile> alone = checked(mesh, file);
        byFile[i] = withPublisher(alone->findings, mesh, file);
        if (alone->mayLinkDefinitions)
            std::ranges::move(checkDefinitions(mesh, *file.contract), std::back_inserter(byFile[i]));
    });
    std::vector<Finding> findings = settings.mistakes;
    std::ranges::copy(settings.loosenings, std::back_inserter(findings));
    if (!mesh.misnamedSettings().isEmpty())
        findings.push_back(
            {"policy/settings",
             Severity::Error,
             {mesh.misnamedSettings(), 1, 1},
             Tr::phrase("These settings are not read under this name. Rename the file to %1.").arg(settingsFileName)});
    for (std::vector<Finding>& part : byFile)
        std::ranges::move(part, std::back_inserter(findings));
    return findings;
}

void applySeverities(std::vector<Finding>& findings, const Mesh& mesh, const Settings& settings) {
    if (settings.severities.isEmpty() && settings.domains.isEmpty() && settings.hubs.empty())
        return;
    std::vector<Finding> kept;
    for (Finding& finding : findings) {
        const MeshFile* file = mesh.file(finding.place.file);
        const QString domain = file && file->asset() ? mesh.domainOf(*file->asset()) : QString();
        if (const auto severity = settings.severityOf(finding.rule, domain, finding.severity)) {
            finding.severity = *severity;
            kept.push_back(std::move(finding));
        }
    }
    findings = std::move(kept);
}

} // namespace mw::policy
