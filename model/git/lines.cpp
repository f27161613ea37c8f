#include "model/git/lines.h"

#include "model/git/handle.h"

#include <QRegularExpression>

namespace mw::git {
namespace {

using Patch = Handle<git_patch, git_patch_free>;

void compareLines(Patch& patch, const QByteArray& before, const QByteArray& after, int context) {
    startLibrary();
    git_diff_options options;
    require(git_diff_options_init(&options, GIT_DIFF_OPTIONS_VERSION));
    options.context_lines = context;
    options.flags |= GIT_DIFF_INDENT_HEURISTIC;
    require(git_patch_from_buffers(patch.out(), before.constData(), before.size(), nullptr, after.constData(),
                                   after.size(), nullptr, &options));
}

/// The base's lines from `first` up to `end` become `lines`.
struct Replacement {
    qsizetype first = 0, end = 0;
    QByteArrayList lines;
    bool operator==(const Replacement&) const = default;
};

std::vector<Replacement> replacementsOf(const QByteArray& base, const QByteArray& changed) {
    Patch patch;
    compareLines(patch, base + '\n', changed + '\n', 0);
    const QByteArrayList lines = changed.split('\n');
    std::vector<Replacement> all;
    for (size_t i = 0; i < git_patch_num_hunks(patch); ++i) {
        const git_diff_hunk* hunk = nullptr;
        require(git_patch_get_hunk(&hunk, nullptr, patch, i));
        const int first = hunk->old_start - (hunk->old_lines > 0 ? 1 : 0);
        const QByteArrayList fresh = lines.mid(std::max(0, hunk->new_start - 1), hunk->new_lines);
        if (hunk->old_lines != hunk->new_lines)
            all.push_back({first, first + hunk->old_lines, fresh});
        for (int line = 0; hunk->old_lines == hunk->new_lines && line < hunk->old_lines; ++line)
            all.push_back({first + line, first + line + 1, {fresh[line]}});
    }
    return all;
}

/// The comments in `lines` that `known` lacks, each on a line of its own.
QByteArrayList newComments(const QByteArrayList& lines, const QByteArray& known) {
    static const QRegularExpression commented(R"(^( *)(?:(?:[^"'#]|"[^"]*"|'[^']*')*\s)?(#.*)$)");
    QByteArrayList comments;
    for (const QByteArray& line : lines)
        if (const auto match = commented.match(QString::fromUtf8(line));
            match.hasMatch() && !known.contains(match.captured(2).toUtf8()))
            comments << (match.captured(1) + match.captured(2)).toUtf8();
    return comments;
}

/// Each word and each run of spaces on a line of its own. A line break becomes a carriage return.
QByteArray wordLines(QString text) {
    static const QRegularExpression boundary(R"((?<=\s)(?=\S)|(?<=\S)(?=\s))");
    return text.replace('\n', '\r').replace(boundary, "\n").toUtf8();
}

QString ofWordLines(const QByteArray& lines) {
    return QString::fromUtf8(lines).remove('\n').replace('\r', '\n');
}

} // namespace

qsizetype lineAfter(const QByteArray& before, const QByteArray& after, qsizetype line) {
    qsizetype moved = line;
    for (const Replacement& replacement : replacementsOf(before, after))
        if (replacement.end <= line)
            moved += replacement.lines.size() - (replacement.end - replacement.first);
        else if (replacement.first <= line)
            moved -= line - replacement.first;
    return moved;
}

std::vector<Word> wordsAgainst(const QString& text, const QString& other) {
    std::vector<Word> words;
    for (const QByteArray& line : wordLines(text).split('\n'))
        words.push_back({ofWordLines(line)});
    for (const Replacement& replacement : replacementsOf(wordLines(text), wordLines(other)))
        for (qsizetype i = replacement.first; i < replacement.end; ++i)
            words[size_t(i)].differs = true;
    return words;
}

QString combineWords(const QString& base, const QString& ours, const QString& theirs) {
    const auto merged = mergeLines(wordLines(base) + '\n', wordLines(ours) + '\n', wordLines(theirs) + '\n');
    return merged ? ofWordLines(*merged) : ours + (ours.contains('\n') ? '\n' : ' ') + theirs;
}

QString unifiedDiff(const QByteArray& before, const QByteArray& after, int context) {
    const QByteArray old = withLineEndsOf(before, after);
    Patch patch;
    compareLines(patch, old, after, context);
    git_buf buffer{};
    require(git_patch_to_buf(&buffer, patch));
    const QString text = QString::fromUtf8(buffer.ptr, qsizetype(buffer.size)).remove('\r');
    git_buf_dispose(&buffer);
    const qsizetype start = text.indexOf("\n@@");
    return start < 0 ? QString() : text.mid(start + 1);
}

std::vector<std::vector<DiffLine>> diffColumns(const QString& diff, size_t count) {
    static const QRegularExpression hunk(R"(^@@ -(\d+)\S* \+(\d+))");
    std::vector<std::vector<DiffLine>> columns(count);
    const auto level = [&] {
        const size_t longest = std::max(columns.front().size(), columns.back().size());
        for (auto& lines : columns)
            lines.resize(longest);
    };
    int oldLine = 0;
    int newLine = 0;
    bool inHeader = false;
    for (const QString& line : diff.split('\n', Qt::SkipEmptyParts)) {
        inHeader = inHeader && line[0] != '@';
        if (line.startsWith("diff --git ")) {
            inHeader = true;
            level();
            for (auto& lines : columns)
                lines.push_back({'@', 0, line.section(" b/", -1)});
        } else if (inHeader) {
            continue;
        } else if (line[0] == '-') {
            columns.front().push_back({'-', oldLine++, line.mid(1)});
        } else if (line[0] == '+') {
            columns.back().push_back({'+', newLine++, line.mid(1)});
        } else if (line[0] == ' ') {
            level();
            if (count > 1)
                columns.front().push_back({' ', oldLine, line.mid(1)});
            columns.back().push_back({' ', newLine++, line.mid(1)});
            ++oldLine;
        } else if (const QRegularExpressionMatch start = hunk.match(line); start.hasMatch()) {
            level();
            oldLine = start.captured(1).toInt();
            newLine = start.captured(2).toInt();
            for (auto& lines : columns)
                if (!lines.empty() && lines.back().sign != '@')
                    lines.push_back({'@', 0, "⋯"});
        }
    }
    level();
    return columns;
}

std::optional<QByteArray> mergeLines(const QByteArray& base, const QByteArray& ours, const QByteArray& theirs) {
    startLibrary();
    const auto input = [](const QByteArray& bytes) {
        return git_merge_file_input{GIT_MERGE_FILE_INPUT_VERSION, bytes.constData(), size_t(bytes.size())};
    };
    const git_merge_file_input inputs[] = {input(base), input(ours), input(theirs)};
    git_merge_file_result result{};
    const bool clean =
        git_merge_file(&result, &inputs[0], &inputs[1], &inputs[2], nullptr) == 0 && result.automergeable != 0;
    const QByteArray merged(result.ptr, qsizetype(result.len));
    git_merge_file_result_free(&result);
    return clean ? std::optional(merged) : std::nullopt;
}

QByteArray overlayLines(const QByteArray& base, const QByteArray& ours, const QByteArray& theirs,
                        bool keepBothInsertions) {
    std::vector<Replacement> all = replacementsOf(base, ours);
    const auto ourCount = qsizetype(all.size());
    for (Replacement& their : replacementsOf(base, theirs)) {
        const auto clashes = [&](const Replacement& our) {
            const bool sameSpot = our.first == our.end && their.first == their.end && our.first == their.first;
            return our == their || (sameSpot && !keepBothInsertions) ||
                   (our.first < their.end && their.first < our.end);
        };
        if (const auto our = std::find_if(all.begin(), all.begin() + ourCount, clashes); our != all.begin() + ourCount)
            our->lines = newComments(their.lines, base + ours) + our->lines;
        else
            all.push_back(std::move(their));
    }
    std::ranges::stable_sort(all, {}, [](const Replacement& r) { return std::pair(r.first, r.end); });
    const QByteArrayList lines = base.split('\n');
    QByteArrayList result;
    qsizetype copied = 0;
    for (const Replacement& replacement : all) {
        result << lines.mid(copied, replacement.first - copied) << replacement.lines;
        copied = replacement.end;
    }
    return (result + lines.mid(copied)).join('\n');
}

QByteArray withLineEndsOf(QByteArray bytes, const QByteArray& like) {
    if (like.contains("\r\n") == bytes.contains("\r\n") || like.isEmpty())
        return bytes;
    return like.contains("\r\n") ? bytes.replace("\n", "\r\n") : bytes.replace("\r\n", "\n");
}

} // namespace mw::git
