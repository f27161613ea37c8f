#include "model/sql/relation.h"

#include "model/sql/tokens.h"

#include <algorithm>

namespace mw::sql {
namespace {

bool comesBefore(const Origin& a, const Origin& b) {
    if (a.table != b.table)
        return a.table < b.table;
    if (const int order = a.column.compare(b.column, Qt::CaseInsensitive); order != 0)
        return order < 0;
    return a.member.compare(b.member, Qt::CaseInsensitive) < 0;
}

} // namespace

void Origins::add(const Origin& origin) {
    const qsizetype place = std::ranges::lower_bound(std::as_const(all_), origin, comesBefore) - all_.cbegin();
    if (place == all_.size() || comesBefore(origin, all_.at(place)))
        all_.insert(place, origin);
    else if (origin.isSure && !all_.at(place).isSure)
        all_[place].isSure = true;
}

void Origins::add(const Origins& others) {
    if (all_.isEmpty()) {
        all_ = others.all_;
        return;
    }
    for (const Origin& origin : Origins(others))
        add(origin);
}

Origins Origins::unsure() const {
    Origins result = *this;
    for (Origin& origin : result.all_)
        origin.isSure = false;
    return result;
}

Origins Origins::withMember(const QString& member) const {
    // Past these, what holds the member is read whole. Lists of lists would otherwise double the paths at each step.
    constexpr qsizetype longestPath = 500;
    constexpr qsizetype mostPaths = 64;
    if (all_.size() > mostPaths)
        return *this;
    Origins result;
    for (Origin origin : all_) {
        if (!origin.column.isEmpty() && origin.member.size() < longestPath)
            origin.member += origin.member.isEmpty() ? member : u'.' + member;
        result.add(origin);
    }
    return result;
}

bool Origins::isSameAs(const Origins& other) const {
    return std::ranges::equal(
        all_, other.all_, [](const Origin& a, const Origin& b) { return !comesBefore(a, b) && !comesBefore(b, a); });
}

bool fitsPattern(const QString& pattern, const QString& name) {
    if (!pattern.contains(hole))
        return isSameName(pattern, name);
    const QStringView start = QStringView(pattern).left(pattern.indexOf(hole));
    const QStringView ending = QStringView(pattern).mid(pattern.lastIndexOf(hole) + 1);
    return name.size() >= start.size() + ending.size() && name.startsWith(start, Qt::CaseInsensitive) &&
           name.endsWith(ending, Qt::CaseInsensitive);
}

const Column* Relation::find(QStringView name) const {
    const auto found =
        std::ranges::find_if(columns, [&](const Column& column) { return isSameName(column.name, name); });
    return found == columns.end() ? nullptr : &*found;
}

Origins Relation::wholeRow() const {
    Origins all = unnamed.value_or(Origins());
    for (const Column& column : columns)
        all.add(column.origins);
    for (const int table : open)
        all.add(Origin{table});
    return all;
}

void Relation::addUnnamed(const Origins& origins) {
    if (!unnamed)
        unnamed.emplace();
    unnamed->add(origins);
}

void Relation::addRestOf(const Relation& other) {
    for (const int table : other.open)
        if (std::ranges::count(open, table) == 0)
            open.push_back(table);
    if (other.unnamed)
        addUnnamed(*other.unnamed);
}

void Relation::rename(const QStringList& names) {
    // Where some columns are not known, neither are the places of the others.
    const bool arePlacesKnown = isComplete() || (!unnamed && std::ssize(columns) == names.size());
    if (!arePlacesKnown && !names.isEmpty()) {
        const Origins all = wholeRow();
        *this = {};
        for (const QString& name : names)
            columns.push_back({name, all.size() > 1 ? all.unsure() : all, true});
        return;
    }
    columns.resize(std::max(columns.size(), size_t(names.size())));
    for (qsizetype i = 0; i < names.size(); ++i)
        columns[size_t(i)].name = names[i];
}

} // namespace mw::sql
