#pragma once

#include "app/remote/remote_game.h"
#include "app/session/game_plan.h"

namespace hexwright {

// The games with people elsewhere that one window has open. They go on whether or not they are on show.
class RemoteGames final : public QObject {
    Q_OBJECT
public:
    ~RemoteGames() override;

    // The newest first.
    [[nodiscard]] const std::vector<std::unique_ptr<RemoteGame>>& all() const { return games_; }

    // Those of the window's that are not finished, and that no other window has. Returns the saved games of the tables
    // that other programs have open.
    QStringList reopen();
    // These give null, with the reason, if they cannot. The plan's seats for guests stay free.
    RemoteGame* invite(GamePlan plan, const Route& route, const QString& name, QString& refusal);
    // An invitation to a table that is known gives that game, and its route holds from now on.
    RemoteGame* join(const Invitation& invitation, const RemoteGame::Part& part, QString& refusal);
    RemoteGame* open(const QString& id, QString& refusal);
    RemoteGame* take(const QString& turnFile, QString& refusal, bool& anythingNew);

    // Null unless it is open.
    [[nodiscard]] RemoteGame* withId(const QString& id) const;
    void leave(RemoteGame* game);
    // Its saved game has been deleted. The table may be an open one, or one that ended long ago.
    void leaveGameAt(const QString& path);

signals:
    void changed();
    void closing(hexwright::RemoteGame* game);

private:
    RemoteGame* add(std::unique_ptr<RemoteGame> game);
    [[nodiscard]] QString journalOf(const QString& table) const;

    std::vector<std::unique_ptr<RemoteGame>> games_;
    std::vector<std::unique_ptr<RemoteGame>> leaving_; // until the others have had time to hear of it
};

} // namespace hexwright
