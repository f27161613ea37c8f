#pragma once

#include "model/yaml/document.h"

#include <functional>
#include <map>
#include <span>

namespace mw::yaml {

/// Changes a document by splicing its bytes, so that everything else in the file stays as it was written.
/// Each step is checked by reading the result; a step that throws Error has changed nothing.
class Editor {
public:
    /// Throws when the document does not parse.
    explicit Editor(Document document);

    /// Sets the value at a JSON Pointer, creating missing parents. The step `-` appends to a list.
    void set(const QString& pointer, const Value& value);
    /// Removes a key or list item; does nothing when it is not there.
    void remove(const QString& pointer);
    void insert(const QString& listPointer, int index, const Value& value);
    /// Adds a key that the map lacks, as its entry number `index`.
    void insertKey(const QString& mapPointer, int index, const QString& key, const Value& value);
    /// Moves a list item, with its comments, so that it ends up at index `to`.
    void move(const QString& listPointer, int from, int to);
    void renameKey(const QString& pointer, const QString& key);

    /// Changes the map at `pointer`, which is that of number `index`, and nothing outside it. It may be given a part of
    /// the document that has only that map and the single values at the top, and may be called on any thread.
    using EditOfOne = std::function<void(Editor& editor, const QString& pointer, qsizetype index)>;
    /// These four take about as long as one parse, however many places they change.
    void editEach(const QStringList& pointers, const EditOfOne& edit);
    /// By pointer; none lies inside another.
    using Texts = std::map<QString, QString>;
    void setTexts(const Texts& texts);
    void removeItems(const QString& listPointer, std::vector<int> indexes);
    void insertItems(const QString& listPointer, int index, const std::vector<Value>& values);

    const Document& document() const { return document_; }
    Node root() const { return document_.root(); } ///< valid until the next step
    const QByteArray& bytes() const { return document_.bytes(); }

private:
    /// Runs several steps as one.
    void atomically(const std::function<void()>& steps);
    /// The written node at the pointer, after giving it text of its own where an alias or merge stood for it.
    int detach(const QString& pointer);
    /// Writes out the aliases to the node at the pointer or to anything in it, as far as the end of `upTo`.
    void release(const QString& pointer, const QString& upTo = {});
    void replace(int node, const Value& value);
    void addEntry(const QString& pointer, int index, const std::optional<QString>& key, const Value& value);
    void mergeList(const QString& pointer, const Value& value);
    void mergeMap(const QString& pointer, const Value& value);
    /// The first three return what is left to do one at a time; the fourth whether it did all.
    std::vector<qsizetype> editTogether(const QStringList& pointers, const std::vector<qsizetype>& indexes,
                                        const EditOfOne& edit);
    Texts setTogether(const Texts& texts);
    std::vector<int> cutTogether(const QString& listPointer, const std::vector<int>& indexes);
    bool insertTogether(const QString& listPointer, int index, std::span<const Value> values);

    Document document_;
};

/// An edit waiting to be made, such as a quick fix.
using Edit = std::function<void(Editor&)>;

} // namespace mw::yaml
