#include "widgets/catalog/catalog_model.h"

#include "widgets/common/parts.h"

#include <QPainter>
#include <QPixmapCache>

namespace mw::ui {
namespace {

QIcon cellIcon(const catalog::Entry& entry, int column) {
    const Asset* asset = entry.file->asset();
    if (column == CatalogModel::Name)
        return asset != nullptr ? icon(assetIcon(*asset)) : toneIcon(Tone::Bad);
    if (column == CatalogModel::Domain && asset != nullptr)
        return domainIcon(entry.domain);
    if (column == CatalogModel::Problems && entry.errors + entry.warnings > 0)
        return toneIcon(entry.errors > 0 ? Tone::Bad : Tone::Warning);
    return column == CatalogModel::Quality && entry.lastResult ? toneIcon(toneOf(entry.qualityState())) : QIcon();
}

/// What a column of numbers is sorted by; nothing for a column of text.
std::optional<qint64> sortNumber(const catalog::Entry& entry, int column) {
    const Version version = entry.file->asset() != nullptr ? entry.file->asset()->version : Version();
    switch (column) {
    case CatalogModel::VersionColumn:
        return (qint64(version.major) * 10'000 + version.minor) * 10'000 + version.patch;
    case CatalogModel::Consumers:
        return entry.consumers;
    case CatalogModel::Problems:
        return qint64(entry.errors) * 100'000 + entry.warnings;
    case CatalogModel::ScoreColumn:
        return entry.score != nullptr ? entry.score->percent : 101;
    default:
        return std::nullopt;
    }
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
    beginResetModel();
    overview_ = std::move(overview);
    rows_ = catalog::rowsOf(*overview_, filter);
    arrange();
    endResetModel();
}

void CatalogModel::sort(int column, Qt::SortOrder order) {
    beginResetModel();
    sortColumn_ = column;
    order_ = order;
    arrange();
    endResetModel();
}

void CatalogModel::arrange() {
    if (sortColumn_ < 0)
        return;
    std::multimap<std::pair<qint64, QString>, catalog::Row> sorted;
    for (const catalog::Row& row : rows_) {
        const auto number = sortNumber(*row.entry, sortColumn_);
        sorted.emplace(std::pair(number.value_or(0), number ? QString() : textOf(row, sortColumn_).toCaseFolded()),
                       row);
    }
    std::ranges::transform(sorted, rows_.begin(), [](const auto& entry) { return entry.second; });
    if (order_ == Qt::DescendingOrder)
        std::ranges::reverse(rows_);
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
    case Owner:
        return asset->owner.simplified();
    case VersionColumn:
        return asset->versionText;
    case StatusColumn:
        return asset->status == Status::Unknown ? asset->node["status"].text() : statusLabel(asset->status);
    case Consumers:
        return isContract ? QString::number(entry.consumers) : QString();
    case Problems:
        return entry.errors + entry.warnings > 0 ? QString::number(entry.errors + entry.warnings) : QString();
    case Quality:
        return !isContract                                   ? QString()
               : entry.lastResult && entry.lastResult->stale ? tr("Out of date")
                                                             : catalog::qualityStateLabel(entry.qualityState());
    default:
        return isContract ? QString::number(entry.score->percent) : QString();
    }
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
    if (role == Qt::ForegroundRole && (column == Owner || column == VersionColumn ||
                                       (column == Quality && entry.qualityState() == catalog::QualityState::NotRun)))
        return theme().colors().muted;
    if (role != Qt::ToolTipRole)
        return {};
    if (column == Problems || entry.file->asset() == nullptr)
        return plainToolTip(entry.firstProblem);
    if (column == ScoreColumn && entry.score != nullptr && !entry.score->gaps.empty())
        return plainToolTip(entry.score->gaps.front().advice);
    return plainToolTip(column == Quality && entry.lastResult ? entry.lastResult->summary
                                                              : entry.file->asset()->id + '\n' + entry.file->path);
}

QVariant CatalogModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal || section < 0 || section >= ColumnCount)
        return {};
    return std::array{tr("Name"),      tr("Domain"),   tr("Owner"),   tr("Version"), tr("Status"),
                      tr("Consumers"), tr("Problems"), tr("Quality"), tr("Score")}[size_t(section)];
}

} // namespace mw::ui
