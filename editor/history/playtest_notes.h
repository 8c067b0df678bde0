#pragma once

#include "editor/history/pack_history.h"

namespace hexwright {

// Something that was noted during a game.
struct PlaytestNote {
    QString id;
    QString text;
    std::string tile; // empty if it is about the moment
    Text tileName;    // for when the tile has gone
    QString packVersion;
    QString digest; // of the pack's text, if the game knew it
    QDateTime time;
    int turn = 0;
};

// A pack's notes, each with the game up to its moment. They are never dropped.
class PlaytestNotes {
public:
    explicit PlaytestNotes(const QString& packPath) : folder_(PackHistory(packPath).folder() + "/notes") {}

    [[nodiscard]] const QString& folder() const { return folder_; }
    // The newest first.
    [[nodiscard]] std::vector<PlaytestNote> all() const;
    // A saved game.
    [[nodiscard]] QString gameOf(const PlaytestNote& note) const { return folder_ + '/' + note.id + ".hexgame"; }

    // These two return why they could not.
    [[nodiscard]] std::optional<QString> add(PlaytestNote note, std::string_view game) const;
    [[nodiscard]] std::optional<QString> rewrite(const PlaytestNote& note) const;
    void remove(const PlaytestNote& note) const;

private:
    QString folder_;
};

} // namespace hexwright
