#pragma once

#include "model/yaml/document.h"

/// What stays the same thing from one text of a file to the next, wherever it moves.
namespace mw {

/// For each of `before`, its index in `after`, or -1 when it is gone. Items are known by id, else by name, else by
/// their whole content, else by standing between the same neighbours.
std::vector<int> pairItems(const std::vector<yaml::Node>& before, const std::vector<yaml::Node>& after);
/// Where what is at the pointer in `before` is in `after`; nothing when a list item on the way is gone.
std::optional<QString> followPointer(yaml::Node before, yaml::Node after, const QString& pointer);

/// A place in a document that keeps to its list items while the document changes.
class Bookmark {
public:
    Bookmark(yaml::Document document, QString pointer) : document_(std::move(document)), pointer_(std::move(pointer)) {}
    /// Its pointer in this later text; nothing once it is gone.
    const std::optional<QString>& in(const yaml::Document& document) const;

private:
    mutable yaml::Document document_;
    mutable std::optional<QString> pointer_;
};

/// Whether the two texts are of one contract or product, and of one major version of it.
bool isSameAsset(yaml::Node a, yaml::Node b);

} // namespace mw
