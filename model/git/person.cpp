#include "model/git/person.h"

namespace mw::git {

Person Person::workingIn(const Repository& repository) {
    const QString line = QString::fromUtf8(tryGit(repository.root(), {"var", "GIT_AUTHOR_IDENT"}).out);
    return {line.section('<', 0, 0).trimmed(), line.section('<', 1).section('>', 0, 0).trimmed()};
}

std::vector<Contribution> contributions(const Repository& repository, const QStringList& commits, const QString& base) {
    if (commits.isEmpty())
        return {};
    const QString log =
        repository.ask({"log", "--no-show-signature", "--encoding=UTF-8", "-z", "-c", "--name-only", "--no-renames",
                        "--no-relative", "--root", "--format=%x00%x01%H%x00%P%x00%an%x00%ae%x00%cI", "--stdin"},
                       (commits.join('\n') + (base.isEmpty() ? "\n" : "\n^" + base + '\n')).toUtf8());
    std::vector<Contribution> all;
    for (const QString& entry : log.split(QString(QChar(0)) + '\x01', Qt::SkipEmptyParts)) {
        const QStringList fields = entry.split(QChar(0));
        Contribution commit{fields[0],
                            fields.value(1).split(' ', Qt::SkipEmptyParts),
                            {fields.value(2), fields.value(3)},
                            QDateTime::fromString(fields.value(4), Qt::ISODate)};
        for (QString path : fields.mid(5)) {
            if (path.startsWith('\n'))
                path.remove(0, 1);
            if (!path.isEmpty() && path.startsWith(repository.prefix()))
                commit.files << path.mid(repository.prefix().size());
        }
        all.push_back(std::move(commit));
    }
    return all;
}

} // namespace mw::git
