#pragma once

#include "app/cli/surroundings.h"
#include "app/records/game_files.h"
#include "editor/library/replacing.h"

#include <QCommandLineParser>

namespace hexwright {

enum class ExitStatus : std::uint8_t { Done = 0, BadInput = 1, WrongCall = 2 };

// One call of a command: its arguments and where it writes.
class Call {
public:
    Call(QString command, QStringList arguments, const Surroundings& surroundings);

    // Declares an option, as it is shown in the help. `value` is empty for a switch.
    void option(const QStringList& names, const QString& description, const QString& value = {});
    // Declare --encoding and --force.
    void readsFiles();
    void writesFiles();
    // Reads the arguments, once the options are declared. A status means that the command is over.
    std::optional<ExitStatus> parse(const QString& operands, int least, int most);

    [[nodiscard]] QStringList operands() const { return parser_.positionalArguments(); }
    [[nodiscard]] bool isSet(const QString& name) const { return parser_.isSet(name); }
    [[nodiscard]] QString value(const QString& name) const { return parser_.value(name); }
    // Nothing if it is not given; or, with a complaint, if it is no whole number within the bounds.
    std::optional<qint64> number(const QString& name, qint64 least, qint64 most, QString& complaint) const;
    [[nodiscard]] QStringList values(const QString& name) const { return parser_.values(name); }
    [[nodiscard]] QTextStream& out() const { return out_; }
    [[nodiscard]] const Printers& printers() const { return printers_; }

    void printJson(const YamlNode& node) const;
    void report(const Problems& problems, const QString& file) const;
    void warn(const QString& file, SourcePosition at, const QString& message) const;
    void flushErrors() const { errors_.flush(); }
    [[nodiscard]] ExitStatus fail(const QString& file, const QString& message) const;
    [[nodiscard]] ExitStatus fail(const QString& file, const FileOutcome& outcome) const;
    // These two are about no file.
    void warn(const QString& message) const;
    [[nodiscard]] ExitStatus fail(const QString& message) const;
    [[nodiscard]] ExitStatus wrongCall(const QString& message) const;

    // Reports the pack's problems. Nothing if it has errors. "FILE@NAME" is a version from that file's history.
    [[nodiscard]] std::optional<PackFile> loadPack(const QString& name);
    // Likewise, a position or a saved game. It has its record.
    [[nodiscard]] std::optional<LoadedGame> loadGame(const QString& path);
    // Every file is read through these,
    [[nodiscard]] Inputs* inputs() { return &inputs_; }
    // so that this knows what must not be replaced.
    [[nodiscard]] Replacing replacing() const { return {.inputs = inputs_.paths, .agreed = isSet("force")}; }

private:
    void printHelp(const QString& operands) const;

    QString command_;
    QStringList arguments_;
    QTextStream& out_;
    QTextStream& errors_;
    Printers printers_;
    Inputs inputs_;
    QCommandLineParser parser_;
    QList<QCommandLineOption> options_;
};

// One file each.
ExitStatus battleCommand(Call& call);
ExitStatus runPositionCommand(Call& call);
ExitStatus reviewCommand(Call& call);
ExitStatus puzzlesCommand(Call& call);
ExitStatus checkCommand(Call& call);
ExitStatus printCommand(Call& call);
ExitStatus schemaCommand(Call& call);
ExitStatus convertCommand(Call& call);
ExitStatus diffCommand(Call& call);
ExitStatus testCommand(Call& call);
ExitStatus showCommand(Call& call);
ExitStatus simulateCommand(Call& call);
ExitStatus balanceCommand(Call& call);
ExitStatus hostCommand(Call& call);
ExitStatus joinCommand(Call& call);

} // namespace hexwright
