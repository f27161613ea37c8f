#include "model/project/outside_editor.h"

#include "model/base/error.h"
#include "model/base/tr.h"

#include <QFileInfo>
#include <QProcess>
#include <QStandardPaths>

namespace mw {
namespace {

struct KnownEditor {
    QStringList programs;
    /// With `%f` for the file and `%l` for the line.
    QStringList arguments;
};

const std::vector<KnownEditor>& knownEditors() {
    static const std::vector<KnownEditor> all{
        {{"code", "codium", "cursor"}, {"--goto", "%f:%l"}},
        {{"zed", "subl"}, {"%f:%l"}},
        {{"pycharm", "idea", "datagrip", "kate", "kwrite"}, {"--line", "%l", "%f"}},
        {{"gnome-text-editor", "gedit", "pluma", "xed", "geany", "gvim"}, {"+%l", "%f"}},
        {{"mousepad", "notepad"}, {"%f"}}};
    return all;
}

QStringList chosenEditor() {
    static const QStringList inTerminal{"vi", "vim", "nvim", "nano", "micro", "hx", "ed", "joe", "editor"};
    QStringList named = QProcess::splitCommand(qEnvironmentVariable("VISUAL"));
    if (!named.isEmpty() && !inTerminal.contains(QFileInfo(named.first()).baseName()))
        return named;
    for (const KnownEditor& editor : knownEditors())
        for (const QString& program : editor.programs)
            if (!QStandardPaths::findExecutable(program).isEmpty())
                return {program};
    throw Error(
        Tr::tr("No editor was found. Set the environment variable VISUAL to yours, and start Meshwright again."));
}

} // namespace

QStringList outsideEditorCommand(const QString& absolutePath, int line) {
    QStringList command = chosenEditor();
    const QString program = QFileInfo(command.first()).baseName();
    const auto known =
        std::ranges::find_if(knownEditors(), [&](const KnownEditor& each) { return each.programs.contains(program); });
    for (QString argument : known == knownEditors().end() ? QStringList("%f") : known->arguments)
        command << argument.replace("%l", QString::number(std::max(line, 1))).replace("%f", absolutePath);
    return command;
}

} // namespace mw
