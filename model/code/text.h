#pragma once

#include <QRegularExpression>

#include "model/base/archive.h"
#include <functional>
#include <vector>

namespace mw::code {

/// Text that is put together from pieces of a file, and knows the line that each character came from.
class Text {
public:
    Text() = default;
    explicit Text(QStringView text, int firstLine = 1) { append(text, firstLine); }

    const QString& string() const { return string_; }
    bool isEmpty() const { return string_.isEmpty(); }
    /// 0 for what came from no line.
    int lineAt(qsizetype offset) const;

    /// The piece's line breaks count on from `line`.
    Text& append(QStringView piece, int line);
    /// All of the piece is on that line of the file.
    Text& appendAt(QStringView piece, int line);
    /// Glue, which belongs to the line before it.
    Text& operator<<(QStringView glue);
    Text& operator<<(const Text& other);
    /// As a statement of its own, after those that are there.
    Text& addStatement(const Text& statement);

    Text mid(qsizetype start, qsizetype length = -1) const;
    using Replacer = std::function<QString(const QRegularExpressionMatch&)>;
    Text replaced(const QRegularExpression& pattern, const Replacer& replacer) const;
    Text replaced(const QRegularExpression& pattern, const QString& replacement) const;

    friend void transfer(Archive auto& archive, Text& text) {
        auto& [string, marks] = text;
        transferAll(archive, string, marks);
    }

private:
    struct Mark {
        qsizetype offset = 0;
        int line = 0;
        friend MW_ARCHIVED(Mark, at, lineThere)
    };
    void mark(qsizetype offset, int line);

    QString string_;
    std::vector<Mark> marks_;
};

/// A name in quotes that every dialect is read with.
QString quoted(const QString& name);
QString quoted(const QStringList& parts);
/// The parts of a table's name as SQL writes it.
QStringList partsOfName(const QString& written);
/// An SQL value that is not known, and may read whichever columns the words of `madeFrom` name.
QString unknownFrom(const QString& madeFrom);
/// Whether the text starts as a statement that reads a table does.
bool looksLikeSql(const QString& text);

} // namespace mw::code
