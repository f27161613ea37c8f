#include "model/review/sunset.h"

#include <cmath>

namespace mw::review {
namespace {

/// The day since which the element has been deprecated without a break. In a shallow clone that can only be too late.
QDate deprecatedSince(const Target& element, const std::vector<Revision>& history) {
    QDate since;
    for (const Revision& revision : history) {
        Target then{revision.contract()};
        if (!then.contract)
            continue;
        then.object = element.object ? then.contract->findObject(element.object->name) : nullptr;
        then.property = element.property && then.object ? then.object->findProperty(element.property->path) : nullptr;
        if (!then.object != !element.object || !then.property != !element.property || !deprecationAt(then))
            break;
        since = revision.commit.time.date();
    }
    return since;
}

} // namespace

std::optional<Deprecation> deprecationAt(const Target& target) {
    return deprecationOf(target.property ? target.property->node
                         : target.object ? target.object->node
                                         : target.contract->node);
}

QDate afterNotice(QDate day, std::optional<double> noticeSeconds) {
    return day.addDays(qint64(std::ceil(noticeSeconds.value_or(0) / 86400)));
}

QDate earliestRemoval(const Target& element, std::optional<double> noticeSeconds,
                      const std::function<const std::vector<Revision>&()>& history) {
    std::vector<Target> around{{element.contract}};
    if (element.object)
        around.push_back({element.contract, element.object});
    for (const Property* property : element.property ? element.object->allProperties() : std::vector<const Property*>())
        if (const QString& path = element.property->path;
            property == element.property ||
            (path.startsWith(property->path) && QString(".[{").contains(path.mid(property->path.size(), 1))))
            around.push_back({element.contract, element.object, property});

    QDate earliest;
    for (const Target& target : around) {
        QDate day = deprecationAt(target).value_or(Deprecation()).sunset;
        if (day.isValid() && noticeSeconds) {
            const QDate since = deprecatedSince(target, history());
            day = since.isValid() ? std::max(day, afterNotice(since, noticeSeconds)) : QDate();
        }
        if (day.isValid() && (!earliest.isValid() || day < earliest))
            earliest = day;
    }
    return earliest;
}

} // namespace mw::review
