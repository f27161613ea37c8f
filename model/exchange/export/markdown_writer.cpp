#include "model/exchange/export/page.h"
#include "model/exchange/export/writers.h"
#include "model/report/escape.h"

namespace mw::exchange {

QByteArray writeMarkdown(ExportJob& job) {
    std::vector<const SchemaObject*> objects;
    objects.reserve(job.entities.size());
    for (const Entity& entity : job.entities)
        objects.push_back(entity.object);
    QString text = "# " + report::markdownText(job.contract.title()) + '\n';
    for (const Section& section : sectionsOf(job.contract, objects)) {
        if (!section.heading.isEmpty())
            text += "\n## " + report::markdownText(section.heading) + '\n';
        for (const QString& paragraph : section.text.split("\n\n", Qt::SkipEmptyParts))
            text += '\n' + report::markdownText(paragraph) + '\n';
        if (!section.rows.isEmpty())
            text += '\n' + report::markdownHead(section.columns);
        for (const QStringList& row : section.rows)
            text += report::markdownRow(row);
    }
    job.losses.keepAll();
    return text.toUtf8();
}

} // namespace mw::exchange
