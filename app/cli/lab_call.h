#pragma once

#include "app/cli/command.h"
#include "engine/lab/contest.h"

#include <QCoreApplication>

namespace hexwright {

// What `simulate` and `balance` read alike: who plays, how well, and at what table.
class LabCall {
    Q_DECLARE_TR_FUNCTIONS(LabCall)
public:
    // Declares --level, --seed, --threads, --players, --mode and --encoding.
    explicit LabCall(Call& call);
    // Reads the arguments, once the command's own options are declared too. A status means that the command is over.
    std::optional<ExitStatus> parse();

    qint64 numberOf(const QString& option, qint64 least, qint64 most, qint64 usual);
    // "PACK+ADD-ON". A pack with errors is null, and its problems are reported.
    Army armyNamed(const QString& name);
    // Those of the operands, with @base and @all spelt out. There is a complaint unless there are two or more, and, if
    // it is `measured`, unless the first is one army.
    std::vector<Army> armies(bool measured);
    // Null for one of those that @base or @all stands for.
    [[nodiscard]] const PackFile* fileOf(const std::shared_ptr<const Pack>& pack) const;

    void complain(const QString& complaint) { complaint_ = complaint; }
    // Reports the complaint, if there is one. A status means that the command is over.
    [[nodiscard]] std::optional<ExitStatus> refusal() const;

    std::array<Playstyle, 2> players;
    LabFormat format;
    std::uint64_t seed = 0;
    int threads = 1;

private:
    void readLevels();
    void readFormat();
    std::shared_ptr<const Pack> packNamed(const QString& name);

    Call& call_;
    std::map<QString, std::optional<PackFile>> files_; // nothing for one with errors
    QString complaint_;
};

} // namespace hexwright
