#include "model/requests/outbox.h"

#include "model/git/trees.h"

#include <QDirIterator>

namespace mw::requests {

QString Outbox::folder(const char* state) const {
    const git::Repository& repository = branches_.repository();
    return repository.commonFolder() + "/meshwright-answers/" + state + '/' + repository.prefix();
}

void Outbox::add(const FileChange& answer) const {
    writeFile(folder("waiting") + answer.path, answer.bytes.value());
}

std::vector<review::Answer> Outbox::answersIn(const char* state) const {
    const QDir top(folder(state));
    std::vector<review::Answer> answers;
    for (QDirIterator file(top.filePath(approvalsFolder), {"*.yaml"}, QDir::Files, QDirIterator::Subdirectories);
         file.hasNext();) {
        const QString path = file.next();
        if (const Content bytes = readIfThere(path))
            answers.push_back(review::Answer::read(top.relativeFilePath(path), *bytes));
    }
    std::ranges::sort(answers, {}, [](const review::Answer& answer) { return std::pair(answer.number, answer.time); });
    return answers;
}

void Outbox::send(const QString& request, const git::Console& console) const {
    std::vector<review::Answer> answers = waiting();
    std::erase_if(answers, [&](const review::Answer& answer) {
        return answer.request != request || answer.kind == review::Answer::Kind::Unreadable;
    });
    const git::Repository& repository = branches_.repository();
    const auto commitAnswers = [&](QString tip) {
        for (const review::Answer& answer : answers)
            if (!tip.isEmpty() && !repository.entry(tip, answer.word.path).exists()) {
                const QString tree = git::treeWith(repository, tip, {{answer.word.path, answer.word.bytes}});
                tip = git::makeCommit(
                    repository, {tree, {tip}, answer.headline() + "\n\n" + answer.reason, answer.word.by}, console);
            }
        return tip;
    };
    branches_.pushOnTop(request, commitAnswers, console);
    if (branches_.onServer(request).isEmpty())
        return;
    for (const review::Answer& answer : answers) {
        writeFile(folder("sent") + answer.word.path, answer.word.bytes);
        QFile::remove(folder("waiting") + answer.word.path);
    }
}

void Outbox::forget(const QString& request) const {
    for (const char* state : {"waiting", "sent"})
        for (const review::Answer& answer : answersIn(state))
            if (answer.request == request)
                QFile::remove(folder(state) + answer.word.path);
}

} // namespace mw::requests
