#include "model/git/merge.h"

#include "model/contract/version.h"
#include "model/git/lines.h"
#include "model/yaml/editor.h"

#include <QCryptographicHash>

namespace mw::git {
namespace {

using yaml::Kind;
using yaml::Value;

/// What tells a list's items apart: `id` where all have one, else their names, else their whole content.
QStringList itemKeys(const Value* list, bool byId) {
    QStringList keys;
    QHash<QString, int> repeats;
    for (size_t i = 0; list && i < list->items.size(); ++i) {
        const Value& item = list->items[i];
        QString key = item.text;
        for (const char* name :
             {"id", "name", "property", "server", "contractId", "username", "role", "channel", "metric", "value"})
            if (const Value* value = item.find(name); value && key.isEmpty() && (byId || qstrcmp(name, "id") != 0))
                key = value->text;
        key = key.isEmpty() ? QString::fromUtf8(yaml::toJson(item)).simplified() : key;
        keys << (repeats[key]++ == 0 ? key : QString("%1 (%2)").arg(key, QString::number(repeats[key])));
    }
    return keys;
}

bool allHaveIds(std::initializer_list<const Value*> lists) {
    return std::ranges::all_of(lists, [](const Value* list) {
        return !list || std::ranges::all_of(list->items, [](const Value& item) { return item.find("id"); });
    });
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
        return copy(choose({file_, path.join(" › "), copy(base), copy(ours), copy(theirs)}) == Side::Ours ? ours
                                                                                                          : theirs);
    }

    Side choose(const Conflict& conflict) {
        if (!choices_.contains(conflict.key()))
            conflicts.push_back(conflict);
        return choices_.value(conflict.key(), Side::Ours);
    }

private:
    static std::optional<Value> copy(const Value* value) { return value ? std::optional(*value) : std::nullopt; }

    Value mergeCollection(const Value* base, const Value& ours, const Value& theirs, const QStringList& path) {
        const bool byId = allHaveIds({base, &ours, &theirs});
        const auto keysOf = [&](const Value* v) { return v && v->kind == Kind::Map ? v->keys : itemKeys(v, byId); };
        const QStringList keys[] = {keysOf(base), keysOf(&ours), keysOf(&theirs)};
        const auto child = [&](const Value* side, int which, const QString& key) {
            const qsizetype index = keys[which].indexOf(key);
            return index < 0 ? nullptr : &side->items[index];
        };
        // The side that has moved things gives the order; the other's additions go after their neighbours.
        const auto common = [](QStringList list, const QStringList& other) {
            list.removeIf([&](const QString& key) { return !other.contains(key); });
            return list;
        };
        const bool theyMoved = common(keys[2], keys[0]) != common(keys[0], keys[2]);
        QStringList order = keys[theyMoved ? 2 : 1];
        qsizetype next = 0;
        for (const QString& key : keys[theyMoved ? 1 : 2]) {
            while (next < order.size() && !keys[0].contains(order[next]) &&
                   !keys[theyMoved ? 1 : 2].contains(order[next]))
                ++next;
            if (!order.contains(key))
                order.insert(next, key);
            next = order.indexOf(key) + 1;
        }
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
    const bool byId = allHaveIds({&current, &target});
    const QStringList original = itemKeys(&current, byId);
    const QStringList wanted = itemKeys(&target, byId);
    QStringList present = original;
    for (int i = 0; i < wanted.size(); ++i) {
        const auto at = int(present.indexOf(wanted[i]));
        if (at < 0) {
            editor.insert(pointer, i, target.items[i]);
            present.insert(i, wanted[i]);
            continue;
        }
        if (at != i)
            editor.move(pointer, at, i);
        present.move(at, i);
        editTowards(editor, yaml::pointerTo(pointer, i), current.items[original.indexOf(wanted[i])], target.items[i]);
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
        const yaml::Document sides[] = {yaml::Document::parse(origin), yaml::Document::parse(*ours),
                                        yaml::Document::parse(other)};
        if (sides[1].root().isMap() && sides[2].root().isMap()) {
            const Value values[] = {sides[0].root().value(), sides[1].root().value(), sides[2].root().value()};
            const Value target = *merger.merge(sides[0].root() ? &values[0] : nullptr, &values[1], &values[2], {});
            // Lines carry the comments, so start from as much of both texts as still reads.
            yaml::Document start = yaml::Document::parse(overlayLines(origin, *ours, other, true));
            if (!isCleanMap(start))
                start = yaml::Document::parse(overlayLines(origin, *ours, other, false));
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
    const Side side = merger.choose({file, {}, whole(base), whole(ours), whole(theirs)});
    return {side == Side::Ours ? ours : theirs, std::move(merger.conflicts)};
}

} // namespace mw::git
