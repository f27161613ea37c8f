#include "model/catalog/search.h"

#include "model/base/parallel.h"

#include <QByteArrayMatcher>

namespace mw::catalog {
namespace {

/// One line for the asset, then one a column. A line is a name, a tab, and everything else that describes it.
struct SearchText {
    static constexpr auto topic = "search";
    QByteArray text;
    std::vector<int> lineEnds;
};
MW_ARCHIVED(SearchText, text, lineEnds)

QByteArray foldedForSearch(const QString& text) {
    QByteArray bytes = text.toUtf8();
    if (bytes.size() == text.size())
        return std::move(bytes).toLower();
    QString plain = text.toCaseFolded().normalized(QString::NormalizationForm_KD);
    plain.removeIf([](QChar c) { return c.isMark(); });
    return plain.toUtf8();
}

SearchText makeSearchText(const MeshFile& file) {
    SearchText index;
    const auto addLine = [&](const QString& line) {
        index.lineEnds.push_back(int((index.text += foldedForSearch(line) + '\n').size()));
    };
    const Asset& asset = *file.asset();
    QStringList about{asset.domain, asset.owner, asset.contact, asset.purpose, asset.tags.join(' ')};
    if (file.contract)
        for (const SchemaObject& object : file.contract->objects)
            about << object.name << object.physicalName << object.node["businessName"].text() << object.description()
                  << object.node["tags"].texts();
    addLine(asset.name + ' ' + asset.id + '\t' + about.join(' '));
    if (file.contract)
        for (const SchemaObject& object : file.contract->objects)
            for (const Property* column : object.allProperties()) {

                addLine(column->path + '\t' + column->physicalName + ' ' + column->node["businessName"].text() + ' ' +
                        column->description() + ' ' + column->node["tags"].texts().join(' '));
            }
    index.text.squeeze();
    return index;
}

/// That of a file from the cache is unpacked for each search, since it would be a large part of the memory.
SearchText searchTextOf(const MeshFile& file) {
    return file.notedOr<SearchText>([&] { return makeSearchText(file); });
}

/// The column that has this line of the search text.
QString elementOnLine(const Contract& contract, int line) {
    auto left = size_t(line) - 1;
    for (const SchemaObject& object : contract.objects) {
        const std::vector<const Property*> columns = object.allProperties();
        if (left < columns.size())
            return object.name + '.' + columns[left]->path;
        left -= columns.size();
    }
    return {};
}

struct Match {
    const MeshFile* file;
    int line;
    int rank;
};

bool holds(std::string_view text, const QByteArray& word) {
    return text.find(std::string_view(word.constData(), size_t(word.size()))) != std::string_view::npos;
}

/// A whole name, then a part of a name, then a description; an asset before a column of the same standing.
int rankOf(std::string_view line, const QByteArrayList& words, bool isColumn) {
    const std::string_view name = line.substr(0, line.find('\t'));
    const bool inName = std::ranges::all_of(words, [&](const QByteArray& word) { return holds(name, word); });
    const std::string_view first(words.first().constData(), size_t(words.first().size()));
    const bool isName = inName && name.starts_with(first) && (name.size() == first.size() || name[first.size()] == ' ');
    return (isName ? 0 : inName ? 3 : 6) + (isColumn ? 2 : 0);
}

/// Whether the query has every word of the asset's own name.
bool namesAsset(const MeshFile& file, const QByteArrayList& words) {
    return std::ranges::all_of(foldedForSearch(file.asset()->title()).split(' '),
                               [&](const QByteArray& word) { return words.contains(word); });
}

/// The best `most` lines of a file. A column also matches through words that only its contract has.
void matchFile(const MeshFile& file, const QByteArrayList& words, size_t most, std::vector<Match>& matches) {
    const SearchText index = searchTextOf(file);
    const std::string_view text(index.text.constData(), size_t(index.text.size()));
    const std::string_view head = text.substr(0, size_t(index.lineEnds.front()));
    QByteArrayList needed;
    std::ranges::copy_if(words, std::back_inserter(needed), [&](const QByteArray& word) { return !holds(head, word); });
    if (needed.isEmpty()) {
        matches.push_back({&file, 0, rankOf(head, words, false)});
        if (most == 1)
            return;
        needed = words;
    }
    const QByteArrayMatcher matcher(needed.first());
    for (qsizetype at = matcher.indexIn(index.text, qsizetype(head.size())); at >= 0 && matches.size() < most + 3;) {
        const auto end = std::ranges::upper_bound(index.lineEnds, at);
        const std::string_view line = text.substr(size_t(*(end - 1)), size_t(*end - *(end - 1)));
        if (std::ranges::all_of(needed, [&](const QByteArray& word) { return holds(line, word); }))
            matches.push_back({&file, int(end - index.lineEnds.begin()),
                               rankOf(line, needed, true) - (needed != words && namesAsset(file, words) ? 1 : 0)});
        at = matcher.indexIn(index.text, *end);
    }
    std::ranges::sort(matches, {}, [](const Match& match) { return std::pair(match.rank, match.line); });
    matches.resize(std::min(matches.size(), most));
}

std::vector<Match> matchMesh(const Mesh& mesh, const QString& query, size_t mostInFile) {
    const QByteArrayList words = foldedForSearch(query.simplified()).split(' ');
    std::vector<std::vector<Match>> byFile(words.first().isEmpty() ? 0 : mesh.allFiles().size());
    parallelFor(byFile.size(), [&](size_t i) {
        if (mesh.allFiles()[i]->asset() != nullptr)
            matchFile(*mesh.allFiles()[i], words, mostInFile, byFile[i]);
    });
    std::vector<Match> all;
    for (const auto& matches : byFile)
        all.insert(all.end(), matches.begin(), matches.end());
    return all;
}

std::vector<Hit> hitsOf(const std::vector<Match>& matches) {
    std::vector<Hit> hits;
    hits.reserve(matches.size());
    for (const Match& match : matches)
        hits.push_back({match.file->asset(),
                        match.line > 0 ? elementOnLine(*match.file->contract, match.line) : QString(), match.rank});
    return hits;
}

} // namespace

std::vector<Hit> search(const Mesh& mesh, const QString& query, size_t limit) {
    std::vector<Match> matches = matchMesh(mesh, query, mesh.allFiles().size() > limit ? 2 : limit);
    std::ranges::stable_sort(matches, {}, &Match::rank);
    matches.resize(std::min(matches.size(), limit));
    return hitsOf(matches);
}

std::vector<Hit> matchingAssets(const Mesh& mesh, const QString& query) {
    return hitsOf(matchMesh(mesh, query, 1));
}

void noteSearchText(const MeshFile& file, cache::NoteTaker& notes) {
    notes.add(makeSearchText(file));
}

void prepareSearch(const Mesh& mesh) {
    for (const auto& file : mesh.allFiles())
        if (file->asset() != nullptr && file->notes.isEmpty())
            searchTextOf(*file);
}

} // namespace mw::catalog
