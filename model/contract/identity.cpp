#include "model/contract/identity.h"

#include "model/contract/version.h"

#include <QHash>

namespace mw {
namespace {

using yaml::Node;

QString nameOfItem(Node item) {
    for (const char* key : {"name", "property", "server", "contractId", "username", "channel", "role", "url"})
        if (const QString name = item[key].text(); !name.isEmpty())
            return name;
    return {};
}

/// A table or column in the place of another is that one renamed only when most of the rest is alike.
bool mayBeRenamed(Node before, Node after) {
    const std::string_view list = before.parent().key().utf8();
    if (list != "properties" && list != "schema")
        return true;
    const auto entries = before.entries();
    const auto alike = std::ranges::count_if(
        entries, [&](const auto& entry) { return after[entry.first.utf8()].value() == entry.second.value(); });
    return 2 * alike >= std::max(std::ssize(entries), std::ssize(after.entries())) - 1;
}

class ItemPairer {
public:
    ItemPairer(const std::vector<Node>& before, const std::vector<Node>& after)
        : before_(before), after_(after), partners_(before.size(), -1), isTaken_(after.size()) {}

    std::vector<int> pair() {
        pairUntouchedEnds();
        pairBy([](Node item) { return item["id"].text(); });
        pairBy([](Node item) { return item["name"] ? QString() : QString::fromUtf8(item.written()); });
        pairBy(nameOfItem);
        pairBy([](Node item) { return item[item["physicalName"] ? "physicalName" : "name"].text(); });
        pairBetweenNeighbours();
        return partners_;
    }

private:
    void join(size_t old, size_t fresh) {
        partners_[old] = int(fresh);
        isTaken_[fresh] = true;
    }

    /// So that of two items that are alike, the one that is edited stays itself.
    void pairUntouchedEnds() {
        const size_t shorter = std::min(before_.size(), after_.size());
        size_t front = 0;
        for (; front < shorter && before_[front].written() == after_[front].written(); ++front)
            join(front, front);
        for (size_t back = 1; back <= shorter - front &&
                              before_[before_.size() - back].written() == after_[after_.size() - back].written();
             ++back)
            join(before_.size() - back, after_.size() - back);
    }

    void pairBy(QString (*keyOf)(Node)) {
        QHash<QString, QList<size_t>> waiting;
        for (size_t i = 0; i < after_.size(); ++i)
            if (const QString key = isTaken_[i] ? QString() : keyOf(after_[i]); !key.isEmpty())
                waiting[key] << i;
        for (size_t i = 0; i < before_.size() && !waiting.isEmpty(); ++i)
            if (const auto found = partners_[i] < 0 ? waiting.find(keyOf(before_[i])) : waiting.end();
                found != waiting.end() && !found->isEmpty())
                join(i, found->takeFirst());
    }

    void pairBetweenNeighbours() {
        for (size_t old = 0; old < before_.size(); ++old) {
            if (partners_[old] >= 0)
                continue;
            size_t oldEnd = old;
            while (oldEnd < before_.size() && partners_[oldEnd] < 0)
                ++oldEnd;
            const size_t fresh = old == 0 ? 0 : size_t(partners_[old - 1] + 1);
            size_t freshEnd = fresh;
            while (freshEnd < after_.size() && !isTaken_[freshEnd])
                ++freshEnd;
            for (size_t i = 0; oldEnd - old == freshEnd - fresh && old + i < oldEnd; ++i)
                if (mayBeRenamed(before_[old + i], after_[fresh + i]))
                    join(old + i, fresh + i);
            old = oldEnd;
        }
    }

    const std::vector<Node>& before_;
    const std::vector<Node>& after_;
    std::vector<int> partners_;
    std::vector<bool> isTaken_;
};

int followItem(Node before, Node after, int index) {
    const Node item = before.item(index);
    const Node inItsPlace = after.item(index);
    if (item["name"] && item["name"].utf8() == inItsPlace["name"].utf8() &&
        item["id"].utf8() == inItsPlace["id"].utf8())
        return index;
    return item ? pairItems(before.items(), after.items())[size_t(index)] : -1;
}

} // namespace

std::vector<int> pairItems(const std::vector<Node>& before, const std::vector<Node>& after) {
    return ItemPairer(before, after).pair();
}

std::optional<QString> followPointer(Node before, Node after, const QString& pointer) {
    QString followed;
    for (const QString& step : yaml::pointerSteps(pointer)) {
        if (!before.isList()) {
            followed = yaml::pointerTo(followed, step);
            before = before.child(step);
            after = after.child(step);
            continue;
        }
        const int index = followItem(before, after, step.toInt());
        if (index < 0)
            return std::nullopt;
        followed = yaml::pointerTo(followed, index);
        before = before.item(step.toInt());
        after = after.item(index);
    }
    return followed;
}

const std::optional<QString>& Bookmark::in(const yaml::Document& document) const {
    if (pointer_ && document.root() && document.root() != document_.root()) {
        pointer_ = followPointer(document_.root(), document.root(), *pointer_);
        document_ = document;
    }
    return pointer_;
}

bool isSameAsset(Node a, Node b) {
    const auto majorOf = [](Node root) { return Version::parse(root["version"].text()).value_or(Version()).major; };
    return a["id"].isScalar() && a["id"].utf8() == b["id"].utf8() && a["kind"].utf8() == b["kind"].utf8() &&
           majorOf(a) == majorOf(b);
}

} // namespace mw
