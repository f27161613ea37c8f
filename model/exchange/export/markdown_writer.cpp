#include "model/base/escape.h"
#include "model/exchange/export/page.h"
#include "model/exchange/export/writers.h"

#include <QRegularExpression>

namespace mw::exchange {
namespace {

QStringList markdownLines(const QString& text) {
    static const QRegularExpression underline(R"(^(?=[-=][-= ]*$))");
    QStringList lines = linesOf(text);
    for (QString& line : lines) {
        const QString content = line.trimmed();
        // Indentation would start a block of code, and a row of dashes make a heading.
        line = QString("&nbsp;").repeated(line.indexOf(content)) + markdownText(content).replace(underline, "\\");
    }
    return lines;
}

QString markdownCells(QStringList cells) {
    for (QString& cell : cells)
        cell = markdownLines(cell).join("<br>");
    return "| " + cells.join(" | ") + " |\n";
}

} // namespace

QByteArray writeMarkdown(ExportJob& job) {
    std::vector<const SchemaObject*> objects;
    objects.reserve(job.entities.size());
    for (const Entity& entity : job.entities)
        objects.push_back(entity.object);
    QString text = "# " + markdownText(job.contract.title()) + '\n';
    for (const Section& section : sectionsOf(job.contract, objects)) {
        if (!section.heading.isEmpty())
            text += "\n## " + markdownText(section.heading) + '\n';
        for (const QString& paragraph : section.text.split("\n\n", Qt::SkipEmptyParts))
            text += '\n' + markdownLines(paragraph).join("  \n") + '\n';
        if (!section.rows.isEmpty())
            text += '\n' + markdownHead(section.columns);
        for (const QStringList& row : section.rows)
            text += markdownCells(row);
    }
    job.losses.keepAll();
    return text.toUtf8();
}

} // namespace mw::exchange
