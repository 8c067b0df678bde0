#include "app/cli/command.h"

#include "editor/files/json_text.h"
#include "editor/history/pack_history.h"
#include "editor/text/problem_text.h"

#include <QCoreApplication>

namespace hexwright {

Call::Call(QString command, QStringList arguments, const Surroundings& surroundings)
    : command_(std::move(command)), arguments_(std::move(arguments)), out_(surroundings.out),
      errors_(surroundings.errors), printers_(surroundings.printers) {}

void Call::option(const QStringList& names, const QString& description, const QString& value) {
    options_.append(QCommandLineOption(names, description, value));
}

void Call::readsFiles() {
    option({"encoding"}, QCoreApplication::translate("Call", "of the files that are not UTF-8, such as windows-1250"),
           "NAME");
}

void Call::writesFiles() {
    option({"force"}, QCoreApplication::translate("Call", "replace a file that holds another pack"));
}

std::optional<ExitStatus> Call::parse(const QString& operands, int least, int most) {
    option({"lang"}, QCoreApplication::translate("Call", "the language of the output"), "en|pl");
    option({"h", "help"}, QCoreApplication::translate("Call", "show this help"));
    parser_.addOptions(options_);
    if (!parser_.parse(QStringList{"hexwright"} + arguments_)) {
        return wrongCall(parser_.errorText());
    }
    if (isSet("help")) {
        printHelp(operands);
        return ExitStatus::Done;
    }
    if (this->operands().size() < least || this->operands().size() > most) {
        return wrongCall(QCoreApplication::translate("Call", "Usage: hexwright %1 %2").arg(command_, operands));
    }
    if (parser_.optionNames().contains("encoding")) {
        if (!isEncoding(value("encoding"))) {
            return wrongCall(
                QCoreApplication::translate(
                    "Call", "There is no encoding “%1”. Usual ones are windows-1250, windows-1252 and iso-8859-2.")
                    .arg(value("encoding")));
        }
        inputs_ = Inputs::assuming(value("encoding"));
    }
    return std::nullopt;
}

void Call::printHelp(const QString& operands) const {
    out_ << QCoreApplication::translate("Call", "Usage: hexwright %1 %2").arg(command_, operands) << "\n\n";
    for (const QCommandLineOption& one : options_) {
        QStringList names;
        for (const QString& name : one.names()) {
            names << (name.size() == 1 ? "-" : "--") + name;
        }
        out_ << "  " << (names.join(", ") + " " + one.valueName()).leftJustified(28) << " " << one.description()
             << "\n";
    }
}

std::optional<qint64> Call::number(const QString& name, qint64 least, qint64 most, QString& complaint) const {
    bool whole = false;
    const qint64 given = value(name).toLongLong(&whole);
    if (whole && given >= least && given <= most) {
        return given;
    }
    if (isSet(name)) {
        complaint = QCoreApplication::translate("Call", "--%1 must be a whole number from %2 to %3.")
                        .arg(name)
                        .arg(least)
                        .arg(most);
    }
    return std::nullopt;
}

void Call::printJson(const YamlNode& node) const {
    out_ << jsonText(node);
}

void Call::report(const Problems& problems, const QString& file) const {
    for (const Problem& problem : problems) {
        errors_ << diagnostic(problem, file) << "\n";
    }
}

void Call::warn(const QString& file, SourcePosition at, const QString& message) const {
    errors_ << file << ':' << std::max(at.line, 1) << ':' << std::max(at.column, 1) << ": warning: " << message << "\n";
}

ExitStatus Call::fail(const QString& file, const QString& message) const {
    errors_ << file << ":1:1: error: " << message << "\n";
    return ExitStatus::BadInput;
}

ExitStatus Call::fail(const QString& file, const FileOutcome& outcome) const {
    if (!outcome.needsConsent) {
        return fail(file, outcome.error);
    }
    return fail(file, QString(outcome.error).replace('\n', ' ') + ' ' +
                          QCoreApplication::translate("Call", "Choose another name, or give --force to replace it."));
}

void Call::warn(const QString& message) const {
    errors_ << "hexwright: warning: " << message << "\n";
}

ExitStatus Call::fail(const QString& message) const {
    errors_ << "hexwright: error: " << message << "\n";
    return ExitStatus::BadInput;
}

ExitStatus Call::wrongCall(const QString& message) const {
    errors_ << message << "\n"
            << QCoreApplication::translate("Call", "Try “%1”.")
                   .arg(QString("hexwright %1 --help").arg(command_).simplified())
            << "\n";
    return ExitStatus::WrongCall;
}

std::optional<PackFile> Call::loadPack(const QString& name) {
    QString path = name;
    if (const QString owner = name.section('@', 0, -2); !QFileInfo::exists(name) && QFileInfo(owner).isFile()) {
        const std::vector<Version> versions = PackHistory(owner).versions();
        const auto version = std::ranges::find_if(versions, [wanted = name.section('@', -1)](const Version& one) {
            return one.name == wanted || one.label() == wanted;
        });
        if (version == versions.end() || version->name.isEmpty()) {
            QStringList names;
            std::ranges::transform(versions, std::back_inserter(names), &Version::name);
            names.removeAll(QString());
            static_cast<void>(fail(
                owner, names.isEmpty() ? QCoreApplication::translate("Call", "This file has no named versions.")
                                       : QCoreApplication::translate("Call", "There is no version “%1”. There are: %2.")
                                             .arg(name.section('@', -1), names.join("; "))));
            return std::nullopt;
        }
        inputs_.paths << owner;
        path = version->path;
    }
    PackFile file = findPack(path, {}, inputs());
    report(file.problems, name);
    return file.ok ? std::optional(std::move(file)) : std::nullopt;
}

std::optional<LoadedGame> Call::loadGame(const QString& path) {
    LoadedGame loaded = hexwright::loadGame(path, nullptr, inputs());
    report(loaded.problems, path);
    return hasErrors(loaded.problems) ? std::nullopt : std::optional(std::move(loaded));
}

} // namespace hexwright
