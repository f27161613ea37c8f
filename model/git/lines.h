#pragma once

#include <QByteArray>
#include <QString>

#include <optional>
#include <vector>

/// Texts compared and merged as lines.
namespace mw::git {

/// A unified diff without its file header.
QString unifiedDiff(const QByteArray& before, const QByteArray& after, int context = 3);

struct DiffLine {
    QChar sign = ' ';
    int number = 0; ///< none for a gap or filler
    QString text;
};

/// A unified diff in columns. With two, removed and added lines face each other; with one, all go into the first.
/// A file's header becomes one line with its name.
std::vector<std::vector<DiffLine>> diffColumns(const QString& diff, size_t count);

/// The number, from 0, that a line of `before` has in `after`; for one that is gone, that of what took its place.
qsizetype lineAfter(const QByteArray& before, const QByteArray& after, qsizetype line);

/// A word, or the space between two.
struct Word {
    QString text;
    bool differs = false;
};
/// The words of `text`, and which of them `other` does not have in that place.
std::vector<Word> wordsAgainst(const QString& text, const QString& other);
/// Both sides' changes to a text, word by word; where they touch the same words, one text after the other.
QString combineWords(const QString& base, const QString& ours, const QString& theirs);

/// Git's own merge; nothing when it has a conflict.
std::optional<QByteArray> mergeLines(const QByteArray& base, const QByteArray& ours, const QByteArray& theirs);

/// Applies both sides' changes even where they touch. Where they overlap ours stand, under the comments that theirs
/// add. Where both insert at one place, theirs follow ours if `keepBothInsertions`.
QByteArray overlayLines(const QByteArray& base, const QByteArray& ours, const QByteArray& theirs,
                        bool keepBothInsertions);

/// `bytes` with the line ends that `like` has, as a blob has LF where its working file may have CRLF.
QByteArray withLineEndsOf(QByteArray bytes, const QByteArray& like);

} // namespace mw::git
