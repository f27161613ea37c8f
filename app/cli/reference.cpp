#include "app/cli/reference.h"

#include "model/base/tr.h"

namespace mw::cli {
namespace {

QString roff(QString text) {
    return "\\&" + text.replace('\\', "\\e").replace('-', "\\-");
}

QString manPage(const std::vector<Command>& commands) {
    QString page =
        ".TH MESHWRIGHT 1 \"\" \"meshwright " MESHWRIGHT_VERSION
        "\"\n.SH NAME\nmeshwright \\- edit, check and publish data contracts\n"
        ".SH SYNOPSIS\n.B meshwright\n[FOLDER|FILE]\n.br\n.B meshwright\nCOMMAND [OPTIONS]\n"
        ".SH DESCRIPTION\nWith a folder, a file or nothing, opens the window. The commands need no display.\n.SH COMMANDS\n";
    for (const Command& command : commands) {
        page += ".SS " + command.name + '\n' + roff(command.help) + '\n';
        for (const Parameter& parameter : command.parameters)
            page += ".TP\n.B " + roff(parameter.name + ' ' + parameter.choices.join('|')) + '\n' +
                    roff(parameter.help) + '\n';
    }
    return page +
           ".SH EXIT STATUS\n0 passed, 1 something was found or blocked, 2 could not run.\n.SH SEE ALSO\nThe manual in /usr/share/doc/meshwright/manual.\n";
}

QStringList optionsOf(const Command& command) {
    QStringList options{"--help"};
    for (const Parameter& parameter : command.parameters)
        if (parameter.name.startsWith('-'))
            options += parameter.name.split(',');
    return options;
}

QString bashCompletion(const std::vector<Command>& commands) {
    QStringList names;
    QString cases;
    for (const Command& command : commands) {
        names << command.name;
        for (const Parameter& parameter : command.parameters)
            if (!parameter.choices.isEmpty())
                cases += QString("    %1:%2:*) words='%3' ;;\n")
                             .arg(command.name, parameter.name.startsWith('-') ? parameter.name : command.name,
                                  parameter.choices.join(' '));
        cases += QString("    %1:*:-*) words='%2' ;;\n").arg(command.name, optionsOf(command).join(' '));
    }
    return "_meshwright() {\n    local words= current=${COMP_WORDS[COMP_CWORD]}\n    case ${COMP_WORDS[1]}:${COMP_WORDS[COMP_CWORD - 1]}:$current in\n" +
           cases + "    esac\n    [ \"$COMP_CWORD\" -ne 1 ] || words='" + names.join(' ') +
           "'\n    COMPREPLY=($(compgen -W \"$words\" -- \"$current\"))\n}\ncomplete -o default -F _meshwright meshwright\n";
}

QString fishCompletion(const std::vector<Command>& commands) {
    const auto quoted = [](QString text) { return '\'' + text.replace('\\', "\\\\").replace('\'', "\\'") + '\''; };
    QString script;
    for (const Command& command : commands) {
        script +=
            "complete -c meshwright -n __fish_use_subcommand -a " + command.name + " -d " + quoted(command.help) + '\n';
        for (const Parameter& parameter : command.parameters)
            if (parameter.name.contains("--"))
                script += "complete -c meshwright -n '__fish_seen_subcommand_from " + command.name + "' -l " +
                          parameter.name.section("--", -1) + " -d " + quoted(parameter.help) +
                          (parameter.choices.isEmpty() ? QString() : " -xa " + quoted(parameter.choices.join(' '))) +
                          '\n';
    }
    return script;
}

QString zshCompletion(const std::vector<Command>& commands) {
    QStringList names;
    QString cases;
    for (const Command& command : commands) {
        names << command.name;
        cases += "    " + command.name + ") compadd -- " + optionsOf(command).join(' ') + " ;;\n";
    }
    return "#compdef meshwright\nif (( CURRENT == 2 )); then\n    compadd " + names.join(' ') +
           "\nelif [[ $PREFIX == -* ]]; then\n    case $words[2] in\n" + cases + "    esac\nelse\n    _files\nfi\n";
}

} // namespace

Command referenceCommand(const std::vector<Command>& commands) {
    return {"reference",
            Tr::tr("Print the man page, or the completion for a shell"),
            {{"FORM", Tr::tr("What to print"), Parameter::Count::Required, {"man", "bash", "zsh", "fish"}}},
            [commands](const Arguments& arguments) {
                const QString form = arguments.value("FORM");
                print((form == "man"    ? manPage
                       : form == "bash" ? bashCompletion
                       : form == "zsh"  ? zshCompletion
                                        : fishCompletion)(commands)
                          .toUtf8());
                return Exit::Passed;
            }};
}

} // namespace mw::cli
