#pragma once

#include "editor/library/pack_files.h"
#include "engine/balance/balancing.h"
#include "engine/lab/findings.h"

#include <QDateTime>
#include <QJsonObject>

namespace hexwright {

// What the lab has found, with the packs as they were then: either a study's findings or the balancer's.
struct LabRun {
    QDateTime time;
    std::vector<PackFile> files; // with the very packs that were played, those that were measured first
    std::optional<Findings> findings;
    std::optional<Balancing> balancing;
    bool replayable = true; // another release may play the same games otherwise

    [[nodiscard]] std::int64_t games() const {
        return findings ? findings->gamesPlayed() : balancing ? balancing->games : 0;
    }
    // When, which versions, and the verdict.
    [[nodiscard]] QString title() const;

    [[nodiscard]] QJsonObject toJson() const;
    // Nothing if it is damaged, or its packs can no longer be played.
    static std::optional<LabRun> fromJson(const QJsonObject& json);
};

} // namespace hexwright
