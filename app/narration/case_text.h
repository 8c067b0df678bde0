#pragma once

#include "app/narration/names.h"
#include "engine/game_io/case_run.h"

#include <QCoreApplication>

namespace hexwright {

// How a case's result differs from what it expects, in words.
class CaseText {
    Q_DECLARE_TR_FUNCTIONS(CaseText)
public:
    // A pack's saved test tells of what "was" and is "now"; any other case of what is "expected" and "found".
    enum class Tense : std::uint8_t { Expected, Was };

    // The record is that of the run.
    CaseText(const GameRecord& record, Tense tense) : record_(record), names_(record.rules), tense_(tense) {}

    [[nodiscard]] QString of(const Difference& difference) const;

private:
    [[nodiscard]] QString subject(const Difference& difference) const;
    [[nodiscard]] QString value(const Difference& difference, const YamlNode& node) const;
    [[nodiscard]] QString player(const std::string& id) const;
    [[nodiscard]] QString tile(const std::string& player, const std::string& name) const;
    [[nodiscard]] QString marker(const std::string& name) const;
    [[nodiscard]] QString piece(const YamlNode& node) const;
    [[nodiscard]] QString outcome(const YamlNode& node) const;
    [[nodiscard]] QString refusal(const std::string& action) const;

    const GameRecord& record_;
    Names names_;
    Tense tense_;
};

} // namespace hexwright
