#include "model/review/publish.h"

#include <QFileInfo>

namespace mw::review {

QString commitMessage(const Review& review, const QStringList& files) {
    QStringList subjects, paragraphs;
    QStringList others = files;
    for (const ContractReview& contract : review.contracts) {
        if (others.removeAll(contract.contract().file) == 0)
            continue;
        const QString name =
            (contract.contract().id + ' ' + (contract.after ? contract.requiredVersion.text() : QString()))
                .simplified();
        subjects << (!contract.after    ? Tr::tr("Delete %1")
                     : !contract.before ? Tr::tr("Add %1")
                                        : Tr::tr("Publish %1"))
                        .arg(name);
        QStringList lines{name + ": " + compat::levelLabel(contract.level).toLower()};
        for (const JudgedChange& judged : contract.changes)
            lines << "- " + (judged.change.message() + ' ' + judged.explanation).simplified();
        paragraphs << lines.join('\n');
    }
    if (subjects.size() > 1)
        subjects = {Tr::tr("Publish %1 contracts").arg(subjects.size())};
    if (subjects.isEmpty())
        subjects << (files.size() == 1 ? Tr::tr("Update %1").arg(QFileInfo(files.first()).fileName())
                                       : Tr::tr("Update %1 files").arg(files.size()));
    if (!others.isEmpty() && files.size() > 1)
        paragraphs << "- " + others.join("\n- ");
    return (subjects + paragraphs).join("\n\n");
}

} // namespace mw::review
