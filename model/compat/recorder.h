#pragma once

#include "model/compat/diff.h"

#include <functional>

/// What the parts of the checker share.
namespace mw::compat {

using Keys = std::initializer_list<std::string_view>;

/// Records the changes of one element that exists in one version or both.
class Recorder {
public:
    Recorder(std::vector<Change>& changes, Mode mode, const Target& old, const Target& now);
    Recorder at(const Target& old, const Target& now) const { return {changes_, mode_, old, now}; }
    const Target& old() const { return old_; }
    const Target& now() const { return now_; }
    size_t count() const { return changes_.size(); }

    /// `where` is a node of the new version; by default the element's own.
    void add(ChangeKind kind, const QString& before = {}, const QString& after = {}, yaml::Node where = {}) const;
    /// Records `kind` with both values, each after its key, if the key's values differ.
    void addIfDifferent(ChangeKind kind, yaml::Node before, yaml::Node after, const QString& key) const;
    /// Compares every key that is not `handled`: as documentation where it is that, else as an unknown change.
    void compareRest(yaml::Node before, yaml::Node after, Keys handled) const;
    /// Runs `compare`; if that records nothing although `keys` differ, they were only respelled.
    void orRespelled(yaml::Node before, yaml::Node after, Keys keys, const std::function<void()>& compare) const;

    /// Like `add`, for a change that concerns the wire. It replaces the element's mere details.
    void addOnWire(ChangeKind kind, const QString& before = {}, const QString& after = {}) const;
    /// Marks what is recorded of this element under `kind` as concerning the wire. False when there is nothing.
    bool claimForWire(ChangeKind kind) const;
    /// Takes back what is recorded of this element under these kinds. False when there is nothing.
    bool withdraw(std::initializer_list<ChangeKind> kinds) const;
    /// The same for this object with all of its properties.
    void withdrawFromObject(ChangeKind kind) const;

private:
    bool isAboutElement(const Change& change) const { return change.old == old_ && change.now == now_; }

    std::vector<Change>& changes_;
    Mode mode_;
    Target old_, now_;
};

/// Takes the contracts' credentials out of what the changes say.
void maskCredentials(std::vector<Change>& changes, const Contract* before, const Contract* after);

/// A node's content on one line; empty when absent.
QString shown(yaml::Node node);
/// `key value`; empty when the value is.
QString labelled(const QString& key, const QString& value);
bool sameContent(yaml::Node a, yaml::Node b);
bool isDocumentation(const QString& key);
/// Whether a key of `from` stands, with the same value, among the custom properties of `to` instead.
bool becameCustom(yaml::Node from, yaml::Node to, const QString& key);
/// A server's type in one spelling, also where an older format had to call it custom.
QString engineOf(const Server& server);
/// Whether the field of this name is always filled, by its own word or by its parent's list.
bool requiresField(const Property& parent, const QString& name);

template <class T>
struct Pairing {
    std::vector<std::pair<const T*, const T*>> pairs; ///< in the old order
    std::vector<const T*> removed, added;
    bool reordered = false;
};

/// Pairs items by each key in turn, among those still unpaired. An empty key pairs with nothing.
template <class T>
Pairing<T> pairUp(const std::vector<T>& olds, const std::vector<T>& news,
                  std::initializer_list<std::function<QString(const T&)>> keys) {
    std::vector<int> partner(olds.size(), -1);
    std::vector<bool> taken(news.size());
    for (const auto& keyOf : keys) {
        QHash<QString, QList<int>> open;
        for (int i = 0; i < int(news.size()); ++i)
            if (const QString key = taken[i] ? QString() : keyOf(news[i]); !key.isEmpty())
                open[key] << i;
        for (size_t i = 0; i < olds.size() && !open.isEmpty(); ++i)
            if (const auto found = partner[i] < 0 ? open.find(keyOf(olds[i])) : open.end();
                found != open.end() && !found->isEmpty())
                taken[partner[i] = found->takeFirst()] = true;
    }
    Pairing<T> result;
    int last = -1;
    for (size_t i = 0; i < olds.size(); ++i) {
        if (partner[i] < 0) {
            result.removed.push_back(&olds[i]);
            continue;
        }
        result.pairs.emplace_back(&olds[i], &news[partner[i]]);
        result.reordered = result.reordered || partner[i] < last;
        last = partner[i];
    }
    for (size_t i = 0; i < news.size(); ++i)
        if (!taken[i])
            result.added.push_back(&news[i]);
    return result;
}

/// SQL about the old object, with the names that its columns have in the new one.
QString followingRenames(const Recorder& element, QString sql);

/// Pairs the objects of two contracts.
Pairing<SchemaObject> pairObjects(const Contract& before, const Contract& after);
/// Its name and its logical and physical type.
QString nameAndType(const Property& property);

void compareSchema(const Recorder& contract);
void compareConstraints(const Recorder& property);
void compareQuality(const Recorder& element, const Element& before, const Element& after);
void compareValueLists(const Recorder& property, const QStringList& before, const QStringList& after);
void compareSlaLists(const Recorder& contract);
void compareServers(const Recorder& contract);
/// Custom properties and deprecation, of the contract or of an element.
void compareCustom(const Recorder& element, yaml::Node before, yaml::Node after);

} // namespace mw::compat
