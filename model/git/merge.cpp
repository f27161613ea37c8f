#include "model/git/merge.h"

#include "model/contract/version.h"
#include "model/git/lines.h"
#include "model/yaml/editor.h"

#include <QCryptographicHash>
#include <QSet>

namespace mw::git {
namespace {

using yaml::Kind;
using yaml::Value;

/// The ids by which items are known: all where every item has one, else those that are on every side.
QSet<QString> tellingIds(std::initializer_list<const Value*> lists) {
    QHash<QString, qsizetype> counts;
    bool allHaveOne = true;
    for (const Value* list : lists)
        for (size_t i = 0; list && i < list->items.size(); ++i)
            if (const Value* id = list->items[i].find("id"))
                ++counts[id->text];
            else
                allHaveOne = false;
    QSet<QString> ids;
    for (const auto& [id, count] : counts.asKeyValueRange())
        if (allHaveOne || count == std::ssize(lists) - std::ranges::count(lists, nullptr))
            ids.insert(id);
    return ids;
}

/// What tells a list's items apart: such an id, else their names, else their whole content.
QStringList itemKeys(const Value* list, const QSet<QString>& ids) {
    QStringList keys;
    QHash<QString, int> repeats;
    for (size_t i = 0; list && i < list->items.size(); ++i) {
        const Value& item = list->items[i];
        const Value* id = item.find("id");
        QString key = id && ids.contains(id->text) ? id->text : item.text;
        for (const char* name :
             {"name", "property", "server", "contractId", "username", "role", "channel", "metric", "value"})
            if (const Value* value = item.find(name); value && key.isEmpty())
                key = value->text;
        key = key.isEmpty() ? QString::fromUtf8(yaml::toJson(item)).simplified() : key;
        keys << (repeats[key]++ == 0 ? key : QString("%1 (%2)").arg(key, QString::number(repeats[key])));
    }
    return keys;
}

/// The keys of one side's collection.
struct Keys {
    explicit Keys(QStringList inOrder) : all(std::move(inOrder)) {
        for (qsizetype i = all.size(); i-- > 0;)
            places.insert(all[i], size_t(i));
    }
    bool has(const QString& key) const { return places.contains(key); }
    QStringList alsoIn(const Keys& other) const {
        QStringList common = all;
        common.removeIf([&](const QString& key) { return !other.has(key); });
        return common;
    }

    QStringList all;
    QHash<QString, size_t> places;
};

/// The side that has moved things leads. The other's keys go after their neighbours, and after what the leader adds
/// there.
QStringList mergedOrder(const Keys& base, const Keys& leader, const Keys& other) {
    std::vector<QStringList> ahead(size_t(leader.all.size()) + 1);
    size_t next = 0;
    for (const QString& key : other.all) {
        if (leader.has(key)) {
            next = leader.places[key] + 1;
            continue;
        }
        while (next + 1 < ahead.size() && !base.has(leader.all[qsizetype(next)]) &&
               !other.has(leader.all[qsizetype(next)]))
            ++next;
        ahead[next] << key;
    }
    QStringList order = ahead.front();
    for (qsizetype i = 0; i < leader.all.size(); ++i)
        order << leader.all[i] << ahead[size_t(i) + 1];
    order.removeDuplicates();
    return order;
}

class FieldMerger {
public:
    FieldMerger(const QString& file, const Choices& choices) : file_(file), choices_(choices) {}
    std::vector<Conflict> conflicts;

    std::optional<Value> merge(const Value* base, const Value* ours, const Value* theirs, const QStringList& path) {
        const auto same = [](const Value* a, const Value* b) { return a && b ? *a == *b : a == b; };
        if (same(ours, theirs) || same(base, theirs))
            return copy(ours);
        if (same(base, ours))
            return copy(theirs);
        if (ours && theirs && ours->isCollection() && ours->kind == theirs->kind &&
            (!base || base->kind == ours->kind) && !path.value(path.size() - 1).endsWith("Between"))
            return mergeCollection(base, *ours, *theirs, path);
        // Both raised the version: the higher one stands, and Review then asks for what the merged change needs.
        if (path == QStringList{"version"} && ours && theirs && Version::parse(ours->text) &&
            Version::parse(theirs->text))
            return *Version::parse(ours->text) > *Version::parse(theirs->text) ? *ours : *theirs;
        const Choice choice = choose({file_, path.join(" › "), copy(base), copy(ours), copy(theirs)});
        if (!choice.combined)
            return copy(choice.side == Side::Ours ? ours : theirs);
        return ours && ours->kind != Kind::Text ? Value::plain(*choice.combined) : Value(*choice.combined);
    }

    Choice choose(const Conflict& conflict) {
        if (!choices_.contains(conflict.key()))
            conflicts.push_back(conflict);
        return choices_.value(conflict.key());
    }

private:
    static std::optional<Value> copy(const Value* value) { return value ? std::optional(*value) : std::nullopt; }

    Value mergeCollection(const Value* base, const Value& ours, const Value& theirs, const QStringList& path) {
        const QSet<QString> ids = tellingIds({base, &ours, &theirs});
        const auto keysOf = [&](const Value* v) { return v && v->kind == Kind::Map ? v->keys : itemKeys(v, ids); };
        const Keys keys[] = {Keys(keysOf(base)), Keys(keysOf(&ours)), Keys(keysOf(&theirs))};
        const auto child = [&](const Value* side, int which, const QString& key) {
            return keys[which].has(key) ? &side->items[keys[which].places[key]] : nullptr;
        };
        const bool theyMoved = keys[2].alsoIn(keys[0]) != keys[0].alsoIn(keys[2]);
        const QStringList order = mergedOrder(keys[0], keys[theyMoved ? 2 : 1], keys[theyMoved ? 1 : 2]);
        Value result = ours.kind == Kind::Map ? Value::map() : Value::list();
        for (const QString& key : order) {
            auto merged =
                merge(child(base, 0, key), child(&ours, 1, key), child(&theirs, 2, key), path + QStringList{key});
            if (merged && ours.kind == Kind::Map)
                result.set(key, std::move(*merged));
            else if (merged)
                result.append(std::move(*merged));
        }
        return result;
    }

    const QString& file_;
    const Choices& choices_;
};

/// Edits the text at `pointer`, which reads as `current`, as little as it takes to read as `target`.
void editTowards(yaml::Editor& editor, const QString& pointer, const Value& current, const Value& target) {
    if (current == target)
        return;
    if (current.kind != target.kind || !target.isCollection() || target.items.empty())
        return editor.set(pointer, target);
    if (target.kind == Kind::Map) {
        for (const QString& key : target.keys)
            if (const Value* old = current.find(key))
                editTowards(editor, yaml::pointerTo(pointer, key), *old, *target.find(key));
            else
                editor.set(yaml::pointerTo(pointer, key), *target.find(key));
        for (const QString& key : current.keys)
            if (!target.find(key))
                editor.remove(yaml::pointerTo(pointer, key));
        return;
    }
    const QSet<QString> ids = tellingIds({&current, &target});
    const Keys original(itemKeys(&current, ids));
    const QStringList wanted = itemKeys(&target, ids);
    QStringList present = original.all;
    for (int i = 0; i < wanted.size(); ++i) {
        const auto at = int(present.indexOf(wanted[i], i));
        if (at < 0) {
            editor.insert(pointer, i, target.items[i]);
            present.insert(i, wanted[i]);
            continue;
        }
        if (at != i)
            editor.move(pointer, at, i);
        present.move(at, i);
        editTowards(editor, yaml::pointerTo(pointer, i), current.items[original.places[wanted[i]]], target.items[i]);
    }
    for (auto i = int(present.size()); i-- > wanted.size();)
        editor.remove(yaml::pointerTo(pointer, i));
}

bool isCleanMap(const yaml::Document& document) {
    return document.root().isMap() && document.warnings().empty();
}

} // namespace

QString Conflict::key() const {
    // With the values in it, a choice never settles a conflict that the user has not seen.
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const auto* side : {&ours, &theirs})
        hash.addData(*side ? yaml::toJson(**side) : QByteArray("-"));
    return file + '\n' + field + '\n' + hash.result().toHex();
}

Merged mergeFile(const QString& file, const std::optional<QByteArray>& base, const std::optional<QByteArray>& ours,
                 const std::optional<QByteArray>& theirs, const Choices& choices) {
    if (ours == theirs || base == theirs || base == ours)
        return {base == ours ? theirs : ours};
    FieldMerger merger(file, choices);
    if (ours && theirs) {
        const QByteArray origin = withLineEndsOf(base.value_or(QByteArray()), *ours);
        const QByteArray other = withLineEndsOf(*theirs, *ours);
        const yaml::Document mine = yaml::Document::parse(*ours);
        const yaml::Document common = mine.reparse(origin);
        const yaml::Document sides[] = {common, mine, common.reparse(other)};
        if (sides[1].root().isMap() && sides[2].root().isMap()) {
            const Value values[] = {sides[0].root().value(), sides[1].root().value(), sides[2].root().value()};
            const Value target = *merger.merge(sides[0].root() ? &values[0] : nullptr, &values[1], &values[2], {});
            // Lines carry the comments, so start from as much of both texts as still reads.
            yaml::Document start = mine.reparse(overlayLines(origin, *ours, other, true));
            if (!isCleanMap(start))
                start = mine.reparse(overlayLines(origin, *ours, other, false));
            yaml::Editor editor(isCleanMap(start) ? start : sides[1]);
            editTowards(editor, {}, editor.root().value(), target);
            return {editor.bytes(), std::move(merger.conflicts)};
        }
        if (const auto lines = mergeLines(origin, *ours, other))
            return {lines};
    }
    const auto whole = [](const std::optional<QByteArray>& bytes) {
        return bytes ? std::optional(Value(QString::fromUtf8(*bytes))) : std::nullopt;
    };
    const Choice choice = merger.choose({file, {}, whole(base), whole(ours), whole(theirs)});
    if (choice.combined)
        return {withLineEndsOf(choice.combined->toUtf8(), ours.value_or(QByteArray())), std::move(merger.conflicts)};
    return {choice.side == Side::Ours ? ours : theirs, std::move(merger.conflicts)};
}

Choices sameForAll(const std::vector<Conflict>& conflicts, Side side) {
    Choices choices;
    for (const Conflict& conflict : conflicts)
        choices.insert(conflict.key(), side);
    return choices;
}

std::optional<QByteArray> mergePreferringTheirs(const std::optional<QByteArray>& base,
                                                const std::optional<QByteArray>& ours,
                                                const std::optional<QByteArray>& theirs) {
    const Merged merged = mergeFile({}, base, ours, theirs);
    if (merged.conflicts.empty())
        return merged.bytes;
    return mergeFile({}, base, ours, theirs, sameForAll(merged.conflicts, Side::Theirs)).bytes;
}

} // namespace mw::git
