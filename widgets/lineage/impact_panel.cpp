#include "widgets/lineage/impact_panel.h"

#include "model/base/files.h"
#include "model/lineage/what_if.h"
#include "widgets/common/code_dialog.h"
#include "widgets/common/consumer_list.h"
#include "widgets/common/parts.h"
#include "widgets/lineage/canvas/graph_canvas.h"
#include "widgets/lineage/subscribe_dialog.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace mw::ui {
namespace {
/// After the scenarios, which come in the order of Scenario::Kind.
constexpr int upstreamQuestion = 4;
} // namespace

ImpactPanel::ImpactPanel(Workspace& workspace)
    : workspace_(workspace), title_(paragraph({}, TextStyle::Heading)), about_(paragraph({}, TextStyle::Muted)),
      summary_(paragraph({})), why_(paragraph({}, TextStyle::Muted)), question_(new QComboBox),
      type_(new QLineEdit("string")), hours_(new QDoubleSpinBox), list_(new ConsumerList(ConsumerList::Detail::Full)) {
    setObjectName("impactPanel");
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    for (QLabel* text : {title_, about_, summary_, why_})
        text->setMinimumWidth(1);
    summary_->setObjectName("impactSummary");
    about_->setObjectName("impactAbout");
    why_->setObjectName("impactPath");
    why_->setContentsMargins(12, 8, 12, 10);
    list_->setObjectName("impactList");
    open_ = iconButton("edit", tr("Open in the editor"), [this] { workspace_.navigator().showPlace(place_); });
    open_->setObjectName("openDeclaration");
    code_ = button(
        tr("Show the code"), [this] { CodeDialog::showFor(workspace_, coded_, this); }, ButtonStyle::Flat, "code");
    code_->setObjectName("showCode");
    subscribe_ = button(tr("Subscribe…"), [this] { subscribe(workspace_, key_, this, field_); }, ButtonStyle::Flat);
    export_ = iconButton("export", tr("Export this list as CSV"), [this] {
        const QString path = QFileDialog::getSaveFileName(this, tr("Export the list"),
                                                          QDir::home().filePath("impact.csv"), tr("CSV (*.csv)"));
        // The mark tells a spreadsheet that the text is UTF-8.
        if (!path.isEmpty())
            attempt(this, [&] { writeFile(path, "\xEF\xBB\xBF" + csv()); });
    });
    question_->setObjectName("whatIf");
    question_->setAccessibleName(tr("Question"));
    question_->addItems({tr("Who depends on it"), tr("What if it is removed"), tr("What if its type becomes"),
                         tr("What if it is late by"), tr("What it depends on")});
    type_->setAccessibleName(tr("New type"));
    type_->setFixedWidth(100);
    hours_->setObjectName("hoursLate");
    hours_->setAccessibleName(tr("Hours late"));
    hours_->setRange(0, 9999);
    hours_->setDecimals(1);
    hours_->setValue(6);
    hours_->setSuffix(tr(" h"));

    QBoxLayout* heading = row({title_, subscribe_, open_});
    heading->setStretch(0, 1);
    heading->setSpacing(2);
    QBoxLayout* asking = row({question_, type_, hours_});
    asking->setStretch(0, 1);
    QBoxLayout* result = row({summary_, export_});
    result->setStretch(0, 1);
    QBoxLayout* top = column();
    top->setContentsMargins(12, 10, 8, 4);
    top->setSpacing(6);
    top->addLayout(heading);
    top->addWidget(about_);
    top->addLayout(asking);
    top->addLayout(result);
    QBoxLayout* all = column();
    all->setSpacing(0);
    all->addLayout(top);
    all->addWidget(list_, 1);
    why_->setBackgroundRole(QPalette::Window);
    why_->setAutoFillBackground(true);
    all->addWidget(why_);
    all->addWidget(code_);
    setLayout(all);

    connect(question_, &QComboBox::currentIndexChanged, this, &ImpactPanel::query);
    connect(type_, &QLineEdit::textEdited, this, &ImpactPanel::query);
    connect(hours_, &QDoubleSpinBox::valueChanged, this, &ImpactPanel::query);
    connect(list_, &ConsumerList::chosen, this, [this](const lineage::Consumer& consumer) {
        const QStringList& path = consumer.path;
        // The tooltip and the export have a long path in full.
        const QStringList steps = path.size() > 8 ? path.first(4) + QStringList{"…"} + path.last(3) : path;
        QStringList lines{consumer.note(), consumer.contact, steps.join("\n→ ")};
        lines.removeAll(QString());
        why_->setText(lines.join('\n'));
        why_->setVisible(!consumer.path.isEmpty());
        offerCode(consumer);
        emit consumerChosen(consumer.key);
    });
    connect(list_, &ConsumerList::opened, this, [this](const lineage::Consumer& consumer) {
        emit consumerOpened(consumer.key,
                            consumer.kind == lineage::Node::Kind::Product ? QString() : consumer.fields.value(0));
    });
    connect(&job_, &Job::failed, &workspace.navigator(), &Navigator::announce);
    setSubject({}, {}, {});
}

QByteArray ImpactPanel::csv() const {
    return lineage::consumersCsv(list_->consumers());
}

void ImpactPanel::setHeading(const QString& title, const QString& about, const Place& place, bool withQuestion) {
    job_.abandon();
    title_->setText(title);
    about_->setText(about);
    about_->setVisible(!about.isEmpty());
    place_ = place;
    open_->setVisible(!place.file.isEmpty());
    subscribe_->hide();
    offerCode({});
    question_->setVisible(withQuestion);
    type_->hide();
    hours_->hide();
}

void ImpactPanel::offerCode(const lineage::Consumer& consumer) {
    coded_ = consumer;
    code_->setVisible(!consumer.codePlace().isEmpty());
}

void ImpactPanel::present(std::vector<lineage::Consumer> consumers, const QString& summary) {
    summary_->setText(summary);
    export_->setVisible(!consumers.empty());
    list_->setConsumers(std::move(consumers));
    why_->hide();
}

void ImpactPanel::setSubject(const report::ScenePtr& scene, const QString& key, const QString& field) {
    scene_ = scene;
    key_ = key;
    field_ = field;
    const lineage::NodeId id = scene ? scene->graph().nodeWithKey(key) : -1;
    if (id < 0 && scene && !scene->changeConsumers.empty()) {
        setHeading(tr("Your working change"), {}, {}, false);
        return present(scene->changeConsumers, lineage::consumerSummary(scene->changeConsumers));
    }
    if (id < 0) {
        setHeading(
            tr("Who depends on what"),
            tr("Select a contract, a product or a column, and everything that it reaches is listed here, however far away."),
            {}, false);
        return present({}, {});
    }
    const lineage::Graph& graph = scene->graph();
    const lineage::Node& node = graph.node(id);
    const lineage::SlotId slot = graph.slotNamed(id, field);
    const QString column = field.contains('.') ? field.section('.', 1) : field;
    if (slot < 0) {
        setHeading(column,
                   tr("%1 no longer has this column. Turn on Changes to see whom that reaches.").arg(node.title()), {},
                   false);
        return present({}, {});
    }
    const Property* property = graph.slot(slot).property;
    QStringList about{field.isEmpty() ? QString() : node.title(),
                      node.dataset != nullptr ? node.dataset->kindLabel() : QString(),
                      column == field ? QString() : field.section('.', 0, 0), node.owner(),
                      field.isEmpty() ? node.contact() : QString()};
    about.removeAll(QString());
    const Place place = property ? placeOf(key, property->node) : Place{node.asset() ? key : QString()};
    setHeading(field.isEmpty() ? node.title() : column, about.join(" · "), place, true);
    subscribe_->setVisible(node.contract != nullptr);
    lineage::Consumer itself = lineage::describeNode(graph, id);
    const std::span<const lineage::EdgeId> feeding = graph.edgesInto(slot, graph.slot(slot).end);
    itself.uses = lineage::codeUsesOf(graph, {feeding.begin(), feeding.end()});
    offerCode(itself);
    query();
}

void ImpactPanel::showLink(const report::ScenePtr& scene, const lineage::Link& link) {
    const bool opens = !link.edges.empty() && !scene->graph().edge(link.edges.front()).flow;
    setHeading(scene->diagram.cards[link.from].title + " → " + scene->diagram.cards[link.to].title,
               describeLink(*scene, link).join("\n\n"),
               opens ? scene->graph().declarationOf(scene->graph().edge(link.edges.front())) : Place(), false);
    present({}, {});
    if (link.edges.empty())
        return;
    lineage::Consumer user =
        lineage::describeNode(scene->graph(), scene->graph().slot(scene->graph().edge(link.edges.front()).to).node);
    user.uses = lineage::codeUsesOf(scene->graph(), link.edges);
    offerCode(user);
}

void ImpactPanel::query() {
    using Kind = lineage::Scenario::Kind;
    const lineage::NodeId id = scene_ ? scene_->graph().nodeWithKey(key_) : -1;
    if (id < 0)
        return;
    const lineage::Node& node = scene_->graph().node(id);
    // Nothing depends on a dashboard, so the question that it answers is the other one.
    const bool isEnd = (node.product && node.product->outputs.empty()) ||
                       (node.dataset && node.isConsumer() && scene_->graph().edgesFromNode(id).empty());
    const bool upstream = question_->currentIndex() == upstreamQuestion || isEnd;
    question_->setVisible(!isEnd);
    const lineage::Scenario scenario{upstream ? Kind::Sources : Kind(question_->currentIndex()),
                                     type_->text().trimmed(), hours_->value()};
    type_->setVisible(scenario.kind == Kind::Retype);
    hours_->setVisible(scenario.kind == Kind::Late);
    job_.start([scene = scene_, slot = std::max(scene_->graph().slotNamed(id, field_), node.slot),
                scenario](const Cancel&) { return lineage::whatIf(scene->graph(), slot, scenario); },
               [this, upstream](std::vector<lineage::Consumer> consumers) {
                   const QString sources = consumers.empty() ? tr("No declared source")
                                                             : tr("%n source(s)", nullptr, int(consumers.size()));
                   const QString summary = upstream ? sources : lineage::consumerSummary(consumers);
                   present(std::move(consumers), summary);
               });
}

} // namespace mw::ui
