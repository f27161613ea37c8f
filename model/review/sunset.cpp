#include "model/review/sunset.h"

#include "model/review/records.h"

#include "model/policy/settings.h"
#include <cmath>

namespace mw::review {
namespace {

QDate sunsetOf(const Target& target) {
    return deprecationAt(target).value_or(Deprecation()).sunset;
}

bool liesWithin(const Target& inner, const Target& outer) {
    if (!outer.object || !outer.property)
        return !outer.object || inner.object == outer.object;
    if (inner.object != outer.object || !inner.property)
        return false;
    const QString& path = outer.property->path;
    return inner.property->path.startsWith(path) && QString(".[{").contains(inner.property->path.mid(path.size(), 1));
}

void addPartsOf(const Target& outer, const std::vector<Property>& parts, std::vector<Target>& all) {
    for (const Property& part : parts) {
        all.push_back({outer.contract, outer.object, &part});
        addPartsOf(outer, part.children, all);
    }
}

/// Itself, all that it lies within, and all that lies within it.
std::vector<Target> relatedTo(const Target& element) {
    std::vector<Target> related{{element.contract}};
    if (!element.object) {
        for (const SchemaObject& object : element.contract->objects) {
            related.push_back({element.contract, &object});
            addPartsOf({element.contract, &object}, object.properties, related);
        }
        return related;
    }
    related.push_back({element.contract, element.object});
    addPartsOf(element, element.property ? element.property->children : element.object->properties, related);
    if (!element.property)
        return related;
    related.push_back(element);
    for (qsizetype end = 1; end < element.property->path.size(); ++end) {
        if (!QStringView(u".[{").contains(element.property->path[end]))
            continue;
        const Target outer{element.contract, element.object,
                           element.object->findProperty(element.property->path.left(end))};
        if (outer.property && liesWithin(element, outer))
            related.push_back(outer);
    }
    return related;
}

/// What the base branch has promised of one element.
class Promises {
public:
    Promises(const Sides& sides, const std::vector<Revision>& history) : sides_(sides), history_(history) {}

    /// When the notice ends that began with the commit since which it has had a sunset; invalid when it has none. A
    /// period that was in force then is not cut short by a later setting.
    QDate endOfNotice(const Target& element, double noticeSeconds) const {
        std::optional<Past> first;
        for (const Past& past : pastOf(element)) {
            if (!sunsetOf(past.element).isValid())
                break;
            first = past;
        }
        if (!first)
            return {};
        const git::Commit& commit = first->revision->commit;
        const policy::Settings then = policy::Settings::read(settingsAt(commit.id, sides_.head));
        return afterNotice(commit.time.date(),
                           std::max(noticeSeconds, dueNotice(then.noticeSecondsOf(*first->element.contract))));
    }

    QDate latestSunset(const Target& element) {
        QDate latest = sunsetOf(element);
        const std::vector<Past> past = pastOf(element);
        for (size_t age = 1; age < past.size(); ++age) {
            const QDate earlier = sunsetOf(past[age].element);
            if (earlier <= latest)
                continue;
            if (wasShortenedWithConsent(past[age].element, past[age - 1]))
                break;
            latest = earlier;
        }
        return latest;
    }

private:
    struct Past {
        const Revision* revision;
        Target element;
    };

    /// Newest first. A revision that lacks it is passed over, so that taking it out and back in forgets nothing.
    std::vector<Past> pastOf(Target element) const {
        std::vector<Past> past;
        for (const Revision& revision : history_)
            if (const auto then = revision.contract() ? counterpartOf(element, *revision.contract()) : std::nullopt) {
                element = *then;
                past.push_back({&revision, element});
            }
        return past;
    }

    bool wasShortenedWithConsent(const Target& before, const Past& after) const {
        for (const compat::Change& change : compat::diff(before.contract, after.element.contract, {}))
            if (change.is(compat::ChangeKind::SunsetBroughtForward) && change.old == before)
                return !recordsAt(sides_.head, after.revision->commit.id).about(fingerprintOf(change)).all.empty();
        return false;
    }

    const Sides& sides_;
    const std::vector<Revision>& history_;
};

} // namespace

std::optional<Deprecation> deprecationAt(const Target& target) {
    const auto deprecationIn = [](const auto& part) {
        return part.hasDeprecation ? deprecationOf(part.node) : std::nullopt;
    };
    if (target.property)
        return deprecationIn(*target.property);
    return target.object ? deprecationIn(*target.object) : deprecationIn(*target.contract);
}

double dueNotice(std::optional<double> noticeSeconds) {
    return noticeSeconds.value_or(compat::usualNoticeSeconds);
}

QDate afterNotice(QDate day, double noticeSeconds) {
    return day.addDays(qint64(std::ceil(noticeSeconds / 86400)));
}

QDate earliestRemoval(Sides& sides, const Target& old, std::optional<double> noticeSeconds) {
    const Target element = sides.atTip(old).value_or(old);
    const std::vector<Target> related = relatedTo(element);
    const auto announces = [&](const Target& other) { return liesWithin(element, other) && sunsetOf(other).isValid(); };
    if (std::ranges::none_of(related, announces))
        return {};

    Promises promises(sides, sides.historyOf(*element.contract));
    QDate latest;
    QDate noticeEnds;
    for (const Target& other : related) {
        latest = std::max(latest, promises.latestSunset(other));
        if (!noticeSeconds || !announces(other))
            continue;
        if (const QDate day = promises.endOfNotice(other, *noticeSeconds); day.isValid())
            noticeEnds = noticeEnds.isValid() ? std::min(noticeEnds, day) : day;
    }
    if (!noticeSeconds)
        return latest;
    return noticeEnds.isValid() ? std::max(latest, noticeEnds) : QDate();
}

} // namespace mw::review
