#include "widgets/catalog/catalog_model.h"

#include "widgets/common/parts.h"
#include "widgets/review/drift_buttons.h"

#include <QPainter>
#include <QPixmapCache>

namespace mw::ui {
namespace {

/// Its own failure says more.
bool isSpoiltFromAbove(const catalog::Entry& entry) {
    return !entry.failuresAbove.empty() && entry.qualityState() != catalog::QualityState::Failed;
}

QString qualityText(const catalog::Entry& entry) {
    if (isSpoiltFromAbove(entry))
        return CatalogModel::tr("Source failed");
    if (entry.lastResult)
        return results::standingText(*entry.lastResult);
    return entry.file->contract ? catalog::qualityStateLabel(entry.qualityState()) : QString();
}

QString qualityTip(const catalog::Entry& entry) {
    QStringList lines;
    if (entry.lastResult)
        lines << results::standingSentence(*entry.lastResult);
    for (const results::Failure* failure : entry.failuresAbove)
        lines << failure->text();
    return lines.join('\n');
}

QIcon cellIcon(const catalog::Entry& entry, int column) {
    const Asset* asset = entry.file->asset();
    if (column == CatalogModel::Name)
        return asset != nullptr ? icon(assetIcon(*asset)) : toneIcon(Tone::Bad);
    if (column == CatalogModel::Domain && asset != nullptr)
        return domainIcon(entry.domain);
    if (column == CatalogModel::RepositoryColumn && entry.repository && entry.repository->isStale())
        return toneIcon(Tone::Warning);
    if (column == CatalogModel::Problems && entry.errors + entry.warnings > 0)
        return toneIcon(entry.errors > 0 ? Tone::Bad : Tone::Warning);
    if (column == CatalogModel::Code && entry.code != drift::Standing::NoDefinition)
        return toneIcon(toneOf(entry.code));
    if (column == CatalogModel::Quality && isSpoiltFromAbove(entry))
        return toneIcon(Tone::Warning);
    return column == CatalogModel::Quality && entry.lastResult ? toneIcon(toneOf(entry.qualityState())) : QIcon();
}

QString shortLabel(drift::Standing standing) {
    return QStringList{"–", CatalogModel::tr("matches"), CatalogModel::tr("in part"), CatalogModel::tr("not read"),
                       CatalogModel::tr("drifted")}
        .at(int(standing));
}

/// What a column of numbers is sorted by; nothing for a column of text.
std::optional<qint64> sortNumber(const catalog::Entry& entry, int column) {
    const Version version = entry.file->asset() != nullptr ? entry.file->asset()->version : Version();
    switch (column) {
    case CatalogModel::VersionColumn:
        return (qint64(version.major) * 10'000 + version.minor) * 10'000 + version.patch;
    case CatalogModel::Consumers:
        return entry.directConsumers;
    case CatalogModel::Problems:
        return qint64(entry.errors) * 100'000 + entry.warnings;
    case CatalogModel::ScoreColumn:
        return entry.score ? entry.score->percent : 101;
    default:
        return std::nullopt;
    }
}

/// The file, and whether it can be read: one that cannot has a row of another shape.
using CatalogRowKey = std::pair<QString, bool>;

CatalogRowKey catalogRowKey(const catalog::Row& row) {
    return {row.entry->file->path, row.entry->file->asset() != nullptr};
}

QHash<CatalogRowKey, int> catalogPositions(const std::vector<catalog::Row>& rows) {
    QHash<CatalogRowKey, int> positions;
    for (int position = 0; const catalog::Row& row : rows)
        positions.insert(catalogRowKey(row), position++);
    return positions;
}

} // namespace

Tone toneOf(catalog::QualityState state) {
    return std::array{Tone::Good, Tone::Bad, Tone::Warning, Tone::Neutral}[size_t(state)];
}

QIcon domainIcon(const QString& domain) {
    const QColor hue = theme().domainColor(domain);
    QPixmap dot;
    if (!QPixmapCache::find("dot" + hue.name(), &dot)) {
        dot = QPixmap(48, 48);
        dot.fill(Qt::transparent);
        QPainter painter(&dot);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(hue);
        painter.drawEllipse(11, 11, 26, 26);
        painter.end();
        QPixmapCache::insert("dot" + hue.name(), dot);
    }
    QIcon made(dot);
    made.addPixmap(dot, QIcon::Selected);
    return made;
}

void CatalogModel::show(OverviewPtr overview, const catalog::Filter& filter) {
    std::vector<catalog::Row> rows = sorted(catalog::rowsOf(*overview, filter));
    if (overview != overview_ && !rows_.empty()) {
        // The rows point into the old overview until they have been updated.
        const OverviewPtr before = std::exchange(overview_, std::move(overview));
        return updateRows(std::move(rows));
    }
    beginResetModel();
    overview_ = std::move(overview);
    rows_ = std::move(rows);
    endResetModel();
}

void CatalogModel::updateRows(std::vector<catalog::Row> fresh) {
    if (!std::ranges::equal(rows_, fresh, {}, catalogRowKey, catalogRowKey)) {
        removeRowsNotIn(fresh);
        appendMissingRows(fresh);
    }
    rearrange(std::move(fresh));
    if (!rows_.empty())
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
}

void CatalogModel::removeRowsNotIn(const std::vector<catalog::Row>& fresh) {
    const QHash<CatalogRowKey, int> staying = catalogPositions(fresh);
    // Gathered at the end, they go in one step however scattered they were.
    std::vector<catalog::Row> gathered = rows_;
    const auto stays = [&](const catalog::Row& row) { return staying.contains(catalogRowKey(row)); };
    const int kept = rowCount() - int(std::ranges::stable_partition(gathered, stays).size());
    if (kept == rowCount())
        return;
    rearrange(std::move(gathered));
    beginRemoveRows({}, kept, rowCount() - 1);
    rows_.resize(size_t(kept));
    endRemoveRows();
}

void CatalogModel::appendMissingRows(const std::vector<catalog::Row>& fresh) {
    if (fresh.size() == rows_.size())
        return;
    const QHash<CatalogRowKey, int> known = catalogPositions(rows_);
    beginInsertRows({}, rowCount(), int(fresh.size()) - 1);
    std::ranges::copy_if(fresh, std::back_inserter(rows_),
                         [&](const catalog::Row& row) { return !known.contains(catalogRowKey(row)); });
    endInsertRows();
}

void CatalogModel::rearrange(std::vector<catalog::Row> rows) {
    if (std::ranges::equal(rows_, rows, {}, catalogRowKey, catalogRowKey)) {
        rows_ = std::move(rows);
        return;
    }
    emit layoutAboutToBeChanged({}, VerticalSortHint);
    const QModelIndexList from = persistentIndexList();
    QModelIndexList to;
    if (!from.isEmpty()) {
        const QHash<CatalogRowKey, int> positions = catalogPositions(rows);
        for (const QModelIndex& old : from)
            to << index(positions.value(catalogRowKey(rowAt(old.row()))), old.column());
    }
    rows_ = std::move(rows);
    changePersistentIndexList(from, to);
    emit layoutChanged({}, VerticalSortHint);
}

void CatalogModel::sort(int column, Qt::SortOrder order) {
    sortColumn_ = column;
    order_ = order;
    rearrange(sorted(rows_));
}

std::vector<catalog::Row> CatalogModel::sorted(std::vector<catalog::Row> rows) const {
    if (sortColumn_ < 0)
        return rows;
    std::multimap<std::pair<qint64, QString>, catalog::Row> ordered;
    for (const catalog::Row& row : rows) {
        const auto number = sortNumber(*row.entry, sortColumn_);
        ordered.emplace(std::pair(number.value_or(0), number ? QString() : textOf(row, sortColumn_).toCaseFolded()),
                        row);
    }
    std::ranges::transform(ordered, rows.begin(), [](const auto& entry) { return entry.second; });
    if (order_ == Qt::DescendingOrder)
        std::ranges::reverse(rows);
    return rows;
}

QString CatalogModel::textOf(const catalog::Row& row, int column) {
    const catalog::Entry& entry = *row.entry;
    const Asset* asset = entry.file->asset();
    if (asset == nullptr)
        return column == Name ? entry.title() + "  –  " + entry.firstProblem : QString();
    const bool isContract = entry.file->contract.has_value();
    switch (column) {
    case Name:
        return entry.title().simplified() + (row.matchedColumn.isEmpty() ? QString() : "  ›  " + row.matchedColumn);
    case Domain:
        return domainTitle(entry.domain);
    case RepositoryColumn:
        return entry.repository ? entry.repository->mark() : tr("This one");
    case Owner:
        return asset->owner.simplified();
    case VersionColumn:
        return asset->versionText;
    case StatusColumn:
        return asset->status == Status::Unknown ? asset->node["status"].text() : statusLabel(asset->status);
    case Consumers:
        return isContract ? QString::number(entry.directConsumers) : QString();
    case Problems:
        return entry.errors + entry.warnings > 0 ? QString::number(entry.errors + entry.warnings) : QString();
    case Quality:
        return qualityText(entry);
    case Code:
        return isContract && !entry.repository ? shortLabel(entry.code) : QString();
    default:
        return isContract ? QString::number(entry.score->percent) : QString();
    }
}

sheets::List CatalogModel::list() const {
    sheets::List list{.title = tr("Catalog"), .amounts = {Consumers, Problems, ScoreColumn}};
    for (int column = 0; column < ColumnCount; ++column)
        list.headings << headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
    list.headings << tr("Id") << tr("File");
    for (const catalog::Row& row : rows_) {
        QStringList& cells = list.rows.emplace_back();
        for (int column = 0; column < ColumnCount; ++column)
            cells << textOf(row, column);
        if (const auto& result = row.entry->lastResult; result && result->time.isValid())
            cells.replaceInStrings(results::standingText(*result), results::datedStandingText(*result));
        const Asset* asset = row.entry->file->asset();
        cells << (asset != nullptr ? asset->id : QString()) << pathInRepository(row.entry->file->path);
    }
    return list;
}

QVariant CatalogModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const catalog::Entry& entry = *rowAt(index.row()).entry;
    const int column = index.column();
    if (role == Qt::DisplayRole)
        return textOf(rowAt(index.row()), column);
    if (const QIcon picture = role == Qt::DecorationRole ? cellIcon(entry, column) : QIcon(); !picture.isNull())
        return picture;
    if (role == Qt::ForegroundRole &&
        (column == Owner || column == VersionColumn || (column == RepositoryColumn && !entry.repository) ||
         (column == Code && entry.code == drift::Standing::NoDefinition) ||
         (column == Quality && entry.qualityState() == catalog::QualityState::NotRun && entry.failuresAbove.empty())))
        return theme().colors().muted;
    if (role != Qt::ToolTipRole)
        return {};
    if (column == Problems || entry.file->asset() == nullptr)
        return plainToolTip(entry.firstProblem);
    if (entry.repository && (column == RepositoryColumn || column == Code))
        return plainToolTip(entry.repository->whereabouts());
    if (column == Code && entry.file->contract)
        return plainToolTip(drift::standingLabel(entry.code));
    if (column == ScoreColumn && entry.score && !entry.score->gaps.empty())
        return plainToolTip(entry.score->gaps.front().advice);
    return plainToolTip(column == Quality && !qualityTip(entry).isEmpty()
                            ? qualityTip(entry)
                            : entry.file->asset()->id + '\n' + entry.file->path);
}

QVariant CatalogModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal || section < 0 || section >= ColumnCount)
        return {};
    return std::array{tr("Name"),   tr("Domain"),           tr("Repository"), tr("Owner"),   tr("Version"),
                      tr("Status"), tr("Direct consumers"), tr("Problems"),   tr("Quality"), tr("Code"),
                      tr("Score")}[size_t(section)];
}

} // namespace mw::ui
