#include "widgets/quality/views/profile_view.h"

#include "model/base/error.h"
#include "widgets/common/parts.h"
#include "widgets/common/workspace.h"
#include "widgets/quality/views/chart.h"
#include "widgets/quality/views/text_table.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QStackedWidget>

namespace mw::ui {

ProfileView::ProfileView(Workspace& workspace)
    : workspace_(workspace), object_(new QComboBox),
      start_(button(tr("Profile the data"), [this] { job_.isRunning() ? job_.cancel() : start(); })),
      summary_(label({}, TextStyle::Muted)), pages_(new QStackedWidget), empty_(new EmptyState("column", {}, {})),
      table_(new TextTable("profileColumns", tr("Columns"))), heading_(paragraph({}, TextStyle::Heading)),
      chart_(new QualityChart(tr("How the values are spread"))), suggestions_(column()) {
    object_->setAccessibleName(tr("Object to profile"));
    object_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    start_->setObjectName("startProfile");
    chart_->setObjectName("histogram");
    summary_->setMinimumWidth(1);
    QBoxLayout* side = column({heading_});
    side->addWidget(chart_, 1);
    side->addLayout(suggestions_);
    QFrame* detail = card(side);
    detail->setFixedWidth(340);
    auto* results = new QWidget;
    results->setLayout(row({table_, detail}));
    results->layout()->setContentsMargins(0, 0, Theme::gap, Theme::gap);
    pages_->addWidget(empty_);
    pages_->addWidget(results);
    QBoxLayout* bar = row({object_, start_, summary_, nullptr});
    bar->setContentsMargins(Theme::margin, Theme::gap, Theme::margin, 0);
    QBoxLayout* all = column();
    all->addLayout(bar);
    all->addWidget(pages_, 1);
    setLayout(all);

    connect(table_, &TextTable::rowChosen, this, &ProfileView::showColumn);
    connect(&job_, &Job::runningChanged, this, [this](bool running) {
        start_->setText(running ? tr("Cancel") : tr("Profile the data"));
        summary_->setText(running ? tr("Reading the data…") : QString());
    });
    connect(&job_, &Job::failed, this, [this](const QString& message) {
        empty_->set(tr("The data could not be profiled"), message);
        pages_->setCurrentIndex(0);
    });
}

void ProfileView::setFile(const QString& file) {
    const QString chosen = object_->currentText();
    object_->clear();
    if (const QualitySubject subject = qualitySubject(workspace_, file); subject.contract)
        for (const SchemaObject& object : subject.contract->objects)
            object_->addItem(object.name);
    object_->setCurrentText(chosen);
    object_->setVisible(object_->count() > 1);
    start_->setEnabled(object_->count() > 0);
    if (std::exchange(file_, file) == file)
        return;
    job_.abandon();
    summary_->clear();
    empty_->set(
        tr("See what is in the data"),
        tr("A profile counts nulls and distinct values, finds ranges, and offers the rules that the data already keeps."));
    pages_->setCurrentIndex(0);
}

void ProfileView::start() {
    const QualitySubject subject = qualitySubject(workspace_, file_);
    if (!subject.contract)
        return;
    job_.start(
        [subject, object = object_->currentText()](const Cancel& cancel) {
            return quality::profileObject(*subject.mesh, *subject.contract, object, subject.optionsWith(cancel));
        },
        [this](quality::Profile profile) { showProfile(std::move(profile)); });
}

void ProfileView::showProfile(quality::Profile profile) {
    profile_ = std::move(profile);
    summary_->setText(
        tr("%1 (%2); rows: %3").arg(profile_.source, profile_.reading, quality::amountText(double(profile_.rows))));
    std::vector<TableRow> rows;
    for (const quality::ColumnProfile& column : profile_.columns) {
        QString range = column.minimum.isEmpty() ? QString() : tr("%1 to %2").arg(column.minimum, column.maximum);
        if (column.longest)
            range = column.shortest == column.longest
                        ? tr("Length: %1").arg(*column.longest)
                        : tr("%1 to %2 characters").arg(*column.shortest).arg(*column.longest);
        rows.push_back(
            {{column.name, column.pointer.isEmpty() ? std::optional(Tone::Warning) : std::nullopt},
             {.text = logicalTypeLabel(column.type), .isMuted = true},
             {.text = quality::amountText(double(column.nulls)), .isMuted = column.nulls == 0, .isAmount = true},
             {.text = quality::amountText(double(column.distinct)), .isAmount = true},
             {range}});
    }
    table_->setRows({tr("Column"), tr("Type"), tr("Nulls"), tr("Distinct"), tr("Range")}, std::move(rows), 200);
    pages_->setCurrentIndex(1);
    table_->setCurrentRow(0);
}

void ProfileView::showColumn(int index) {
    const quality::ColumnProfile& column = profile_.columns[index];
    heading_->setText(column.isMasked ? tr("%1: its values are masked").arg(column.name)
                      : column.mean   ? tr("%1, on average %2").arg(column.name, quality::amountText(*column.mean))
                                      : column.name);
    QStringList names;
    QualityChart::Series counts{tr("Rows")};
    for (const quality::Bar& bar : column.histogram) {
        names.prepend(bar.label);
        counts.values.prepend(double(bar.count));
    }
    chart_->showBars(names, {counts}, QualityChart::Bars::StackedSideways);
    clearLayout(suggestions_);
    if (!column.suggestions.empty())
        suggestions_->addWidget(label(tr("The data keeps these rules"), TextStyle::Muted));
    for (size_t i = 0; i < column.suggestions.size(); ++i) {
        QPushButton* add = button(tr("Add"), [this, index, i] { adopt(index, i); }, ButtonStyle::Flat, "add");
        add->setObjectName("addSuggestion");
        add->setAccessibleName(tr("Add: %1").arg(column.suggestions[i].label.text()));
        QBoxLayout* line = row();
        line->addWidget(paragraph(column.suggestions[i].label.text()), 1);
        line->addWidget(add);
        suggestions_->addLayout(line);
    }
}

void ProfileView::adopt(int column, size_t suggestion) {
    std::vector<Fix>& suggestions = profile_.columns[column].suggestions;
    const Fix fix = suggestions[suggestion];
    if (!attempt(this, [&] { workspace_.edit(file_, fix.label.text(), fix.edit()); }))
        return;
    suggestions.erase(suggestions.begin() + qsizetype(suggestion));
    showColumn(column);
    workspace_.navigator().announce(tr("Added to the contract, not yet saved: %1").arg(fix.label.text()));
}

} // namespace mw::ui
