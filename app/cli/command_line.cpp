#include "app/cli/command_line.h"

#include "app/carriers/invitation.h"
#include "app/cli/command.h"
#include "engine/pack/spelling.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace hexwright {
namespace {

struct Command {
    const char* name;
    const char* summary;
    ExitStatus (*run)(Call&);
};

constexpr std::array commands{
    Command{"check", QT_TRANSLATE_NOOP("CommandLine", "report every problem in packs"), checkCommand},
    Command{"convert",
            QT_TRANSLATE_NOOP("CommandLine", "write a pack as YAML, as a spreadsheet, or as one file to share"),
            convertCommand},
    Command{"print", QT_TRANSLATE_NOOP("CommandLine", "print tile sheets at true size, or export them"), printCommand},
    Command{"show", QT_TRANSLATE_NOOP("CommandLine", "print a pack's rules text, or the pack as JSON"), showCommand},
    Command{"diff", QT_TRANSLATE_NOOP("CommandLine", "tell what has changed between two versions of a pack"),
            diffCommand},
    Command{"test", QT_TRANSLATE_NOOP("CommandLine", "check that positions, or a pack's saved tests, end as they say"),
            testCommand},
    Command{"schema", QT_TRANSLATE_NOOP("CommandLine", "print the JSON Schema of packs, for text editors"),
            schemaCommand},
    Command{"battle", QT_TRANSLATE_NOOP("CommandLine", "fight the battle of a position"), battleCommand},
    Command{"run", QT_TRANSLATE_NOOP("CommandLine", "apply a position's actions, and print the state that is reached"),
            runPositionCommand},
    Command{"review", QT_TRANSLATE_NOOP("CommandLine", "judge each turn of a game, and show where it was lost"),
            reviewCommand},
    Command{"puzzles", QT_TRANSLATE_NOOP("CommandLine", "find puzzles for a pack, and write them as positions"),
            puzzlesCommand},
    Command{"simulate", QT_TRANSLATE_NOOP("CommandLine", "measure the balance of packs by computer play"),
            simulateCommand},
    Command{"balance", QT_TRANSLATE_NOOP("CommandLine", "find why a pack is unfair, and propose edits that mend it"),
            balanceCommand},
    Command{"host",
            QT_TRANSLATE_NOOP("CommandLine", "invite others to a game, and let the computer play the first seat"),
            hostCommand},
    Command{"join", QT_TRANSLATE_NOOP("CommandLine", "accept an invitation, and let the computer play the next seat"),
            joinCommand},
};

const Command* commandNamed(const QString& name) {
    const auto* found = std::ranges::find_if(commands, [&](const Command& command) { return name == command.name; });
    return found == commands.end() ? nullptr : found;
}

QStringList::const_iterator firstMissing(const QStringList& paths) {
    return std::ranges::find_if(paths, [](const QString& path) { return !QFileInfo::exists(path); });
}

void printOverview(QTextStream& out) {
    out << QCoreApplication::translate("CommandLine",
                                       "Usage: hexwright [FILE…]             open the window\n"
                                       "       hexwright COMMAND [OPTIONS]   run a command; it needs no display")
        << "\n\n";
    for (const Command& command : commands) {
        out << "  " << QString(command.name).leftJustified(10)
            << QCoreApplication::translate("CommandLine", command.summary) << "\n";
    }
    out << "\n"
        << QCoreApplication::translate("CommandLine",
                                       "Every command takes --help and --lang en|pl. --version prints the version.")
        << "\n";
}

ExitStatus dispatch(const Invocation& invocation, const Surroundings& surroundings) {
    const QString name = invocation.arguments.value(0);
    const Command* command = commandNamed(name);
    Call call(command != nullptr ? name : QString(), invocation.arguments.mid(1), surroundings);
    if (invocation.badLanguage) {
        return call.wrongCall(QCoreApplication::translate("CommandLine", "--lang must be followed by en or pl."));
    }
    if (command != nullptr) {
        try {
            return command->run(call);
        } catch (const std::bad_alloc&) {
            return call.fail(QCoreApplication::translate("CommandLine", "There is not enough memory."));
        }
    }
    if (name == "--version") {
        call.out() << "hexwright " << HEXWRIGHT_VERSION << "\n";
        return ExitStatus::Done;
    }
    if (name == "--help" || name == "-h" || name == "help") {
        printOverview(call.out());
        return ExitStatus::Done;
    }
    if (std::ranges::any_of(invocation.arguments, Invitation::looksLikeOne)) {
        return call.wrongCall(QCoreApplication::translate(
            "CommandLine", "Give an invitation to “hexwright join”, or paste it under Join in the window."));
    }
    const auto missing = firstMissing(invocation.arguments);
    if (missing != invocation.arguments.end() &&
        (name.contains('/') || name.contains('.') || QFileInfo::exists(name))) {
        return call.wrongCall(QCoreApplication::translate("CommandLine", "There is no file “%1”.").arg(*missing));
    }
    std::vector<std::string> names;
    std::ranges::transform(commands, std::back_inserter(names), &Command::name);
    return call.wrongCall(
        QCoreApplication::translate("CommandLine", "There is no command or file “%1”. Did you mean “%2”?")
            .arg(name, QString::fromStdString(nearest(name.toStdString(), names))));
}

} // namespace

bool Invocation::opensWindow() const {
    return !badLanguage && commandNamed(arguments.value(0)) == nullptr && firstMissing(arguments) == arguments.end();
}

Invocation readInvocation(const QStringList& arguments) {
    Invocation invocation;
    for (qsizetype i = 0; i < arguments.size(); ++i) {
        const QString& argument = arguments[i];
        if (argument == "--lang" || argument.startsWith("--lang=")) {
            invocation.language =
                languageWithCode(argument == "--lang" ? arguments.value(++i) : argument.section('=', 1));
            invocation.badLanguage = invocation.badLanguage || !invocation.language;
        } else {
            invocation.arguments << argument;
        }
    }
    return invocation;
}

int runCommand(const Invocation& invocation, const Surroundings& surroundings) {
    setLanguage(invocation.language.value_or(systemLanguage()));
    const ExitStatus status = dispatch(invocation, surroundings);
    surroundings.out.flush();
    if (surroundings.out.status() != QTextStream::Ok) { // a script must not take half a report for the whole
        surroundings.errors << QCoreApplication::translate("CommandLine", "The output could not be written.") << "\n";
        return static_cast<int>(ExitStatus::BadInput);
    }
    return static_cast<int>(status);
}

} // namespace hexwright
